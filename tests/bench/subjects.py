"""The processes under test: the real daemon, and two usual designs to compare it with.

Each is given a pipe for keys, a pipe for its news, and one pipe a button.
"""

import asyncio
import itertools
import os
import select
import sys
import threading
import time
from pathlib import Path

from buzzbox.app.home import Home
from buzzbox.app.menus.front import first_page
from buzzbox.app.plan import Plan
from buzzbox.core.seats import Seat, is_phone, phone_button
from buzzbox.core.timeline import Key, PhoneTiming
from buzzbox.daemon.loop import Daemon, Options
from buzzbox.daemon.prompt_loop import run_promptly
from buzzbox.hardware.boxfile import DEFAULT_BOX, Box, read_box
from buzzbox.hardware.mock_pins import MockPins
from buzzbox.hardware.source import Source
from buzzbox.packs.reading import OpenPack, open_pack
from buzzbox.registry import GAMES
from buzzbox.wire.phones import WebOptions
from buzzbox.wire.screen import Delivery, Drawn, ScreenOptions
from tests.bench.wires import key_of, receive, send
from tests.rigs.play import quiz_pack

design, home, keys, news, *edges = *sys.argv[1:3], *map(int, sys.argv[3:])
BOX = Box(read_box(DEFAULT_BOX).buttons, keypad="window")
KEYS = {"\n": "enter"}


class PipePins(MockPins):
    def __init__(self):
        super().__init__()
        self.watched = {pipe: self.pin(s.pin) for pipe, s in zip(edges, BOX.buttons, strict=True)}
        for number, station in enumerate(BOX.buttons, 1):
            self.pin(station.lamp)._set_state = lambda on, n=number: on and send(news, b"L", n)

    def read_edges(self):
        for pipe in select.select(edges, [], [], 0)[0]:
            for _, closed, at_s, _ in receive(pipe):
                self.watched[pipe]._state = not closed
                self.watched[pipe].when_changed(at_s, not closed)


class PipeKeypad(Source):
    def __init__(self, daemon):
        self.daemon = daemon
        asyncio.get_running_loop().add_reader(keys, daemon.pump)

    def collect(self, now_us):
        for what, code, at_s, _ in receive(keys):
            if what == b"Q":
                self.daemon.stopped.set()
            elif what == b"?":
                _report_race(self.daemon.evening)
            else:
                name = KEYS.get(chr(code), chr(code))
                self.daemon.timeline.add(Key(name, self.daemon.clock.stamp_us(at_s)))
        return now_us


class TimedDaemon(Daemon):
    def _screen_said(self, report):
        if isinstance(report, Drawn) and os.environ.get("BENCH_MOVING"):
            self._keep_moving(report.ended_s)
        if isinstance(report, Drawn):
            send(news, b"F", next(iter(report.floor), 0), report.ended_s, report.started_s)
        else:
            super()._screen_said(report)

    def _keep_moving(self, now_s):
        """No big animation runs while a press would count, so the screen is shown other frames."""
        if not hasattr(self, "_changes"):
            from tests.rigs.motion import changes

            self._changes, self._next_s = itertools.cycle(list(changes())), 0
            self._send, self.screen.send = self.screen.send, lambda _: True
        if now_s >= self._next_s:
            _, _, after, cues = next(self._changes)
            self._next_s = now_s + 1.1
            asyncio.get_running_loop().call_later(1.1, self._keep_moving, self._next_s)
            self._send(Delivery(after, cues, hurried=True))


def _seat_the_phones(daemon):
    """The crowd's phones skip pairing and claiming: one hosts, and each seat gets one."""
    if not daemon.evening.games.session:
        asyncio.get_running_loop().call_later(0.2, _seat_the_phones, daemon)
        return
    daemon.evening.phones.pairings.keys.append(key_of(0))
    for seat in range(1, len(daemon.evening.games.session.match.seats) + 1):
        daemon.evening.games.session.match.bind_phone(seat, key_of(seat))


class PhoneLamps(Source):
    def __init__(self):
        self.lit = set()

    def light(self, lit):
        if any(map(is_phone, set(lit) - self.lit)):
            send(news, b"L")
        self.lit = set(lit)


def _report_race(evening):
    """Each press, with its seat negative if its stamp was limited; and then the outcome."""
    race, notice = evening.games.match.current.state.photo, evening.announcer.notice
    for run in race.runs:
        timing = run.phone or PhoneTiming(0, 0, 0)
        seat = -run.seat if timing.limited else run.seat
        send(news, b"U", seat, run.at_us + timing.arrival_us, timing.bound_us / 1000)
    told = bool(notice) and "Two may have been first" in notice.text
    send(news, b"O", race.winner, bool(race.tied), told)


def _two_buzzers(evening):
    first = "1" if design == "buzzers-wired" else phone_button(key_of(1))
    evening.games.plan = Plan([Seat("One", first), Seat("Two", phone_button(key_of(2)))])
    evening.games.plan.choose(open_pack(Path("buzzer")), {})
    evening.games.start(evening.now_us)
    return evening.navigator.routes.game()


def _buzz_round(evening):
    """Eight seats on buttons and 24 on paper are the highest. The 300 on phones look on."""
    seats = [Seat(f"Seat {n}", str(n) if n <= 8 else "") for n in range(1, 33)]
    seats += [Seat(f"Guest {n}", phone=key_of(1000 + n)) for n in range(300)]
    pack = quiz_pack(rounds=quiz_pack().rounds[1:])
    evening.games.plan = Plan(seats)
    evening.games.plan.choose(OpenPack(GAMES["quiz"], pack, Path(home)), {})
    evening.games.start(evening.now_us)
    for line in (*(f"adjust {seat} 1" for seat in range(1, 33)), "next", "next"):
        evening.games.match.command(line, evening.now_us)
    return evening.navigator.routes.game()


async def buzzbox():
    # The other rows of buzzers run side by side, and their screens would be more than a box draws.
    has_screen = design in ("buzzbox", "buzzbox-quiz", "buzzers-good")
    screen = ScreenOptions(unseen=True, timed=True) if has_screen else None
    options = Options(
        Home(Path(home)),
        BOX,
        False,
        screen,
        {"buzzbox": first_page, "buzzbox-quiz": _buzz_round}.get(design, _two_buzzers),
        1,
        lambda _: PipePins(),
        WebOptions("127.0.0.1", 0),
    )
    async with TimedDaemon(options) as daemon:
        daemon.sources += [PipeKeypad(daemon), PhoneLamps()]
        if screen:
            await daemon.screen.replied.wait()
        while not daemon.evening.phones.address:
            await asyncio.sleep(0.01)
        send(news, b"R", 0, int(daemon.evening.phones.address.split(":")[1]))
        if design == "buzzbox":
            asyncio.get_running_loop().call_later(1, _seat_the_phones, daemon)
        await daemon.stopped.wait()


def usual_design():
    """One process decides, saves and draws, with our own drawing and saving code as its load."""
    import pygame

    from buzzbox.screen.painter import Painter
    from tests.rigs.night import Night

    night, painter = Night(Path(home)).start(8).keys("↵11↵"), Painter(pygame.Surface((1920, 1080)))
    winner, lock, closed_now = [], threading.Lock(), [False] * len(edges)
    opened_s = 0

    def claim(button, at_s):
        with lock:
            if not winner and at_s >= opened_s:  # a slow thread may still hold the last race's edge
                winner.append(button)
                send(news, b"L", button)

    def watch(button, pipe):
        while select.select([pipe], [], []):
            if closings_s := [at_s for _, closed, at_s, _ in receive(pipe) if closed]:
                claim(button, closings_s[-1])

    for button, pipe in enumerate(edges, 1) if design == "threads" else ():
        threading.Thread(target=watch, args=(button, pipe), daemon=True).start()
    send(news, b"R")
    frame, since_s, shown, next_s = night.frame, time.monotonic(), [], time.monotonic()
    while True:
        for what, code, _, _ in receive(keys):
            if what == b"Q":
                os._exit(0)
            night.keys("↵" if code == ord("\n") else chr(code))
            if code == ord("\n"):
                with lock:
                    winner.clear()
                    opened_s = time.monotonic()
                send(news, b"R")
        for index, pipe in enumerate(edges if design == "polling" else ()):
            closed_now[index] = [closed_now[index], *(edge[1] for edge in receive(pipe))][-1]
            if closed_now[index]:
                claim(index + 1, time.monotonic())
        if shown != winner:
            shown = list(winner)
            frame, since_s = night.press(*shown).frame, time.monotonic()
            night.evening.games.session.writer.nudge()
        painter.paint(frame, time.monotonic() - since_s, time.monotonic())
        next_s = max(next_s + 1 / 60, time.monotonic())
        time.sleep(max(0, next_s - time.monotonic()))


for descriptor in (keys, *edges):
    os.set_blocking(descriptor, False)
run_promptly(buzzbox()) if design.startswith("buzz") else usual_design()
