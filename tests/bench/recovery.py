"""How soon the picture is back: the real `buzzbox play`, in a 1080p window under Xvfb."""

import os
import random
import signal
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.figures import at_most
from tests.rigs.window import Window, absent_display, child_of, eventually, watched_x_server


def _quiet_window(display):
    return Window(display, "--mock", errors=subprocess.DEVNULL)


def _after_signal_s(window, fault, is_lit):
    screen, started = child_of(window.box, "buzzbox.screen"), time.monotonic()
    os.kill(screen, fault)
    eventually(lambda: not Path(f"/proc/{screen}").exists())
    eventually(is_lit)
    return time.monotonic() - started


def _after_switching_on_s(rng):
    window = _quiet_window(display := absent_display())
    time.sleep(rng.uniform(2, 3))
    with watched_x_server(display) as (_, is_lit):
        started = time.monotonic()
        eventually(is_lit)
        took = time.monotonic() - started
        window.__exit__()
    return took


def measure(quick):
    if quick:
        return
    rng, tries = random.Random(1), range(6)
    with TemporaryDirectory() as home:
        os.environ["BUZZBOX_HOME"] = home
        with watched_x_server() as (display, is_lit), _quiet_window(display) as window:
            window.keys("↵ 11↵ asdfghjk ↵↵↵")
            for name, fault in {"dies": signal.SIGKILL, "hangs": signal.SIGSTOP}.items():
                times_s = []
                for _ in tries:
                    time.sleep(rng.uniform(1, 1.5))
                    times_s.append(_after_signal_s(window, fault, is_lit))
                yield at_most(
                    f"The picture back after its process {name}, worst", max(times_s), 2, "s"
                )
        late_s = max(_after_switching_on_s(rng) for _ in tries)
        yield at_most("  on a display that comes late, worst", late_s, 2, "s")
