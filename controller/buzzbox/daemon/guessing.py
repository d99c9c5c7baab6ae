"""In a quiet moment, tells the screen which frames may come next, for it to letter them."""

import asyncio
import logging
from collections.abc import Callable, Iterator

from buzzbox.app.evening import Evening
from buzzbox.app.frames import guess_frames
from buzzbox.wire.screen import Frame

log = logging.getLogger(__name__)

QUIET_S = 0.6  # by then the phones have their sheets, and the scene has come in
_BETWEEN_GUESSES_S = 0.005  # so that a key never waits behind more than one


class Guessing:
    def __init__(self, evening: Evening, send: Callable[[Frame], None]) -> None:
        self._evening, self._send = evening, send
        self._alarm: asyncio.TimerHandle | None = None

    def start_again(self) -> None:
        """Call it whenever the screen is sent a frame."""
        self.stop()
        self._wait(QUIET_S, guess_frames(self._evening))

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def _wait(self, seconds: float, guesses: Iterator[Frame]) -> None:
        self._alarm = asyncio.get_running_loop().call_later(seconds, self._send_one, guesses)

    def _send_one(self, guesses: Iterator[Frame]) -> None:
        try:
            guess = next(guesses, None)
        except Exception:  # a game's own code may be at fault, which the real step will report
            log.debug("The next frames cannot be guessed", exc_info=True)
            return
        if guess:
            self._send(guess)
            self._wait(_BETWEEN_GUESSES_S, guesses)
