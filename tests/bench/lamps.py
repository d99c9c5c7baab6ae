"""Wrong winners, and the time from a press to its lamp and its frame."""

import os
import random
import select
import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from buzzbox.priority import go_first
from tests.bench import phones
from tests.bench.figures import Figure, at_most, percentile
from tests.bench.wires import BUTTONS, receive, send
from tests.rigs.avr import bouncing

_LONGEST_WRITE_DELAY_S = 0.0015


class Room:
    """The players and the host. It runs in this process, and the subject in another."""

    def __init__(self, design, packs=None):
        self.design, self.rng = design, random.Random(1)
        self.frames, self.lamps, self.readies = [], [], []
        self._home, self._turn = TemporaryDirectory(), 0
        if packs:
            shutil.copytree(packs, Path(self._home.name, "packs"))
        keys, news, *edges = (os.pipe() for _ in range(2 + BUTTONS))
        self._keys, self._news, self._edges = keys[1], news[0], [pipe[1] for pipe in edges]
        theirs = [keys[0], news[1], *(pipe[0] for pipe in edges)]
        command = [sys.executable, "-m", "tests.bench.subjects", design, self._home.name]
        self._subject = subprocess.Popen([*command, *map(str, theirs)], pass_fds=theirs)
        self.wait(60, self.readies)
        self.port = int(self.readies[0][1])
        if design == "buzzbox":
            self.keys("11\n", 0.35)
            for button in range(1, BUTTONS + 1):
                self.touch([(0, button, True), (30_000, button, False)])
            self.keys("\n\n\n11\n", 0.35)
        self.wait(1)  # for the clue to open

    def __enter__(self):
        return self

    def __exit__(self, *_):
        send(self._keys, b"Q")
        self._subject.wait()
        self._home.cleanup()

    def wait(self, seconds, until=()):
        deadline = time.monotonic() + seconds
        while not until and (left := deadline - time.monotonic()) > 0:
            if select.select([self._news], [], [], left)[0]:
                for what, *record in receive(self._news):
                    {b"F": self.frames, b"L": self.lamps, b"R": self.readies}[what].append(record)

    def keys(self, keys, gap_s=0):
        for key in keys:
            self.wait(gap_s)
            send(self._keys, b"K", ord(key))

    def touch(self, edges):
        """Write each edge at its time. Gives that of the first, and whether all were prompt."""
        go_first(True, rank=2)  # this process stands for an interrupt, which outranks the daemon
        start_s, prompt = time.monotonic() + 0.0003, True
        for at_us, button, closed in sorted(edges):
            at_s = start_s + at_us / 1e6
            if (left := at_s - time.monotonic()) > 0.0003:
                time.sleep(left - 0.0002)
            while time.monotonic() < at_s:
                pass
            send(self._edges[button - 1], b"E", closed, at_s)
            prompt &= time.monotonic() - at_s < _LONGEST_WRITE_DELAY_S
        go_first(False)
        return start_s, prompt

    def trial(self, edges_for, linger_s):
        """One race, then the host takes it back. Buttons take turns, so each has time to rest."""
        self._turn = (self._turn + 2) % BUTTONS
        pair = self.rng.sample([self._turn + 1, self._turn + 2], 2)
        self.lamps.clear()
        start_s, prompt = self.touch(edges_for(*pair))
        self.wait(5, self.lamps)
        winner, lit_s, _ = self.lamps[0]
        frames = max(0, len(self.frames) - 1)
        self.wait(linger_s)
        shown_s = next((at_s for seat, at_s, _ in self.frames[frames:] if seat == winner), None)
        self.touch([(0, button, False) for button in pair])
        self.readies.clear()
        self.keys("/\n")
        self.wait({"buzzbox": 0.003, "buzzbox-quiz": 0.03}.get(self.design, 5), self.readies)
        return prompt, winner == pair[0], lit_s - start_s, shown_s and shown_s - start_s

    def races(self, count):
        """Every one of them, by whether its edges were prompt and whether the right seat won."""

        def edges_for(first, second):
            gap_us = round(150 * (5000 / 150) ** self.rng.random())
            return bouncing(first, 0, self.rng) + bouncing(second, gap_us, self.rng)

        return Counter(self.trial(edges_for, 0)[:2] for _ in range(count))

    def clean_presses(self, count, rest_s=0):
        trials = []
        for _ in range(count):
            # At random, so that presses fall anywhere in a frame.
            self.wait(rest_s + self.rng.uniform(0.02, 0.037))
            trials.append(self.trial(lambda first, _: [(0, first, True)], 0.035))
        return [1000 * t[2] for t in trials], [1000 * (t[3] or 1) for t in trials]


def _wrong(tally):
    return tally[True, False] + tally[False, False]


def measure(quick):
    races, presses = (150, 60) if quick else (10_000, 1000)
    lamp_p99 = {}
    for design, name in {"polling": "polling at 60 Hz", "threads": "a thread a button"}.items():
        with Room(design) as room:
            lamp_ms, _ = room.clean_presses(presses // 3)
            wrong = _wrong(room.races(count := races // 10))
        lamp_p99[design] = percentile(lamp_ms, 0.99)
        yield Figure(f"Baseline, {name}: wrong winners", f"{wrong} of {count}")
        spread = f"{percentile(lamp_ms, 0.5):.2f} / {lamp_p99[design]:.2f} ms"
        yield Figure(f"Baseline, {name}: press to lamp, p50 / p99", spread)
    with Room("buzzbox") as room:
        room.frames.clear()
        lamp_ms, frame_ms = room.clean_presses(presses)
        drawing_ms = [1000 * (ended - started) for _, ended, started in room.frames]
        tally = room.races(races)
        with phones.crowd(room.port, flooding=False):
            crowded_ms, _ = room.clean_presses(presses // 2)
        with phones.crowd(room.port, flooding=True):
            flooded_ms, _ = room.clean_presses(presses // 2)
    wrong = _wrong(tally)
    yield Figure(
        "Wrong winners, 150 µs to 5 ms apart, with bounce", f"{wrong} of {races}", "0", not wrong
    )
    for prompt, name in {True: "wrote every edge in time", False: "wrote an edge late"}.items():
        ran = tally[prompt, True] + tally[prompt, False]
        yield Figure(f"  of those in which this process {name}", f"{tally[prompt, False]} of {ran}")
    yield at_most("Press to lamp, p50", percentile(lamp_ms, 0.5), 1.95, "ms")
    yield at_most(
        "Press to lamp, p99", percentile(lamp_ms, 0.99), min(3, lamp_p99["polling"] / 3), "ms"
    )
    for name, times_ms in (("20 phones", crowded_ms), ("20 phones and a flood", flooded_ms)):
        yield at_most(f"  with {name}, p50", percentile(times_ms, 0.5), 1.95, "ms")
        yield at_most(
            f"  with {name}, p99", percentile(times_ms, 0.99), min(3, lamp_p99["polling"] / 3), "ms"
        )
    yield at_most("Press to its frame drawn, p99", percentile(frame_ms, 0.99), 12, "ms")
    yield at_most(
        "Drawing a 1080p frame during those presses, p99", percentile(drawing_ms, 0.99), 2, "ms"
    )
