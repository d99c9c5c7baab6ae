"""Figures that need no running box: lots, the firmware and long games."""

import multiprocessing
import random
import statistics
import time
from collections import Counter
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from buzzbox.core.timeline import Heat, Press, Timeline
from tests.bench.figures import Figure, at_most
from tests.rigs import firmware_races
from tests.rigs.night import Night
from tests.rigs.play import Play, trivia_pack

_CHI_SQUARE_LIMIT = 18.48  # seven degrees of freedom, p = 0.01
_USUAL_STEPS = 450


def _winner_of_a_dead_heat(pack, seed):
    play, timeline = Play(pack, "A,B,C,D,E,F,G,H", seed)("next; pick 1 1; read"), Timeline()
    for seat in range(1, 9):  # as a Pi stamps edges that come together: lowest pin first
        timeline.add(Press(str(seat), 1000 + 10 * seat, "gpio", blur_us=50))
    for event in timeline.release(5000):
        if isinstance(event, Heat):
            play.match.press(event)
    return play.now["answering"]


def _dead_heats(pool, count):
    wins = Counter(pool.map(partial(_winner_of_a_dead_heat, trivia_pack()), range(count), 200))
    chi_square = sum((wins[seat] - count / 8) ** 2 / (count / 8) for seat in range(1, 9))
    return at_most(f"Dead heats among 8 seats, {count} games", chi_square, _CHI_SQUARE_LIMIT, "χ²")


def _long_game():
    """Early and late steps are timed turn about, in two games, to cancel the machine's mood."""

    def clue(night):
        started = time.perf_counter()
        for move in (lambda: night.keys("11↵"), lambda: night.press(1), lambda: night.keys("+///")):
            move().app.frame()
            night.evening.games.session.writer.nudge()
        return time.perf_counter() - started

    with TemporaryDirectory() as folder:
        young, old = (Night(Path(folder, name)).start(8).keys("↵") for name in "ab")
        while len(old.evening.games.session.match.steps) < 10 * _USUAL_STEPS:
            clue(old)
        early_s, late_s = zip(*((clue(young), clue(old)) for _ in range(40)), strict=True)
        young.evening.games.close(), old.evening.games.close()
    ratio = statistics.median(late_s) / statistics.median(early_s)
    return at_most("A step late in a game ten times the usual, to an early one", ratio, 1.2, "×")


def measure(quick):
    count = 200 if quick else 5000
    with multiprocessing.get_context("fork").Pool(2) as pool:  # neither of these is timed
        races = pool.apply_async(firmware_races.race, (count, random.Random(3)))
        yield _dead_heats(pool, 800 if quick else 8000)
        misordered, lost = races.get()
    value = f"{misordered} / {lost} of {count}"
    yield Figure(
        "Firmware in simavr, 10 µs or more apart: misordered / lost",
        value,
        "0 / 0",
        not misordered + lost,
    )
    yield _long_game()
