"""The packs that the menu offers: the host's own, then ours."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from buzzbox.core.game import AnyGame
from buzzbox.documents.problems import Flawed
from buzzbox.packs.reading import OpenPack, no_pack, open_pack

_SUFFIXES = (
    ".yaml",
    ".yml",
    ".csv",
    ".tsv",
    ".xlsx",
    ".xls",
    ".ods",
    ".json",
    ".jsonl",
    ".json5",
    ".siq",
    ".txt",
)
_LARGEST_UNIMPORTED = 5_000_000  # a bigger file would hold up the menu


@dataclass(frozen=True)
class BrokenPack:
    path: Path
    reason: str


def shipped_packs(game_name: str) -> list[Path]:
    return _pack_files(Path(str(files("buzzbox_packs"))) / game_name)


def find_pack(name: Path, own_folder: Path | None = None) -> Path:
    """A file, or else the short name of a pack in the menu, such as `family`."""
    if name.exists():
        return name
    known = shipped_packs("") + (_pack_files(own_folder) if own_folder else [])
    return next((path for path in known if path.stem.casefold() == str(name).casefold()), name)


def first_pack(game: AnyGame) -> OpenPack:
    return open_pack(shipped_packs(game.name)[0]) if game.takes_packs else no_pack(game)


def own_packs(folder: Path) -> list[Path]:
    """The newest first."""
    return sorted(_pack_files(folder), key=lambda path: -path.lstat().st_mtime)


def shelf(game_name: str, own_folder: Path) -> list[OpenPack | BrokenPack]:
    found: list[OpenPack | BrokenPack] = []
    for path in own_packs(own_folder) + shipped_packs(game_name):
        if path.is_file() and path.stat().st_size > _LARGEST_UNIMPORTED and path.suffix != ".siq":
            found.append(BrokenPack(path, "Too big to open here; add it with “buzzbox pack add”"))
            continue
        try:
            opened = open_pack(path)
        except Flawed as flawed:
            first = flawed.problems[0]
            where = f"Line {first.line}: " if first.line else ""
            found.append(BrokenPack(path, where + first.message))
        else:
            found += [opened] if opened.game.name == game_name else []
    return found


def might_be_a_pack(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES and not path.name.startswith((".", "~$"))


def _pack_files(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if might_be_a_pack(path))
    return sorted(path for path in found if ".import-" not in str(path.parent))
