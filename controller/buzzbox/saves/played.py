"""Which packs and which questions the box has played, as its saves tell."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from buzzbox.core.errors import Unusable
from buzzbox.saves.file import pack_content, pack_of
from buzzbox.saves.folder import newest_first

_AT_ONCE = 25  # saves; the rest are read on a thread, so that a menu never waits for them
_HEAD_START_S = 0.15  # for that menu to be made, which the thread would slow


class PlayedPacks:
    """A save's pack never changes, so each is read only once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._packs: dict[Path, tuple[str, str]] = {}
        self._reader: threading.Thread | None = None

    def latest(self, later: Callable[[], object] | None = None) -> dict[tuple[str, str], Path]:
        """The last save of each game and title. `later` is called if more become known."""
        paths = newest_first(self._folder)
        unread = [path for path in paths if path not in self._packs]
        if not (self._reader and self._reader.is_alive()):
            for path in unread[:_AT_ONCE] if later else unread:
                self._read(path)
            if later and unread[_AT_ONCE:]:
                self._reader = threading.Thread(
                    target=self._read_slowly, args=[unread[_AT_ONCE:], later], daemon=True
                )
                self._reader.start()
        return {self._packs[path]: path for path in reversed(paths) if path in self._packs}

    def _read(self, path: Path) -> None:
        with suppress(Unusable):  # one that is open is locked, and is tried again next time
            self._packs[path] = pack_of(path)

    def _read_slowly(self, paths: list[Path], then: Callable[[], object]) -> None:
        time.sleep(_HEAD_START_S)
        for path in paths:
            self._read(path)
            time.sleep(0.001)  # or the thread that lights the lamps can wait milliseconds to run
        then()


def played_texts(folder: Path) -> set[str]:
    """Every text in every saved game's pack, the names of its media included."""
    found: set[str] = set()
    for path in newest_first(folder):
        with suppress(Unusable):
            found.update(texts_in(pack_content(path)))
    return found


def texts_in(content: object) -> Iterator[str]:
    if isinstance(content, str):
        yield content
    elif isinstance(content, dict | list | tuple):
        for each in content.values() if isinstance(content, dict) else content:
            yield from texts_in(each)
