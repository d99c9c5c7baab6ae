"""Answers the web server's requests, a line of JSON each. docs/programmers/web.md lists them."""

import logging
import sys
from collections.abc import Callable
from pathlib import Path

import msgspec

from buzzbox.app.home import Home
from buzzbox.core.errors import Mendable, Unusable, reason_of
from buzzbox.core.messages import tr
from buzzbox.languages import READER, for_reader, language_for
from buzzbox.priority import give_way
from buzzbox.tools.library import banks, editing, files, looking, pasting, shelves
from buzzbox.tools.library.shelves import Library
from buzzbox.wire.library import Errand, LibraryReply, LibraryRequest

log = logging.getLogger(__name__)

_ACTIONS: dict[str, Callable[[Library, LibraryRequest], LibraryReply]] = {
    "list": shelves.listing,
    "delete": shelves.delete,
    "restore": shelves.restore,
    "forget": shelves.forget,
    "new": editing.new,
    "copy": editing.copy,
    "open": editing.open_draft,
    "save": editing.save,
    "undo": editing.undo,
    "mend": editing.mend,
    "look": looking.look,
    "paste": pasting.paste,
    "bank": banks.describe,
    "draw": banks.draw,
}
_WITH_A_FILE = {"attach": files.attach, "download": files.download}


def answer(library: Library, line: bytes) -> LibraryReply:
    try:
        errand = msgspec.json.decode(line, type=Errand)
        READER.set(language_for(errand.language))
        request = msgspec.json.decode(errand.request, type=LibraryRequest)
        if request.do in _ACTIONS:
            return _ACTIONS[request.do](library, request)
        if not errand.file:
            raise Unusable(tr("“{do}” has a route of its own", do=request.do))
        return _WITH_A_FILE[request.do](library, request, Path(errand.file))
    except (msgspec.DecodeError, RecursionError) as error:
        return LibraryReply(
            False, tr("That is no request that the library knows: {error}", error=error)
        )
    except Mendable as error:
        return LibraryReply(False, error.plain)
    except OSError as error:
        return LibraryReply(
            False,
            tr("The box could not do it: {reason}. Nothing is lost.", reason=reason_of(error)),
        )
    except Exception:
        log.exception("The library failed")
        return LibraryReply(False, tr("That did not work. Nothing is lost."))


def main() -> None:
    give_way(5)  # behind the web server too, which starts it
    replies, sys.stdout = sys.stdout.buffer, sys.stderr  # a plug-in may print
    library = Library(Home(Path(sys.argv[1])))
    for line in sys.stdin.buffer:
        replies.write(msgspec.json.encode(for_reader(answer(library, line))) + b"\n")
        replies.flush()


if __name__ == "__main__":
    main()
