"""Animation without bookkeeping: a thing starts to move in the first frame that names it."""

import math
from collections.abc import Hashable
from typing import Any, TypeVar

from buzzbox.screen.drawings import Drawings

Number = TypeVar("Number", bound=float)
_COUNT_S = 0.6
# Each figure has to be lettered, so numbers that run together take turns to change.
_COUNT_STEP_S, _COUNT_TURNS = 0.064, 4
_COUNT_OVER_S = _COUNT_S + _COUNT_STEP_S  # by then even the last to take its turn has arrived


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return 4 * t**3 if t < 0.5 else 1 - (2 - 2 * t) ** 3 / 2


def overshoot(t: float) -> float:
    """Goes a tenth past the end, and comes back."""
    return 1 + 2.70158 * (t - 1) ** 3 + 1.70158 * (t - 1) ** 2


class Motion:
    def __init__(self, settled: bool = False, beside: "Motion | None" = None) -> None:
        """If `settled`, every movement is already over. A rehearsal is `beside` the real thing."""
        self.drawings: Drawings = beside.drawings if beside else Drawings()
        self.settled = settled
        self.is_off = False  # things are at once where they are going, but pages still turn
        self.is_moving = False
        self._cut: set[Hashable] = set()
        self.now_s = 0.0
        self.redraw_s: float | None = None  # when the picture will next differ
        self.cued_s: dict[str, float] = {}
        self._born: dict[Hashable, float] = {}
        self._born_before: dict[Hashable, float] = {}
        self._kept: dict[Hashable, Any] = {}
        self._kept_before: dict[Hashable, Any] = {}
        self._counts: dict[Hashable, tuple[Any, Any, float]] = {}
        self._running = 0  # how many counts this frame has had so far

    @property
    def is_still(self) -> bool:
        return self.settled or self.is_off

    def cut_short(self) -> None:
        """End every movement that has begun. Those that begin later run as usual."""
        self._cut = set(self._born)
        self.cued_s.clear()
        self._counts = {thing: (end, end, at_s) for thing, (_, end, at_s) in self._counts.items()}

    def next_frame(self, now_s: float) -> None:
        self.now_s, self.redraw_s, self.is_moving = now_s, None, False
        self._running = 0
        self._cut &= self._born.keys()
        self._born_before, self._born = self._born, {}
        self._kept_before, self._kept = self._kept, {}

    def remember(self, thing: Hashable, value: object) -> None:
        """Keep something for the next frame only."""
        self._kept[thing] = value

    def recall(self, thing: Hashable) -> Any:
        return self._kept_before.get(thing)

    def redraw_in(self, seconds: float) -> None:
        if self.redraw_s is None or self.now_s + seconds < self.redraw_s:
            self.redraw_s = self.now_s + seconds

    def age(self, thing: Hashable) -> float:
        born = self._born[thing] = self._born_before.get(thing, self.now_s)
        return self.now_s - born

    def progress(self, thing: Hashable, seconds: float, delay: float = 0) -> float:
        """From 0 to 1, evenly."""
        elapsed = self.age(thing) - delay
        if self.is_still or elapsed >= seconds or thing in self._cut:
            return 1.0
        self.redraw_in(max(0, -elapsed))
        self.is_moving = True
        return max(0, elapsed / seconds)

    def face_down(self, thing: Hashable) -> None:
        self.remember(("face down", thing), True)

    def flip(self, thing: Hashable, seconds: float) -> float:
        """Like `progress`, but already over for a thing that was never seen face down."""
        if not self.recall(("face down", thing)):
            return 1
        if (turned := self.progress(("flip", thing), seconds)) < 1:
            self.face_down(thing)
        return turned

    def after(self, cue: str, seconds: float) -> float:
        """From 0 to 1 after a sound, for its visual twin."""
        elapsed = self.now_s - self.cued_s.get(cue, -math.inf)
        if self.is_still or elapsed >= seconds:
            return 1
        self.redraw_in(0)
        self.is_moving = True
        return max(0, elapsed / seconds)

    def count(self, thing: Hashable, value: Number) -> Number | int:
        """A number that runs up or down to its new value."""
        start, end, since_s = self._counts.get(thing, (value, value, self.now_s))
        if start == end == value and thing in self._counts:
            return value
        elapsed_s = self.now_s - since_s
        if elapsed_s < _COUNT_OVER_S:
            turn_s = self._running % _COUNT_TURNS * _COUNT_STEP_S / _COUNT_TURNS
            elapsed_s = max(0, elapsed_s - (elapsed_s + turn_s) % _COUNT_STEP_S)
        self._running += start != end
        share = ease_out(min(1, elapsed_s / _COUNT_S))
        shown = end if share == 1 else round(start + (end - start) * share)
        self._counts[thing] = (start, end, since_s) if end == value else (shown, value, self.now_s)
        if self.is_still or shown == value:
            return value
        self.redraw_in(0)
        return int(shown)

    def counted_from(self, thing: Hashable) -> Any:
        """Where a `count` began or, once it is over, where it ended."""
        start, end, since_s = self._counts[thing]
        is_over = self.is_still or self.now_s - since_s >= _COUNT_OVER_S
        return end if is_over else start

    def forget_counts(self) -> None:
        self._counts.clear()
