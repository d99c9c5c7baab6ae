"""An asyncio loop that wakes on time, since every late microsecond is a later lamp."""

import asyncio
import gc
import select
import selectors
import sys
from collections.abc import Coroutine
from typing import Any, TypeVar

Result = TypeVar("Result")


def run_promptly(main: Coroutine[Any, Any, Result]) -> Result:
    with new_runner() as runner:
        return run_promptly_on(runner, main)


def run_promptly_on(runner: asyncio.Runner, main: Coroutine[Any, Any, Result]) -> Result:
    gc.freeze()  # a full collection would walk every imported module, for tens of milliseconds
    sys.setswitchinterval(0.0002)  # how long the save's thread can keep the loop waiting
    return runner.run(main)


def new_runner() -> asyncio.Runner:
    return asyncio.Runner(loop_factory=_new_loop)


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform != "linux":
        return asyncio.new_event_loop()

    class FineSelector(selectors.EpollSelector):
        """epoll rounds a wait up to a whole millisecond; select on epoll's descriptor does not."""

        def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
            if timeout is None or timeout > 0:
                select.select([self.fileno()], [], [], timeout)
            return super().select(0)

    return asyncio.SelectorEventLoop(FineSelector())
