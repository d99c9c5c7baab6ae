"""Holds the results back for a moment, to show the verdict or the card that decided the game."""

from msgspec.structs import replace

from buzzbox.core.frame import Delivery
from buzzbox.core.scenes import ResultsScene

_HOLD_S = 4.5
_FANFARE = "winner"


class Suspense:
    def __init__(self) -> None:
        self._held: Delivery | None = None
        self._until_s = 0.0

    def filter(self, delivery: Delivery, now_s: float) -> Delivery:
        """What to show now. Anything but the results, such as an undo, ends the wait."""
        view, held, self._held = delivery.frame.view, self._held, None
        if not view.prelude or not isinstance(view.scene, ResultsScene) or delivery.shot_path:
            return delivery
        if _FANFARE in delivery.cues:
            self._until_s = now_s + _HOLD_S
        elif held is None:
            return delivery
        self._held = replace(delivery, cues=(_FANFARE,))
        frame = replace(delivery.frame, view=replace(view, scene=view.prelude, subtitle=""))
        cues = tuple(cue for cue in delivery.cues if cue != _FANFARE)
        return replace(delivery, frame=replace(frame, legend=()), cues=cues)

    def release(self, now_s: float) -> Delivery | None:
        if now_s < self._until_s:
            return None
        held, self._held = self._held, None
        return held
