"""The box's own saves. They are numbered, not dated, since a Pi has no wall clock."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

from buzzbox.documents.durable import write_whole

SUFFIX = ".buzzbox"
_LAST_PLAYED = ".last-played"
_NUMBERED = re.compile(r"game-([0-9]+)")


def newest_first(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"*{SUFFIX}"), key=game_number, reverse=True)


def last_played(folder: Path) -> Path | None:
    """The game that was open last. It is not the newest if an older one was resumed since."""
    with suppress(OSError, ValueError):
        if (path := folder / os.fsdecode((folder / _LAST_PLAYED).read_bytes())).is_file():
            return path
    return next(iter(newest_first(folder)), None)


def mark_last_played(folder: Path, path: Path) -> bool:
    """False if the disk refused, which must not stop the game itself from being saved."""
    try:
        name = path.name if path.parent == folder else path.resolve()
        write_whole(folder / _LAST_PLAYED, os.fsencode(name))
    except OSError:
        return False
    return True


def set_aside(path: Path) -> None:
    """A damaged save is kept for whoever can mend it, under a name that the menu passes over."""
    with suppress(OSError):
        names = (path.with_suffix(f".damaged{number or ''}") for number in count())
        path.rename(next(name for name in names if not name.exists()))


def next_path(folder: Path, unwritten: Iterable[Path] = ()) -> Path:
    number = 1 + max(map(game_number, [*folder.glob("game-*"), *unwritten]), default=0)
    return folder / f"game-{number:04}{SUFFIX}"


def game_number(path: Path) -> int:
    found = _NUMBERED.match(path.name)
    return int(found[1]) if found else 0
