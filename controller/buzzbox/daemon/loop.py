"""The daemon. `pump` is the whole way of a press: pin, timeline, match, lamp, screen, disk."""

import asyncio
import gc
import logging
import signal
import time
from asyncio.subprocess import Process
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace

from buzzbox.app.assembly import App
from buzzbox.app.evening import Ending, Evening
from buzzbox.app.home import Home
from buzzbox.app.menus import trouble
from buzzbox.app.menus.base import EveningPage
from buzzbox.app.venue import Venue
from buzzbox.appliance.launcher import is_appliance
from buzzbox.appliance.network_keeper import NetworkKeeper
from buzzbox.core.errors import Unusable
from buzzbox.core.messages import tr
from buzzbox.core.scenes import Check, Reading
from buzzbox.core.seats import is_phone
from buzzbox.core.timeline import SECOND, Heat, Key, PhoneCommand, Timeline
from buzzbox.daemon import checkup
from buzzbox.daemon.foresight import Foresight
from buzzbox.daemon.guessing import Guessing
from buzzbox.daemon.host_system import tell_systemd, today, under_systemd
from buzzbox.daemon.lamps import LampDriver
from buzzbox.daemon.login_console import LoginConsole
from buzzbox.daemon.mock_buttons import MockButtons
from buzzbox.daemon.television import CHECK_S, Television
from buzzbox.daemon.terminal import Terminal
from buzzbox.daemon.upgrade_trial import judge_upgrade
from buzzbox.daemon.warnings import warnings
from buzzbox.daemon.web_server import WebServer
from buzzbox.hardware.attached import keys_come_from_the_window, plug_in_sources
from buzzbox.hardware.boxfile import Box
from buzzbox.hardware.clock import Clock
from buzzbox.hardware.gpio import GpioButtons, on_a_pi, pin_factory
from buzzbox.hardware.source import Inlet, Source
from buzzbox.priority import go_first
from buzzbox.wire.phones import Jpeg, Sounding, WebOptions
from buzzbox.wire.screen import (
    RESTING_PULSE_S,
    Closed,
    Delivery,
    KeyDown,
    MockLamp,
    Opened,
    Report,
    ScreenOptions,
)

log = logging.getLogger(__name__)

_SOONEST_US, _OVERSLEEP_US = 100, 400
_READING_S = 0.000_04  # about what it takes to read every source
_MINOR_CHANGES_S = 0.2
_LAST_SAVE_S = 30
_PULSES_OF_A_WORKING_SCREEN = 12


@dataclass(frozen=True)
class Options:
    home: Home
    box: Box
    mock: bool
    screen: ScreenOptions | None
    first_page: Callable[[Evening], EveningPage]
    seed: int | None = None
    pins: Callable[[bool], Any] = pin_factory
    web: WebOptions | None = None
    box_fault: str = ""  # why the host's box file could not be used
    waiting_screen: Process | None = None  # see `HeadStart`


class Daemon:
    """Use it as an async context manager."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._loop = asyncio.get_running_loop()
        self.clock = Clock()
        self.timeline = Timeline()
        self.sources: list[Source] = []
        self.screen: Television | None = None
        self.web: WebServer | None = None
        self._guessing: Guessing | None = None
        self._terminal = Terminal()
        self.stopped, self._stirred = asyncio.Event(), asyncio.Event()
        self._lamps = LampDriver(self.sources, self._blinked)
        self._alarm: asyncio.TimerHandle | None = None
        self._minor_show: asyncio.TimerHandle | None = None
        self._is_live = False
        self.troubles: tuple[str, ...] = ()
        self._shown_readings: list[Reading] = []
        self._faults = (
            [Check("FAIL", tr("Box file"), options.box_fault)] if options.box_fault else []
        )
        self._exits = AsyncExitStack()

    async def __aenter__(self) -> "Daemon":
        options = self._options
        inlet = Inlet(self.timeline.add, self.pump, self._lost, lambda n: self._console.open(n))
        async with AsyncExitStack() as exits:
            self.gpio = self._open_pins(inlet)
            self.sources.append(self.gpio)
            exits.callback(self._close_sources)
            self._mock = MockButtons(self.gpio, options.mock)
            exits.callback(self._mock.close)
            self.sources += plug_in_sources(options.box, options.mock, self.clock, inlet)
            self.app = App(self._venue(), self.clock.now_us(), self._light_lamps)
            self.evening = self.app.evening
            self._foresight = Foresight(self.evening)
            exits.callback(self.evening.games.close_for_the_night, _LAST_SAVE_S)
            exits.callback(self.evening.tonight.close_game)
            self._console = LoginConsole(self.evening, self.sources, self.pump)
            exits.callback(self._console.close)
            page = options.first_page(self.evening)
            self.evening.navigator.go(
                trouble.first_page(self.evening, page, self._faults, self.gpio.busy)
            )
            if options.screen:
                screen = replace(options.screen, reads_keys=self._takes_window_keys)
                self.screen = Television(screen, self._screen_said, options.waiting_screen)
                exits.push_async_callback(self.screen.child.close)
                self._guessing = Guessing(self.evening, self.screen.send_guess)
                exits.callback(self._guessing.stop)
            if options.web:
                self.web = WebServer(
                    options.web, self.app, self.clock, inlet, self.timeline, lambda: self._is_live
                )
                exits.push_async_callback(self.web.close)
            exits.callback(asyncio.create_task(self._keep_watch()).cancel)
            if is_appliance():
                exits.callback(asyncio.create_task(judge_upgrade(self.evening, self._works)).cancel)
            self._exits = exits.pop_all()
        self.pump()
        gc.freeze()  # the games are loaded by now, and a collection need not walk them
        return self

    def _open_pins(self, inlet: Inlet) -> GpioButtons:
        options = self._options
        try:
            pins = options.pins(options.mock or not options.box.uses_pins)
            return GpioButtons(options.box, pins, self.clock, inlet)
        except Unusable as error:
            if not is_appliance():
                raise
            # With no terminal to tell, giving up would leave a black screen.
            self._faults.append(Check("FAIL", "GPIO", str(error)))
            return GpioButtons(Box(), options.pins(True), self.clock, inlet)

    def _venue(self) -> Venue:
        options = self._options

        def examine() -> list[Check]:
            box, mock = options.box, options.mock
            return list(checkup.examine(self.evening, box, mock, self.sources, self._faults))

        return Venue(
            options.home,
            lambda: [button for source in self.sources for button in source.buttons],
            partial(self._loop.call_soon_threadsafe, self.pump),
            self._readings,
            can_shut_down=(on_a_pi() or under_systemd()) and not options.mock,
            button_keys="".join(self._mock.by_letter),
            seed=options.seed,
            wifi=(wifi.name, wifi.password) if (wifi := options.box.wifi) else None,
            post=self._post,
            has_keys=self._has_keys,
            screen=lambda: self.screen.opened if self.screen else None,
            examine=examine,
            waits_for_the_disk=True,
            today=today,
            network=NetworkKeeper(partial(self._post, self._network_changed))
            if is_appliance()
            else None,
        )

    async def __aexit__(self, *_: object) -> None:
        self.stopped.set()
        self._follow_race(False)
        await self._exits.aclose()

    def pump(self) -> None:
        if self.stopped.is_set():
            return
        evening, now_us = self.evening, self.clock.now_us()
        self._release(min(source.collect(now_us) for source in self.sources), now_us)
        page = evening.navigator.page
        if page.follows_buttons and self._shown_readings != (readings := self._readings()):
            self._shown_readings = readings
            evening.changes.mark()
        if evening.changes.take():
            buttons = list(page.buttons)
            for source in self.sources:
                source.seat(buttons)
            if self.web:
                self.web.buttons.seat(buttons)
            self._follow_phones()
            evening.changes.take_minor()
            self.show()
            self._follow_race(page.lamps().live)
        elif evening.changes.minor and not self._minor_show:
            self._minor_show = self._loop.call_later(_MINOR_CHANGES_S, self._show_minor_changes)
        self.app.gateway.release_saved()
        if self.web:
            self.web.send_soon()
        if evening.games.session:
            evening.games.session.writer.nudge()
        if evening.ending:
            self.stopped.set()
        self._set_alarm(now_us)

    def _release(self, horizon_us: int, now_us: int) -> None:
        phones_us = self.web.buttons.horizon_us(now_us) if self.web else now_us
        for event in self.timeline.release(min(horizon_us, phones_us)):
            if lit := self._foresight.lamps_for(event):
                self._lamps.show(*lit)
            self.app.handle(event)  # it calls `_light_lamps` as soon as the match has moved
            if self.evening.changes.pending and self._follow_phones():
                return  # a race has opened, and what is waiting may have rivals on the way

    def _follow_phones(self) -> bool:
        live_buttons = self.evening.navigator.page.live_buttons
        return self.web.buttons.follow(live_buttons) if self.web else False

    def _follow_race(self, is_live: bool) -> None:
        """While a press could count, its lamp waits for no other program and for few sheets."""
        if is_live != self._is_live:
            self._is_live = is_live
            go_first(is_live)

    def _show_minor_changes(self) -> None:
        self._minor_show = None
        if (minor := self.evening.changes.take_minor()) and not self.stopped.is_set():
            self.show(players_too=minor == "joins")

    def _light_lamps(self) -> None:
        self._lamps.show(*self.evening.navigator.page.lit_buttons())

    def show(self, shot_path: str = "", players_too: bool = True) -> None:
        troubles, cues = self._current_troubles(), self.evening.announcer.take_cues()
        for words in troubles:
            if words not in self.troubles:
                log.warning("%s", words)
        self.troubles = troubles
        self._stirred.set()
        if self.screen:
            frame = replace(self.app.frame(), banners=troubles, mock_lamps=self._mock_lamps())
            watched = self.app.gateway.screen_is_watched
            hurried = self.evening.announcer.take_hurry()
            delivery = Delivery(frame, cues, shot_path, watched, self._console.lent, hurried)
            if not self.screen.send(delivery):
                self.evening.changes.mark()
        if self._guessing:  # the screen drops its guesses with every frame
            self._guessing.start_again()
        if self.web:
            self.app.gateway.refresh(troubles, players_too)
            self.web.send_soon()
            self._announce()

    def _mock_lamps(self) -> tuple[MockLamp, ...]:
        buttons = self.evening.navigator.page.buttons
        needs_no_buttons = self.evening.games.session and all(map(is_phone, buttons))
        return () if needs_no_buttons else self._mock.lamps(buttons)

    def _announce(self) -> None:
        opened = self.screen.opened if self.screen else None
        if self.evening.phones.address and (opened or not self.screen):
            self._terminal.announce(self.evening, bool(opened and opened.display), self._has_keys())

    def _has_keys(self) -> bool:
        # Until the screen has opened there may yet be a window.
        window = self.screen and (not self.screen.opened or self.screen.opened.display)
        if window and keys_come_from_the_window(self._options.box, self._options.mock):
            return True
        return self._console.lent or any(source.has_keys for source in self.sources)

    def _works(self) -> bool:
        drawing = not self.screen or self.screen.pulses >= _PULSES_OF_A_WORKING_SCREEN
        return drawing and (not self.web or bool(self.evening.phones.address or self.web.trouble))

    def _post(self, run: Callable[[], None]) -> None:
        """From any thread."""

        def add() -> None:
            self.timeline.add(PhoneCommand(self.clock.now_us(), run))
            self.pump()

        with suppress(RuntimeError):  # the box has closed meanwhile
            self._loop.call_soon_threadsafe(add)

    def _network_changed(self) -> None:
        if (network := self.evening.venue.network) and network.news:
            self.evening.announcer.standing_news, network.news = network.news, ""
        self.evening.changes.mark()

    def key(self, name: str, text: str = "") -> None:
        """A key from the window. On mock pins, some letters are the players' buttons."""
        if name in self._mock.by_letter and not self.evening.keys.takes_letters:
            self._mock.tap(name)
        else:
            self.timeline.add(Key(name, self.clock.now_us(), text))
            self.pump()

    def _lost(self, buttons: Sequence[str], why: str) -> None:
        log.warning("%s", why)
        self.app.buttons_lost(buttons, why)
        self._loop.call_soon(self.pump)

    def _readings(self) -> list[Reading]:
        return [reading for source in self.sources for reading in source.readings()]

    @property
    def _takes_window_keys(self) -> bool:
        """With no desktop SDL reads what we pass over, such as a television's remote."""
        box = self._options.box
        return box.keypad != "auto" or keys_come_from_the_window(box, self._options.mock)

    def _screen_said(self, report: Report) -> None:
        match report:
            case KeyDown(name, text):
                if self._takes_window_keys:
                    self.key(name, text)
            case Opened():
                if self.screen and self.screen.restarted:
                    self.screen.restarted = False
                    self.evening.announcer.tell(tr("The picture was restarted. Nothing is lost."))
                self.evening.changes.mark()
                self.pump()
            case Jpeg() | Sounding() if self.web:
                self.web.child.send(report)
            case Closed():
                self.stopped.set()

    def _set_alarm(self, now_us: int) -> None:
        """Wake when the horizon will reach the next input or deadline, or a source needs a look."""
        session = self.evening.games.session
        dues_us = self.timeline.next_due_us, session.match.deadline_us if session else None
        lag_us = max(source.lag_us for source in self.sources)
        wakes_us = [due_us + lag_us for due_us in dues_us if due_us is not None]
        if any(at_us <= now_us for at_us in wakes_us):
            for source in self.sources:
                source.hurry()
        looks_us = [at for source in self.sources if (at := source.next_look_us()) is not None]
        first_due_us = min((due_us for due_us in dues_us if due_us is not None), default=None)
        if self.web and first_due_us is not None:
            looks_us += filter(None, [self.web.buttons.ask_up_to(first_due_us, now_us)])
        if looks_us:  # a source is holding the horizon back, so what is overdue waits for it
            wakes_us = [at_us for at_us in wakes_us if at_us > now_us]
        if self._alarm:
            self._alarm.cancel()
        if wakes_us or looks_us:
            wake_us = min(wakes_us + looks_us)
            heat = self.timeline.next_heat or self._likely_heat()
            lamp_us = heat.at_us + heat.press.blur_us + lag_us if heat else 0
            if self.web and heat:
                self.web.hold_until(lamp_us)
            # A look that would come just before the lamp is due can be taken with it.
            if (
                now_us < lamp_us
                and abs(lamp_us - wake_us) < _OVERSLEEP_US
                and self._foresight.prepare(heat)
            ):
                delay_s = max(0, lamp_us - self.clock.now_us() - _OVERSLEEP_US) / SECOND
                self._alarm = self._loop.call_later(delay_s, self._pump_at, lamp_us)
            else:
                delay_us = wake_us - self.clock.now_us()
                self._alarm = self._loop.call_later(max(delay_us, _SOONEST_US) / SECOND, self.pump)

    def _likely_heat(self) -> Heat | None:
        press = next(filter(None, (source.likely_press() for source in self.sources)), None)
        return Heat(press, ()) if press else None

    def _pump_at(self, wake_us: int) -> None:
        """A sleep can end late, so the last of a press's wait is spent awake."""
        until_s = time.monotonic() + (wake_us - self.clock.now_us()) / SECOND
        # Reading the sources meanwhile leaves less to do, and in a warm cache, when the time comes.
        while time.monotonic() < until_s - _READING_S and not self.stopped.is_set():
            now_us = self.clock.now_us()
            for source in self.sources:
                source.collect(now_us)
        while time.monotonic() < until_s:
            pass
        self.pump()

    def _current_troubles(self) -> tuple[str, ...]:
        opened = self.screen.opened if self.screen and not self._console.lent else None
        found = warnings(self.app, self.sources, opened, self.web, self.clock.now_us())
        return tuple(dict.fromkeys(filter(None, found)))

    async def _keep_watch(self) -> None:
        """Notice what no event announces: a hung screen, a stuck button, a stalled disk."""
        tell_systemd("READY=1")
        while True:
            await self._rest()
            tell_systemd("WATCHDOG=1")
            if self.troubles != self._current_troubles():
                self.evening.changes.mark()
            self.pump()
            self.evening.tonight.try_again()
            if self.screen:
                self.screen.check()
            if network := self.evening.venue.network:
                network.watch(self._has_keys(), in_game=bool(self.evening.games.session))

    async def _rest(self) -> None:
        """Longer while the screen rests, until it is sent a frame."""
        if self.screen and self.screen.resting:
            self._stirred.clear()
            alarm = self._loop.call_later(RESTING_PULSE_S, self._stirred.set)
            await self._stirred.wait()
            alarm.cancel()
        if not (self.screen and self.screen.resting):
            await asyncio.sleep(CHECK_S)

    def _blinked(self) -> None:
        if self._options.mock:
            self.show()

    def _close_sources(self) -> None:
        self._lamps.show(set(), set(), False)
        for source in self.sources:
            source.close()


async def serve(options: Options) -> Ending:
    async with Daemon(options) as daemon:
        for number in (signal.SIGINT, signal.SIGTERM):
            with suppress(NotImplementedError):  # on Windows
                asyncio.get_running_loop().add_signal_handler(number, daemon.stopped.set)
        await daemon.stopped.wait()
        return daemon.evening.ending or "quit"
