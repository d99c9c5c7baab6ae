"""The packs that the menu offers: the host's own, then ours."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib.resources import files
from itertools import count
from pathlib import Path
from typing import NamedTuple

import yaml

from buzzbox.core.errors import Unusable
from buzzbox.core.game import AnyGame
from buzzbox.core.messages import tr
from buzzbox.core.pack import Pack
from buzzbox.documents.problems import Flawed
from buzzbox.packs.reading import OpenPack, no_pack, open_pack
from buzzbox.packs.suffixes import YAML, might_be_a_pack
from buzzbox.registry import GAMES, file_of
from buzzbox_packs import FIRST, IN_OTHER_LANGUAGES

_LARGEST_UNIMPORTED = 5_000_000  # a bigger file would hold up the menu


@dataclass(frozen=True)
class BrokenPack:
    path: Path
    reason: str


class Peek(NamedTuple):
    """What the top of one of our own files says. Either part may be empty."""

    game: str = ""
    title: str = ""


def shipped_packs(game_name: str) -> list[Path]:
    """Those that come with the box, then those in the game's own package. No name gives all."""
    games = [game for name, game in GAMES.items() if game_name in ("", name)]
    ours = Path(str(files("buzzbox_packs")))
    folders = (folder for game in games for folder in (ours / game.name, file_of(game, "packs")))
    listed = (_pack_files(folder) for folder in folders if folder)
    return [path for paths in listed for path in sorted(paths, key=_rank)]


def _rank(path: Path) -> tuple[bool, bool]:
    return path.stem not in FIRST, bool(other_language_of(path))


def other_language_of(path: Path | None) -> str:
    """Of one of our own packs that is not in English."""
    return IN_OTHER_LANGUAGES.get(path.stem, "") if path and "buzzbox_packs" in path.parts else ""


def find_pack(name: Path, own_folder: Path | None = None) -> Path:
    """A file, or else the short name of a pack in the menu, such as `family`."""
    if name.exists():
        return name
    known = shipped_packs("") + (_pack_files(own_folder) if own_folder else [])
    return next((path for path in known if path.stem.casefold() == str(name).casefold()), name)


def first_pack(game: AnyGame) -> OpenPack:
    if not game.takes_packs:
        return no_pack(game)
    if not (packs := shipped_packs(game.name)):
        raise Unusable(
            tr("{name} comes with no pack, so it cannot be played by itself", name=game.name)
        )
    return open_pack(packs[0])


def own_packs(folder: Path) -> list[Path]:
    """The newest first."""
    return sorted(_pack_files(folder), key=lambda path: -stamp_of(path)[0])


def shelf(game_name: str, own_folder: Path) -> list[OpenPack | BrokenPack]:
    return list(along_shelf(game_name, own_folder))


def along_shelf(
    game_name: str, own_folder: Path | None, language: str = "en"
) -> Iterator[OpenPack | BrokenPack]:
    """Each is opened only when it is reached, so that a menu need open only a screenful.

    Ours in the box's language come straight after the host's own, and those in others come last.
    """

    def in_order(paths: list[Path]) -> list[Path]:
        ranks = {language: 0, "": 1}
        return sorted(paths, key=lambda path: ranks.get(other_language_of(path), 2))

    game, own = GAMES[game_name], own_packs(own_folder) if own_folder else []
    for path in own + in_order(shipped_packs(game_name)):
        if peek(path).game in ("", game_name):
            found = from_shelf(path)
            if isinstance(found, BrokenPack):
                yield found
            elif found.game.name == game_name:
                yield replace(found, game=game)
    lenders = [name for name, of in GAMES.items() if of.pack_type.topics is not Pack.topics]
    for path in own + in_order([path for name in lenders for path in shipped_packs(name)]):
        if game.adapt and peek(path).game in ("", *lenders):
            found = from_shelf(path)
            if isinstance(found, OpenPack) and found.game.name in lenders:
                yield replace(found, game=game, pack=game.adapt(found.pack))


def from_shelf(path: Path) -> OpenPack | BrokenPack:
    """Callers share it, so none may change it."""
    return _opened(path, stamp_of(path))


@lru_cache(maxsize=64)
def _opened(path: Path, stamp: tuple[int, int]) -> OpenPack | BrokenPack:
    if stamp[1] > _LARGEST_UNIMPORTED and path.suffix != ".siq":
        return BrokenPack(path, tr("Too big to open here; bring it in through “Add a pack”"))
    try:
        return open_pack(path)
    except Flawed as flawed:
        return BrokenPack(path, flawed.problems[0].plain)


def stamp_of(path: Path) -> tuple[int, int]:
    """It changes when the file does."""
    with suppress(OSError):
        found = path.stat()
        return found.st_mtime_ns, found.st_size
    return 0, 0


def peek(path: Path) -> Peek:
    """It is a hundred times as quick as opening the pack."""
    with suppress(OSError, yaml.YAMLError):
        if path.suffix.lower() in YAML:
            with path.open("rb") as file:
                lines = dict(re.findall(rb"(?m)^(game|title): +(.*)", file.read(2000)))
            game = lines.get(b"game", b"").decode(errors="replace").strip()
            title = yaml.load(lines.get(b"title", b""), Loader=yaml.CBaseLoader)
            return Peek(game if game in GAMES else "", title if isinstance(title, str) else "")
    return Peek()


def unused_title(folder: Path, game: str, title: str) -> str:
    """So that no two entries of a menu look the same."""
    taken = {peek(path) for path in own_packs(folder) + shipped_packs(game)}
    titles = (f"{title} ({number})" if number > 1 else title for number in count(1))
    return next(each for each in titles if (game, each) not in taken)


def files_under(folder: Path) -> Iterator[Path]:
    """Less those in folders of media, drafts or earlier versions."""
    for place, inside, names in os.walk(folder):
        inside[:] = [
            name for name in inside if not (name.startswith(".") or name.endswith("-media"))
        ]
        yield from (Path(place, name) for name in names)


def _pack_files(folder: Path) -> list[Path]:
    return sorted(filter(might_be_a_pack, files_under(folder)), key=str)
