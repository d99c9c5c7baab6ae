"""The daemon's side of the web server: its process, and the traffic to and from the gateway."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from buzzbox.app.assembly import App
from buzzbox.app.phones.game_files import all_game_files
from buzzbox.core.messages import tr
from buzzbox.core.timeline import SECOND, PhoneCommand, Timeline
from buzzbox.daemon.child import Child
from buzzbox.daemon.phone_buttons import PhoneButtons
from buzzbox.hardware.clock import Clock
from buzzbox.hardware.source import Inlet
from buzzbox.wire.phones import (
    AllClear,
    Attendance,
    Dressed,
    FromWeb,
    Links,
    Listening,
    PhoneRequest,
    Touch,
    ToWeb,
    WebOptions,
)

_RACE_GAP_S = 0.002  # between onlookers' sheets, so that a press finds a core free
_LONGEST_HOLD_US = 3000
_BATCH_S = 0.003


class WebServer:
    def __init__(
        self,
        options: WebOptions,
        app: App,
        clock: Clock,
        inlet: Inlet,
        timeline: Timeline,
        is_live: Callable[[], bool],
    ) -> None:
        """`is_live` says whether a press could count."""
        self._is_live = is_live
        self._evening, self._gateway = app.evening, app.gateway
        self._clock, self._inlet = clock, inlet
        self._sending, self._held_until_us = False, 0
        self.trouble, self._port = "", options.port
        options = replace(options, game_files=all_game_files())
        self.child = Child("buzzbox.web", options, FromWeb, self._hear, self._born)
        self.buttons = PhoneButtons(clock, timeline, self.child.send)

    def send_soon(self) -> None:
        if theme := self._gateway.new_theme():
            self.child.send(Dressed(theme))
        if self._gateway.has_messages and not self._sending:
            self._sending = True
            # Even with no delay, a timer runs after any edge that has come in meanwhile.
            delay_s = _RACE_GAP_S if self._gateway.can_wait else 0
            asyncio.get_running_loop().call_later(delay_s, self._send_in_turn)

    def hold_until(self, lamp_us: int) -> None:
        """Begin no sheet before that lamp is lit, if it is about to be."""
        if lamp_us - self._clock.now_us() < _LONGEST_HOLD_US:
            self._held_until_us = lamp_us

    async def close(self) -> None:
        """The command that ended the evening still gets its reply."""
        while self._gateway.has_messages:
            self._send_some()
        await self.child.close()

    def _send_in_turn(self) -> None:
        if (left_us := self._held_until_us - self._clock.now_us()) > 0:
            asyncio.get_running_loop().call_later(left_us / SECOND, self._send_in_turn)
        else:
            self._send_some()

    def _send_some(self) -> None:
        """One at a time if a press could come between two. Else several, which costs far less."""
        self._sending, messages = False, list[ToWeb]()
        until_s = time.monotonic() + (0 if self._is_live() else _BATCH_S)
        while self._gateway.has_messages:
            messages += filter(None, [self._gateway.next_message()])
            if time.monotonic() >= until_s:
                break
        if messages and not self.child.send(*messages):
            self.child.kill()  # it has hung; phones find the new one by themselves
        self.send_soon()

    def _born(self) -> None:
        self._gateway.forget_clients()
        self.buttons.server_restarted()
        self._inlet.wake()

    def _hear(self, message: FromWeb) -> None:
        match message:
            case Listening(address, trouble, others):
                self._evening.phones.listening_at([address, *others] if address else [])
                self.trouble = trouble and _about_the_port(self._port, trouble == "taken")
                self._evening.changes.mark()
            case Touch() | AllClear():
                self.buttons.hear(message)
            case Links(by_button):
                self.buttons.links = by_button
                self._evening.changes.mark()
            case Attendance():
                self._gateway.attend(message)
            case PhoneRequest(command=""):  # a ping changes nothing, so it need not wait its turn
                self._gateway.carry_out(message)
                self.send_soon()
                return
            case PhoneRequest():
                carry_out = partial(self._gateway.carry_out, message)
                self._inlet.add(PhoneCommand(self._clock.now_us(), carry_out))
        self._inlet.wake()


def _about_the_port(port: int, is_taken: bool) -> str:
    if is_taken:
        return tr("No phones: port {port} is taken; start with another --port", port=port)
    return tr("No phones: port {port} cannot be opened; start with another --port", port=port)
