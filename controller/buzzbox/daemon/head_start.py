"""Starts the screen's process before the daemon's own slow imports, so that both load together."""

from collections.abc import Coroutine
from contextlib import closing, suppress
from typing import Any

from buzzbox.daemon.child import start_process
from buzzbox.daemon.prompt_loop import Result, new_runner, run_promptly_on


class HeadStart:
    """The process opens no window until it is sent its options."""

    def __init__(self) -> None:
        self._runner = new_runner()
        self.screen = self._runner.run(start_process("buzzbox.screen"))

    def run(self, main: Coroutine[Any, Any, Result]) -> Result:
        """Only once, and on the loop that the process's pipes belong to."""
        with closing(self):
            return run_promptly_on(self._runner, main)

    def close(self) -> None:
        if self.screen.returncode is None:  # the box never opened
            with suppress(ProcessLookupError):
                self.screen.kill()
            self._runner.run(self.screen.communicate())
        self._runner.close()
