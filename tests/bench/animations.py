"""How long a 1080p frame of each animation takes, in each theme, and the lamp meanwhile."""

import gc
import os
import statistics
import time
from collections import defaultdict

import pygame

from buzzbox.priority import no_collecting
from buzzbox.screen.painter import Painter
from buzzbox.screen.warming import LOADERS, load_fonts
from buzzbox.wire.screen import Delivery
from tests.bench.figures import Figure, at_most, percentile
from tests.bench.lamps import Room
from tests.rigs import gallery
from tests.rigs.motion import FRAME_S, THEMES, changes, dressed


def frames_after_a_cut(painter, frame, cues, now_s, most):
    """Each frame's milliseconds, by the clock and on the processor, from the cut until still."""
    painter.pictures.wait_for(frame)
    painter.take(Delivery(frame, cues, hurried=True), now_s)
    times_ms, worked_ms = [], []
    for index in range(most):
        with no_collecting():  # the screen, too, collects only between frames
            work_started, started = time.thread_time(), time.perf_counter()
            painter.paint(frame, index * FRAME_S, now_s + index * FRAME_S)
            times_ms.append(1000 * (time.perf_counter() - started))
            worked_ms.append(1000 * (time.thread_time() - work_started))
        painter.rehearse()  # as the screen does until the next frame is due
        redraw_s = painter.motion.redraw_s
        if redraw_s is None or redraw_s > now_s + most * FRAME_S:
            break
    return times_ms, worked_ms


def frame_times(theme, quick):
    """By animation: its first frames, the rest, and the processor time of the rest."""
    painter, now_s = Painter(pygame.Surface((1920, 1080))), 0
    firsts, moving, working = [], defaultdict(list), defaultdict(list)

    def run(name, frame, cues, most):
        nonlocal now_s
        times, worked = frames_after_a_cut(
            painter, dressed(frame, theme), cues, now_s := now_s + 20, most
        )
        firsts.append(times[0])
        moving[name] += times[1:]
        working[name] += worked[1:]

    for name, before, after, cues in changes():
        for _ in range(1 if quick else 3):
            painter.still(dressed(before, theme), 0, now_s := now_s + 20)
            run(name, after, cues, 480)
    for name, frame in gallery.frames():
        # The other themes differ only in their look, so they have each scene at its fullest.
        is_fullest = name.split("-")[1] not in ("2", "3", "6", "7") or name.startswith("survey")
        if is_fullest or (theme.name == "Studio" and not quick):
            cue = "strike" if "steal" in name else "pay"
            run(name.split("-", 2)[2], frame, (cue,), 90 if quick else 300)
    return firsts, moving, working


def start_as_the_screen_does():
    load_fonts()
    gc.freeze()
    for load in LOADERS.values():  # it loads these when a game opens
        load()


def _lamps(presses):
    """Turn about, twice each, since the machine's mood changes."""
    times_ms = {"": [], "yes": []}
    for moving in [*times_ms] * 2:
        os.environ["BENCH_MOVING"] = moving
        with Room("buzzbox") as room:
            room.wait(2)
            times_ms[moving] += room.clean_presses(presses // 2)[0]
    del os.environ["BENCH_MOVING"]
    for share, name, slack_ms in ((0.5, "p50", 0.1), (0.99, "p99", 0.3)):
        usual, during = (percentile(times, share) for times in times_ms.values())
        yield Figure(f"Press to lamp on the usual screen, {name}", f"{usual:.2f} ms")
        yield at_most("  while wipes and titles never stop", during, usual + slack_ms, "ms")


def measure(quick):
    start_as_the_screen_does()
    yield from _lamps(100 if quick else 500)
    for theme in THEMES.values():
        firsts, moving, working = frame_times(theme, quick)
        p99s = {name: percentile(times, 0.99) for name, times in moving.items() if times}
        busiest = max(p99s, key=p99s.get)
        yield at_most(
            f"{theme.name}: its busiest animation ({busiest}), p99", p99s[busiest], 4, "ms"
        )
        # The target is by the clock. This row tells slow drawing from a machine that stalled.
        most_work = max(percentile(times, 0.99) for times in working.values() if times)
        yield Figure("  the busiest by processor time, p99", f"{most_work:.2f} ms")
        over, every = (
            sum(p99 > 4 for p99 in p99s.values()),
            [ms for t in moving.values() for ms in t],
        )
        yield Figure("  animations whose p99 is over 4 ms", f"{over} of {len(p99s)}")
        yield Figure(
            "  all their frames, p50 / p99",
            f"{statistics.median(every):.2f} / {percentile(every, 0.99):.2f} ms",
        )
        yield Figure(
            "  a first frame with no guesses at all, median / worst",
            f"{statistics.median(firsts):.1f} / {max(firsts):.1f} ms",
        )
