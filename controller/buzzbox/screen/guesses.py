"""Letters the frames that may come next, in spare moments, so that the one that comes is quick.

A guess is laid out on a canvas that is thrown away. Only its measures and sprites are kept, so
nothing of it can reach the picture.
"""

import logging
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from buzzbox.languages import language_for
from buzzbox.screen.canvas import Canvas
from buzzbox.screen.motion import Motion
from buzzbox.screen.pictures import POLL_S, Pictures
from buzzbox.screen.scenes import draw_frame
from buzzbox.themes.palette import palette_of
from buzzbox.wire.screen import Frame

log = logging.getLogger(__name__)

_MOST_GUESSES = 40
# The large words of a whole board would push every other sprite out, so most are only measured.
_LETTERED_WHOLE, _LARGE_PIXELS = 3, 60_000


class _Interrupted(BaseException):
    """It is no `Exception`, since those are caught around a game's own drawing."""


@dataclass
class _Guess:
    frame: Frame
    is_whole: bool
    texts_done: int = 0


class _GuessCanvas(Canvas):
    before_text: Callable[[], None]

    def say(self, text: str) -> str:
        self.before_text()
        return super().say(text)


class Guesses:
    def __init__(self, pictures: Pictures) -> None:
        self._pictures, self._no_pictures = pictures, Pictures()
        self._waiting: deque[_Guess] = deque(maxlen=_MOST_GUESSES)
        self._count = 0

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def forget(self) -> None:
        self._waiting.clear()
        self._count = 0

    def add(self, frame: Frame, shown: Frame) -> None:
        """Only the likeliest may load a picture, since there is room for one beside that shown."""
        if not frame.media_path or (self._count == 0 and frame.media_path != shown.media_path):
            view, is_whole = frame.view, self._count < _LETTERED_WHOLE
            for scene in filter(None, [view.prelude, view.scene]):
                self._waiting.append(
                    _Guess(replace(frame, view=replace(view, scene=scene)), is_whole)
                )
        self._count += 1

    def work(self, size: tuple[int, int], must_stop: Callable[[], bool]) -> None:
        """On the next guess, until it is done or `must_stop`. Each call gets further."""
        guess = self._waiting[0]
        pictures = self._pictures if guess.frame.media_path else self._no_pictures
        if pictures.of(guess.frame).loading:
            time.sleep(POLL_S / 10)
            return
        try:
            draw_frame(_canvas_for(guess, size, must_stop), guess.frame, pictures)
        except _Interrupted:
            return
        except Exception:  # it may never come, and must not cost the picture that is showing
            log.debug("A guess cannot be drawn", exc_info=True)
        self._waiting.popleft()


def _canvas_for(guess: _Guess, size: tuple[int, int], must_stop: Callable[[], bool]) -> Canvas:
    frame, done_before, begun = guess.frame, guess.texts_done, 0

    def before_text() -> None:
        """What was done before is quick to do again, and then at least one more text is done."""
        nonlocal begun
        if begun > done_before and must_stop():
            guess.texts_done = begun
            raise _Interrupted
        begun += 1

    palette, language = palette_of(frame.theme), language_for(frame.language)
    canvas = _GuessCanvas(size, Motion(settled=True), frame.inset, palette, language)
    canvas.before_text = before_text
    if not guess.is_whole:
        canvas.most_lettered_pixels = _LARGE_PIXELS
    return canvas
