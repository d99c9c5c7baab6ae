"""Every serial box that is plugged in, as one source. Nothing is written until a box greets us."""

import asyncio
import errno
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

import serial

from buzzbox.core.messages import tr
from buzzbox.core.scenes import Reading
from buzzbox.core.timeline import MS, SECOND
from buzzbox.hardware.button_health import ButtonHealth
from buzzbox.hardware.clock import Clock
from buzzbox.hardware.serial_box.channels import Channel, open_channel
from buzzbox.hardware.serial_box.conversation import Conversation
from buzzbox.hardware.serial_box.ports import candidate_ports, identity_of, open_port
from buzzbox.hardware.serial_box.protocol import VERSION, Greeting, LineReader, Message
from buzzbox.hardware.source import Inlet, Source

_RESCAN_S = 2  # each search wakes a thread, which is much of what an idle box does
_GREETING_US = 5 * SECOND  # a bootloader takes up to two
_SILENCE_US = SECOND
_LONGEST_HOLD_US = 100 * MS  # then the other sources go on without a box that is slow to answer


@dataclass
class _Link:
    channel: Channel
    identity: tuple[str, int]  # it changes when the port is replugged
    expected_by_us: int
    reader: LineReader = field(default_factory=LineReader)
    talk: Conversation | None = None
    complaint: str = ""


class SerialBoxes(Source):
    def __init__(self, choices: Sequence[str], clock: Clock, inlet: Inlet) -> None:
        self._choices, self._clock, self._inlet = choices, clock, inlet
        self._links: dict[str, _Link] = {}
        self._strangers: set[tuple[str, int]] = set()
        self._denied = ""
        self._lit: Collection[str] = ()
        self._loop = asyncio.get_running_loop()
        self._search = self._loop.create_task(self._keep_searching())

    @property
    def buttons(self) -> Sequence[str]:
        return [button for talk in self._talks() for button in talk.buttons]

    @property
    def trouble(self) -> str:
        return next(
            (link.complaint for link in self._links.values() if link.complaint), self._denied
        )

    def readings(self) -> list[Reading]:
        return [reading for talk in self._talks() for reading in talk.readings()]

    def health(self) -> Mapping[str, ButtonHealth]:
        return {button: v for talk in self._talks() for button, v in talk.health.items()}

    def collect(self, now_us: int) -> int:
        for link in list(self._links.values()):
            self._listen(link)
        self._speak()
        talks = self._talks()
        self.lag_us = max((talk.error_us for talk in talks), default=0)
        horizon_us = min((talk.horizon_us for talk in talks), default=now_us)
        return min(now_us, max(horizon_us, now_us - _LONGEST_HOLD_US - self.lag_us))

    def hurry(self) -> None:
        for talk in self._talks():
            talk.hurry()
        self._speak()

    def next_look_us(self) -> int | None:
        looks_us = (
            link.talk.next_ping_us if link.talk else link.expected_by_us
            for link in self._links.values()
        )
        return min(looks_us, default=None)

    def light(self, lit: Collection[str]) -> None:
        self._lit = lit
        self._speak()

    def close(self) -> None:
        self._search.cancel()
        for link in list(self._links.values()):
            self._hang_up(link)

    def _talks(self) -> list[Conversation]:
        talks = (link.talk for link in self._links.values() if link.talk and link.talk.ready)
        return sorted(talks, key=lambda talk: talk.letter)

    def _listen(self, link: _Link) -> None:
        try:
            data = link.channel.read()
        except OSError:  # which pyserial's own error is too
            self._hang_up(link, _unplugged)
            return
        now_us = self._clock.now_us()  # after the read, or it would be no bound on the box's time
        for message in link.reader.feed(data):
            link.expected_by_us = now_us + _SILENCE_US
            self._hear(link, message, now_us)
        if now_us >= link.expected_by_us:
            if not link.talk:
                self._strangers.add(link.identity)
            self._hang_up(link, lambda box: tr("Button box {box} has stopped answering", box=box))

    def _hear(self, link: _Link, message: Message, now_us: int) -> None:
        if isinstance(message, Greeting):
            if link.talk and link.talk.ready and message.just_booted:
                self._part(link, lambda box: tr("Button box {box} restarted", box=box))
            if not link.talk:
                self._meet(link, message)
        elif link.talk:
            for press in link.talk.hear(message, now_us):
                self._inlet.add(press)

    def _meet(self, link: _Link, greeting: Greeting) -> None:
        letter, link.complaint = f"{greeting.box:X}", ""
        if greeting.version != VERSION:
            link.complaint = tr("A button box has other firmware: run “buzzbox flash”")
        elif any(other.talk and other.talk.letter == letter for other in self._links.values()):
            link.complaint = tr(
                "Two button boxes are both {letter}: join D12 to GND on just one", letter=letter
            )
        else:
            link.talk = Conversation(letter)

    def _speak(self) -> None:
        for link in list(self._links.values()):
            if link.talk:
                link.talk.light(self._lit)
                try:
                    if line := link.talk.speak(self._clock.now_us()):
                        link.channel.write(line)
                except OSError:
                    self._hang_up(link, _unplugged)

    def _part(self, link: _Link, why: Callable[[str], str] | None) -> None:
        talk, link.talk = link.talk, None
        if talk and talk.ready and why:
            self._inlet.lost(talk.buttons, why(talk.letter))

    def _hang_up(self, link: _Link, why: Callable[[str], str] | None = None) -> None:
        del self._links[link.identity[0]]
        link.channel.close()
        self._part(link, why)

    async def _keep_searching(self) -> None:
        while True:
            denied = self._denied
            for identity, port in await asyncio.to_thread(self._open_new_ports, set(self._links)):
                channel = open_channel(port, self._inlet.wake)
                expected_by_us = self._clock.now_us() + _GREETING_US
                self._links[identity[0]] = _Link(channel, identity, expected_by_us)
                self._inlet.wake()
            if denied != self._denied:
                self._inlet.wake()
            await asyncio.sleep(_RESCAN_S)

    def _open_new_ports(self, held: set[str]) -> list[tuple[tuple[str, int], serial.Serial]]:
        links, denied = [], ""
        there = set(candidate_ports(self._choices))
        # A port that has been unplugged may come back with another board on it.
        self._strangers -= {
            stranger for stranger in set(self._strangers) if stranger[0] not in there
        }
        for path in there - held:
            try:
                identity = identity_of(path)
                if identity not in self._strangers or "auto" not in self._choices:
                    links.append((identity, open_port(path)))
            except OSError as error:
                if error.errno == errno.EACCES:
                    denied = tr(
                        "No leave to open {path}: add this user to the “dialout” group", path=path
                    )
        self._denied = denied
        return links


def _unplugged(box: str) -> str:
    return tr("Button box {box} was unplugged", box=box)
