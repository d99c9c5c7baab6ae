"""A child process that speaks lines of JSON: the screen, or the web server.

Whatever either is doing cannot delay a lamp, and one that dies is started again.
"""

import asyncio
import logging
import sys
import time
from asyncio.subprocess import Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct

log = logging.getLogger(__name__)

_BACKLOG_BYTES = 2_000_000
_LONGEST_LINE = 8_000_000
_SHORTEST_LIFE_S = 1  # so that one that cannot start is not tried flat out
_GOODBYE_S = 2
_ENCODER = msgspec.json.Encoder()


async def start_process(module: str, *arguments: str) -> Process:
    command, pipe = (sys.executable, "-P", "-m", module, *arguments), asyncio.subprocess.PIPE
    return await asyncio.create_subprocess_exec(
        *command, stdin=pipe, stdout=pipe, limit=_LONGEST_LINE
    )


class Child:
    def __init__(
        self,
        module: str,
        options: Struct,
        says: Any,
        hear: Callable[[Any], None],
        born: Callable[[], None] = lambda: None,
        waiting: Process | None = None,
    ) -> None:
        """Its messages, of type `says`, go to `hear`. `born` is called each time that it starts.

        A process that is `waiting` for its options is used the first time.
        """
        self._born, self._options = born, msgspec.json.encode(options)
        self._decoder, self._hear = msgspec.json.Decoder(says), hear
        self.process: Process | None = None
        self._task = asyncio.create_task(self._keep_running(module, waiting))

    def send(self, *messages: Struct) -> bool:
        """Never waits. False if the child is so far behind that they were dropped."""
        pipe = self.process.stdin if self.process else None
        if pipe and not pipe.is_closing():
            if pipe.transport.get_write_buffer_size() > _BACKLOG_BYTES:
                return False
            pipe.write(_ENCODER.encode_lines(messages))
        return True

    def kill(self) -> None:
        if self.process:
            with suppress(ProcessLookupError):
                self.process.kill()

    async def close(self) -> None:
        self._task.cancel()
        if (process := self.process) and process.stdin:
            process.stdin.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), _GOODBYE_S)
            self.kill()
            await process.communicate()

    async def _keep_running(self, module: str, waiting: Process | None) -> None:
        while True:
            if waiting and waiting.stdin:
                waiting.stdin.write(self._options + b"\n")
            process = waiting or await start_process(module, self._options.decode())
            self.process, waiting = process, None
            self._born()
            rested_s = time.monotonic() + _SHORTEST_LIFE_S
            assert process.stdout
            async for line in process.stdout:
                try:
                    self._hear(self._decoder.decode(line))
                except msgspec.DecodeError:  # a library's chatter
                    continue
                except Exception:
                    log.exception("A message from %s failed", module)
            log.warning("%s stopped (status %s); starting it again", module, await process.wait())
            await asyncio.sleep(rested_s - time.monotonic())
