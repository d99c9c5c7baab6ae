"""Letters the frames that may come next, in spare moments, so that the one that comes is quick.

A guess is laid out on a canvas that is thrown away. Its measures, sprites and steady drawings are
kept, but none reaches the picture unless a real frame asks for the very same thing.
"""

import logging
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec.structs import replace

from buzzbox.screen.character import character_of
from buzzbox.screen.motion import Motion
from buzzbox.screen.painter import Painter
from buzzbox.screen.pictures import POLL_S, Pictures
from buzzbox.screen.scenes import draw_frame
from buzzbox.wire.screen import Frame

log = logging.getLogger(__name__)

_MOST_GUESSES = 40
# The large words of a whole board would push every other sprite out, so most are only measured.
_LETTERED_WHOLE, _LARGE_PIXELS = 3, 60_000


class _Interrupted(BaseException):
    """It is no `Exception`, since those are caught around a game's own drawing."""


class _StandIn:
    """Takes the place of a photo that is not loaded, so that the words beside it can be fitted."""

    missing = loading = playing = False
    shape: tuple[int, int] | None = 3, 2

    def make_ready(self, width: int, height: int) -> bool:
        return False

    def sized(self, width: int, height: int) -> None:
        return None

    def changes_in(self) -> None:
        return None


@dataclass
class _Guess:
    frame: Frame
    is_whole: bool
    loads_picture: bool
    texts_done: set[str] = field(default_factory=set)


class Guesses:
    def __init__(self, painter: Painter) -> None:
        self._painter, self._stand_ins = painter, Pictures()
        self._stand_ins.clip = _StandIn
        self._waiting: deque[_Guess] = deque(maxlen=_MOST_GUESSES)
        self._count = 0
        self._has_backdrop = False  # there is room for one, so the likeliest keeps it
        self.have_formulas = False

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def forget(self) -> None:
        self._waiting.clear()
        self._count, self._has_backdrop, self.have_formulas = 0, False, False

    def add(self, frame: Frame, shown: Frame, has_formula: bool = False) -> None:
        """Only the likeliest may load a picture, since there is room for one beside that shown."""
        view = frame.view
        loads = self._count == 0 and frame.media_path not in ("", shown.media_path)
        is_whole = self._count < _LETTERED_WHOLE and (loads or not frame.media_path)
        for scene in filter(None, [view.prelude, view.scene]):
            part = replace(frame, view=replace(view, scene=scene))
            self._waiting.append(_Guess(part, is_whole, loads))
        self._count += 1
        self.have_formulas |= has_formula

    def work(self, must_stop: Callable[[], bool]) -> None:
        """On the next guess, until it is done or `must_stop`. Each call gets further."""
        guess, painter = self._waiting[0], self._painter
        pictures = painter.pictures if guess.loads_picture else self._stand_ins
        if pictures.of(guess.frame).loading:
            time.sleep(POLL_S / 10)
            return
        # A drawing that lacks its large words must never be replayed in the real picture.
        motion = Motion(settled=True, beside=painter.motion if guess.is_whole else None)
        canvas = painter.canvas_for(guess.frame, motion)
        canvas.before_text = _interrupter(guess.texts_done, must_stop)
        if not guess.is_whole:
            canvas.most_lettered_pixels = _LARGE_PIXELS
        try:
            character_of(guess.frame.game)  # the first time, this imports the game's drawings
            self._has_backdrop = self._has_backdrop or painter.expect_backdrop(guess.frame)
            draw_frame(canvas, guess.frame, pictures)
        except _Interrupted:
            return
        except Exception:  # it may never come, and must not cost the picture that is showing
            log.debug("A guess cannot be drawn", exc_info=True)
        self._waiting.popleft()


def _interrupter(done: set[str], must_stop: Callable[[], bool]) -> Callable[[str], None]:
    """What was done before is quick to do again, and then at least one more text is done."""
    done_before = len(done)

    def before_text(text: str) -> None:
        if text not in done and len(done) > done_before and must_stop():
            raise _Interrupted
        done.add(text)

    return before_text
