"""Start-up, idling and memory of the real `buzzbox play`, in a 1080p window under Xvfb."""

import os
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.figures import at_most
from tests.rigs.hard_texts import NAMES
from tests.rigs.window import Window, watched_x_server

_PLAYERS = ",".join([*NAMES, "Ann", "Bob"])


def family(pid):
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return [
        pid,
        *(int(child) for task in tasks for child in (task / "children").read_text().split()),
    ]


def _cpu_s(pids):
    threads = (task for pid in pids for task in Path(f"/proc/{pid}/task").iterdir())
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def peak_mb(pids):
    lines = (line for pid in pids for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return sum(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) * 1024 / 1e6


def _start_s(display, is_lit):
    started = time.monotonic()
    window = Window(display, "--mock")
    while not is_lit():
        time.sleep(0.01)
    took = time.monotonic() - started
    window.__exit__()
    return took


def measure(quick):
    with TemporaryDirectory() as home, watched_x_server() as (display, is_lit):
        os.environ["BUZZBOX_HOME"] = home
        start_s = statistics.median(_start_s(display, is_lit) for _ in range(1 if quick else 5))
        yield at_most("Start to menu", start_s, 1, "s")
        with Window(display, "family", "--mock", "--seed", 1, "--players", _PLAYERS) as window:
            window.keys("↵↵↵")
            for column in "1" if quick else "123456":
                window.keys(f"{column}1 asd↵ - f +↵")
            time.sleep(8)  # until the notices have gone, and the box is at rest
            pids, seconds = family(window.box.pid), 3 if quick else 20
            before_s = _cpu_s(pids)
            time.sleep(seconds)
            yield at_most(
                "Idle at the board, all processes",
                (_cpu_s(pids) - before_s) / seconds * 100,
                0.5,
                "%",
            )
            yield at_most(
                "Peak memory, all processes, with names in six scripts", peak_mb(pids), 250, "MB"
            )
