"""Phones as buzzers: who wins over good, busy and poor links, and what a liar can gain."""

import asyncio
import multiprocessing
import os
import random
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from dataclasses import dataclass
from tempfile import TemporaryDirectory

from buzzbox.daemon.prompt_loop import run_promptly
from tests.bench.figures import Figure, at_most, percentile
from tests.bench.wires import BUTTONS, receive, send, token_of
from tests.rigs.slow_links import BUSY, GOOD, POOR, BuzzerPhone, relay

_TOUCH_MS = 8
# Seat 1's link, or none for a wired button; seat 2's; and the least and most gap in milliseconds.
_ROWS = {
    "good": (GOOD, GOOD, 25, 100),
    "busy": (GOOD, BUSY, 40, 160),
    "wired": (None, BUSY, 40, 160),
    "poor": (GOOD, POOR, 5, 300),
    "lies": (GOOD, GOOD, 1, 40),
    "holds": (GOOD, GOOD, 20, 200),
}
# A slow link's races are mostly waiting, so they are shared among rooms that run side by side.
_ROOMS = {"busy": 1, "wired": 1, "poor": 2, "lies": 1, "holds": 2}
_ALL_READY = multiprocessing.get_context("fork").Barrier(sum(_ROOMS.values()))


@dataclass
class Trial:
    first: int  # the seat that truly pressed first
    gap_ms: float
    lamp_ms: float
    winner: int = 0
    dead_heat: bool = False
    told: bool = False  # the host, that a poor link may have cost the race
    limited: bool = False
    bounds_ms: float = 0  # of both presses, before any cap
    first_to_arrive: int = 0

    @property
    def wrong(self):
        return self.winner != self.first


class _Room:
    def __init__(self, row, number):
        self._row, self._number, self._rng = row, number, random.Random(f"{row} {number}")
        self._news = {what: asyncio.Queue() for what in (b"R", b"L", b"U", b"O")}

    async def play(self, count):
        first_link, second_link, least_ms, most_ms = _ROWS[self._row]
        keys, news, *edges = (os.pipe() for _ in range(2 + BUTTONS))
        self._keys, self._wire = keys[1], edges[0][1]
        theirs = [keys[0], news[1], *(pipe[0] for pipe in edges)]
        asyncio.get_running_loop().add_reader(news[0], self._hear, news[0])
        async with AsyncExitStack() as exits:
            home = exits.enter_context(TemporaryDirectory())
            command = [sys.executable, "-m", "tests.bench.subjects", f"buzzers-{self._row}", home]
            exits.enter_context(
                subprocess.Popen(
                    [*command, *map(str, theirs)], pass_fds=theirs, stdout=subprocess.DEVNULL
                )
            )
            exits.callback(send, self._keys, b"Q")
            port = int((await self._news[b"R"].get())[1])
            self._phones = {}
            for seat, link in enumerate((first_link, second_link), 1):
                if link:
                    seed = 2 * self._number + seat
                    near = await exits.enter_async_context(relay(port, link, seed))
                    phone = BuzzerPhone(token_of(seat), seed=seed)
                    self._phones[seat] = await exits.enter_async_context(phone.connected(near))
            self._phones[2].holds_pings_s = 0.16 * (self._row == "holds")
            if self._row != "good":  # no race is run while other rooms are still starting
                await asyncio.to_thread(_ALL_READY.wait, 120)
            await asyncio.sleep(5)  # as long as the rules are on the screen
            gaps_ms = (least_ms * (most_ms / least_ms) ** self._rng.random() for _ in range(count))
            return [await self._race(gap_ms) for gap_ms in gaps_ms]

    def _hear(self, pipe):
        for what, *record in receive(pipe):
            if what in self._news:
                self._news[what].put_nowait(record)

    async def _race(self, gap_ms):
        first = 1 if self._row in ("lies", "holds") else self._rng.choice((1, 2))
        send(self._keys, b"K", ord("\n"))
        await asyncio.sleep(self._rng.uniform(0.03, 0.06) + 0.15 * (self._row == "holds"))
        first_s = await self._press(first)
        await asyncio.sleep(first_s + gap_ms / 1000 - time.monotonic())
        second_s = await self._press(3 - first)
        _, lit_s, _ = await asyncio.wait_for(self._news[b"L"].get(), 30)
        trial = Trial(first, 1000 * (second_s - first_s), 1000 * (lit_s - first_s))
        await self._read_outcome(trial)
        send(self._wire, b"E", False)
        send(self._keys, b"K", ord("/"))
        await asyncio.sleep(0.02)
        while not self._news[b"L"].empty():
            self._news[b"L"].get_nowait()
        return trial

    async def _press(self, seat):
        if seat in self._phones:
            lying = seat == 2 and self._row in ("lies", "holds")
            return await self._phones[seat].press(early_by_ms=1000 * lying)
        send(self._wire, b"E", True, at_s := time.monotonic())
        return at_s

    async def _read_outcome(self, trial):
        """Once the box has both presses, or has had two seconds to get them."""
        deadline_s, runs = time.monotonic() + 2, []
        while len(runs) < 2 and time.monotonic() < deadline_s:
            await asyncio.sleep(0.012)
            send(self._keys, b"?")
            trial.winner, dead_heat, told = await self._news[b"O"].get()
            runs = [self._news[b"U"].get_nowait() for _ in range(self._news[b"U"].qsize())]
        trial.dead_heat, trial.told = bool(dead_heat), bool(told)
        trial.limited = any(seat < 0 for seat, _, _ in runs)
        trial.bounds_ms = sum(bound_ms + _TOUCH_MS for _, _, bound_ms in runs if bound_ms)
        trial.first_to_arrive = abs(min(runs, key=lambda run: run[1])[0])


def _trials(row, count, room=0):
    return run_promptly(_Room(row, room).play(count))


def _none_of(name, trials, is_bad):
    count = sum(map(is_bad, trials))
    return Figure(name, f"{count} of {len(trials)}", "0", not count)


def _baseline(trials):
    wrong = sum(trial.first_to_arrive != trial.first for trial in trials)
    return Figure("  baseline, first to arrive: wrong winners", f"{wrong} of {len(trials)}")


def _wrong_or_level(trial):
    return trial.wrong or trial.dead_heat


def measure(quick):
    count, rows = 32 if quick else 2000, defaultdict(list)
    rooms = [(row, count // many, room) for row, many in _ROOMS.items() for room in range(many)]
    with multiprocessing.get_context("fork").Pool(len(rooms)) as pool:
        good = pool.apply(_trials, ("good", count))  # alone, since its lamps are timed
        for (row, *_), trials in zip(rooms, pool.starmap(_trials, rooms, 1), strict=True):
            rows[row] += trials
    yield _none_of("Good phones, 25 ms or more apart: wrong, or a dead heat", good, _wrong_or_level)
    yield _baseline(good)
    lamps_ms = [trial.lamp_ms for trial in good]
    yield Figure("  press to lamp, p50", f"{percentile(lamps_ms, 0.5):.2f} ms")
    yield at_most("  press to lamp, p99", percentile(lamps_ms, 0.99), 25, "ms")
    for row, name in {"busy": "A good phone", "wired": "A wired button"}.items():
        believed = [trial for trial in rows[row] if not trial.limited]
        yield _none_of(f"{name} and a busy one, 40 ms or more: the same", believed, _wrong_or_level)
        limited = [trial for trial in rows[row] if trial.limited]
        yield at_most("  races in which a stamp was limited", 100 * len(limited) / count, 1, "%")
        wrong = sum(map(_wrong_or_level, limited))
        yield Figure("  of those: wrong, or a dead heat", f"{wrong} of {len(limited)}")
        yield _baseline(rows[row])
    yield from _poor(rows["poor"])
    for row, name in {"lies": "lies about its stamps", "holds": "also holds back pings"}.items():
        stolen = list(filter(_wrong_or_level, rows[row]))
        outright = max((trial.gap_ms for trial in stolen if not trial.dead_heat), default=0)
        by_lot = max((trial.gap_ms for trial in stolen), default=0)
        gains = f"{outright:.0f} ms; {by_lot:.0f} ms"
        yield Figure(f"A phone that {name} gains: outright; by lot", gains)


def _poor(trials):
    """Every race here has the same lot, so a dead heat counts against whoever should have won."""
    clear = [t for t in trials if t.gap_ms > t.bounds_ms and not t.limited]
    yield _none_of(
        "A good phone and a poor one, past both bounds: the same", clear, _wrong_or_level
    )
    missed = list(filter(_wrong_or_level, clear))
    yield Figure("  of those, a dead heat", f"{sum(t.dead_heat for t in missed)} of {len(missed)}")
    lost = [t for t in trials if t.wrong and t.first == 2]
    yield Figure("  lost to a poor link", f"{len(lost)} of {len(trials)}")
    yield _none_of("  of those, the host was not told", lost, lambda t: not t.told)
    ahead = [t for t in trials if t.first == 1 and t.gap_ms >= 40]
    yield _none_of("  the poor link beat or tied a press 40 ms earlier", ahead, _wrong_or_level)
    close = [t for t in trials if t.first == 1 and t.gap_ms < 40]
    count = f"{sum(map(_wrong_or_level, close))} of {len(close)}"
    yield Figure("  or one less than 40 ms earlier", count)
    longest = f"{max(t.lamp_ms for t in ahead):.0f} ms"
    yield Figure("  the longest wait for a lamp, if the good one pressed first", longest)
    yield _baseline(trials)
