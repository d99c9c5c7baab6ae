"""The web server's line to the daemon: who is here, their sheets, and their commands."""

import asyncio
import itertools
import os
import secrets
import sys
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Generic, TypeVar

import msgspec

from buzzbox.core.messages import tr
from buzzbox.web.buzzers import Buzzers
from buzzbox.web.second_screen import Listeners
from buzzbox.wire.phones import (
    Attendance,
    Await,
    Client,
    Common,
    Dressed,
    FromWeb,
    Jpeg,
    Outcome,
    PhoneRequest,
    Seated,
    SheetJoiner,
    Show,
    Sounding,
    ToWeb,
)
from buzzbox.wire.theme import Theme

_PATIENCE_S = 5
_CHUNK_BYTES = 65_536  # as much as a pipe holds
Value = TypeVar("Value")


class Latest(Generic[Value]):
    """A value that readers follow at their own pace, so a stalled one holds up nobody."""

    def __init__(self) -> None:
        self.value: Value | None = None
        self.version = ""  # tells one value from any other, even across restarts
        self._changed = asyncio.Event()

    def set(self, value: Value) -> None:
        self.value, self.version = value, secrets.token_hex(8)
        self._changed.set()
        self._changed = asyncio.Event()

    async def after(self, seen: Value | None) -> Value:
        while self.value is None or self.value is seen:
            await self._changed.wait()
        return self.value


class Relay:
    def __init__(self) -> None:
        self.picture: Latest[bytes] = Latest()
        self.listeners, self.theme = Listeners(), Theme()
        self._sheets: dict[Client, Latest[bytes]] = {}
        self._visits: Counter[Client | None] = Counter()  # None watches the screen
        self._outcomes: dict[int, asyncio.Future[Outcome]] = {}
        self._serials = itertools.count()
        self._joiner, self._attendance_due = SheetJoiner(), False
        self._left: set[Client] = set()  # since the daemon was last told
        self.buzzers = Buzzers(self.tell)
        threading.Thread(
            target=self._listen, args=[asyncio.get_running_loop()], daemon=True
        ).start()

    def tell(self, message: FromWeb) -> None:
        try:
            sys.stdout.buffer.write(msgspec.json.encode(message) + b"\n")
            sys.stdout.buffer.flush()
        except BrokenPipeError:  # the daemon has gone
            os._exit(0)

    @contextmanager
    def visit(self, client: Client | None, linger_s: float = 0) -> Iterator[None]:
        self._count(client, 1)
        try:
            yield
        finally:
            asyncio.get_running_loop().call_later(linger_s, self._count, client, -1)

    def sheet(self, client: Client) -> Latest[bytes]:
        return self._sheets[client]

    async def ask(self, client: Client, command: str, turn: str | None) -> Outcome:
        self._tell_attendance()
        serial = next(self._serials)
        outcome = self._outcomes[serial] = asyncio.Future[Outcome]()
        self.tell(PhoneRequest(serial, client, command, turn))
        try:
            return await asyncio.wait_for(outcome, _PATIENCE_S)
        except TimeoutError:
            return Outcome(
                serial, tr("The box did not answer; look at the screen before trying again")
            )
        finally:
            del self._outcomes[serial]

    def _count(self, client: Client | None, change: int) -> None:
        was_here = client in self._visits
        self._visits[client] += change
        if was_here and self._visits[client]:
            return
        if was_here:
            del self._visits[client]
        elif client in self._left:
            self._tell_attendance()  # or the daemon would not know that it needs its sheet again
        if client is None:
            self.picture.value = None
        elif was_here:
            del self._sheets[client]
            self._left.add(client)
        else:
            self._sheets[client] = Latest()
        if not self._attendance_due:  # a whole room can come back in one turn of the loop
            self._attendance_due = True
            asyncio.get_running_loop().call_soon(self._tell_attendance)

    def _tell_attendance(self) -> None:
        if self._attendance_due:
            self._attendance_due = False
            self._left.clear()
            self.tell(Attendance(tuple(self._sheets), None in self._visits))

    def _hear_all(self, messages: list[ToWeb]) -> None:
        for message in messages:
            self._hear(message)

    def _hear(self, message: ToWeb) -> None:
        match message:
            case Show() | Common():
                if (whole := self._joiner.whole(message)) and whole[0] in self._sheets:
                    self._sheets[whole[0]].set(whole[1])
            case Outcome(serial) if serial in self._outcomes and not self._outcomes[serial].done():
                self._outcomes[serial].set_result(message)
            case Seated() | Await():
                self.buzzers.hear(message)
            case Jpeg(jpeg):
                self.picture.set(jpeg)
            case Sounding():
                self.listeners.hear(message)
            case Dressed(theme):
                self.theme = theme

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        """All the lines that have come are handed over together, since waking the loop is slow."""
        decoder, rest = msgspec.json.Decoder(ToWeb), b""
        while chunk := os.read(sys.stdin.fileno(), _CHUNK_BYTES):
            lines, _, rest = (rest + chunk).rpartition(b"\n")
            loop.call_soon_threadsafe(self._hear_all, decoder.decode_lines(lines))
        with suppress(TimeoutError):
            asyncio.run_coroutine_threadsafe(_last_words(), loop).result(_PATIENCE_S)
        os._exit(0)


async def _last_words() -> None:
    """Let the daemon's last replies reach the phones, which takes several turns of the loop."""
    for _ in range(15):
        await asyncio.sleep(0.01)
