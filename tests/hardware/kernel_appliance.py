"""Runs inside the guest: the installed program, full screen on a KMS display with no desktop."""

import mmap
import os
import subprocess
import sys
import time
from pathlib import Path

from buzzbox.hardware.boxfile import DEFAULT_BOX
from buzzbox.screen.theme import HONEY, seat_colour
from tests.rigs.in_guest import PACK, Pad, lit, live, tap, until

# Like Raspberry Pi OS Lite, this machine has no desktop OpenGL.
for name in ("libGL", "libOpenGL"):
    for library in Path("/usr/lib/x86_64-linux-gnu").glob(f"{name}.so.?.*"):
        subprocess.run(["/tools/mount", "--bind", "/dev/null", library], check=True)
command, settings = (
    [sys.executable, "-P", "-m", "buzzbox"],
    os.environ | {"PYTHONPATH": sys.argv[1]},
)
Path("/tmp/box.yaml").write_text(DEFAULT_BOX.read_text().replace("keypad: auto", "keypad: Pad"))
pad, play = Pad(), [*command, "play", PACK, "--no-mock", "--no-web", "--box", "/tmp/box.yaml"]
box = subprocess.Popen(play, cwd="/tmp", env=settings)


def shows(colour, pixels):
    """Read from the graphics card's own memory."""
    [card] = Path("/sys/bus/pci/drivers/bochs-drm").glob("0000:*")
    with (card / "resource0").open("r+b") as file, mmap.mmap(file.fileno(), 0) as memory:
        return memory[:].count(bytes(colour[::-1])) >= pixels


until(lambda: time.sleep(1) or shows(HONEY, 500), 120)
tap(1), tap(2)
pad.keys("↵↵↵ 11")

pad.device.close()
pad = Pad()
time.sleep(1.5)
pad.keys("↵")
for jump_s in (86_400, -864_000):
    time.clock_settime(time.CLOCK_REALTIME, time.time() + jump_s)
    time.sleep(0.4)
    assert live()
tap(2)
until(lambda: lit() == [2])
until(lambda: time.sleep(0.5) or shows(seat_colour(2), 20_000), 30)
log = Path("/tmp/.local/share/buzzbox/buzzbox.log").read_text()
assert "No keypad" in log, log
assert "No display" not in log, log
assert "hung" not in log, log

box.kill(), box.wait()
subprocess.run([*command, "service", "lamps-off"], cwd="/tmp", env=settings, check=True)
assert not lit()
print("played on the display, through a replugged keypad and a jumping clock")
