"""The real program in a real window, on a virtual X server."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import ImageGrab

from buzzbox.core import audiences
from buzzbox.core.errors import Unusable
from buzzbox.saves.file import peek
from tests.rigs.play import BUZZBOX

_KEYS = {"↵": "KP_Enter", "+": "KP_Add", "-": "KP_Subtract", "/": "KP_Divide", "*": "KP_Multiply"}
# The pad's digits by key code, as they come with NumLock off.
_KEYS |= dict(
    zip("0123456789.", map(str, (90, 87, 88, 89, 83, 84, 85, 79, 80, 81, 91)), strict=True)
)


def eventually(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return result


def child_of(process, module):
    listing = subprocess.check_output(
        ["ps", "-o", "pid,args", "--ppid", str(process.pid)], text=True
    )
    return next(int(line.split()[0]) for line in listing.splitlines() if module in line)


def saved_match(home, number=1):
    """The last step on the disk, read from a copy since the box keeps its save locked."""
    with TemporaryDirectory() as folder:
        try:
            return peek(Path(shutil.copy(home / f"saves/game-{number:04}.buzzbox", folder))).match
        except (Unusable, OSError):
            return None


def reaches(home, **fields):
    def matches():
        reply = audiences.reply(match) if (match := saved_match(home)) else {}
        return all(reply.get(key) == value for key, value in fields.items())

    eventually(matches)


def absent_display():
    """One that nobody else will take: servers that choose for themselves count up from 0."""
    return f":{100 + os.getpid() % 10_000}"


@contextmanager
def x_server(size="1280x720", number=None, flags=()):
    read, write = os.pipe()
    command = [
        "Xvfb",
        *([number] if number else []),
        "-displayfd",
        str(write),
        "-screen",
        "0",
        f"{size}x24",
        "-nolisten",
        "tcp",
        "-noreset",
        *flags,
    ]
    with subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        os.close(write)
        try:
            with os.fdopen(read) as chosen:
                yield f":{chosen.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def watched_x_server(number=None):
    """A 1080p display, and a function that tells whether a pixel near its foot is lit.

    Screenshots would take a core from the box.
    """

    def is_lit():
        with Path(folder, "Xvfb_screen0").open("rb") as picture:
            picture.seek(-4 * (10 * 1920 + 960), os.SEEK_END)
            return any(picture.read(3))

    with (
        TemporaryDirectory() as folder,
        x_server("1920x1080", number, ("-fbdir", folder)) as display,
    ):
        yield display, is_lit


class Window:
    def __init__(self, display, *arguments, errors=None):
        self.display = display
        self.env = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        command = [*BUZZBOX, "play", *map(str, arguments)]
        self.box = subprocess.Popen(command, env=self.env, stdout=subprocess.DEVNULL, stderr=errors)

    def __enter__(self):
        eventually(lambda: self.shows((255, 197, 61)))
        return self

    def __exit__(self, *_):
        self.box.kill()
        self.box.wait()
        eventually(lambda: not self.picture().getbbox())

    def keys(self, keys):
        for key in keys.replace(" ", ""):
            time.sleep(0.45 if key in "↵+-" else 0.06)  # longer than the double-tap guard
            before = self.picture()
            subprocess.run(["xdotool", "key", _KEYS.get(key, key)], env=self.env, check=True)
            # A key is timed from when the box hears it, so on a busy machine two could bunch up.
            eventually(lambda before=before: self.picture() != before)

    def picture(self):
        return ImageGrab.grab(xdisplay=self.display).convert("RGB")

    def shows(self, colour, pixels=500):
        return any(n >= pixels and c == colour for n, c in self.picture().getcolors(1 << 24))
