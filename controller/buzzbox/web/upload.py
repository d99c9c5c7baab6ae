"""A pack sent from the host's page: one file, or a form with its pictures and sounds too."""

import asyncio
import re
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from aiohttp import BodyPartReader, web
from aiohttp.http import HttpProcessingError

from buzzbox.core.errors import Unusable
from buzzbox.core.pack import media_kind
from buzzbox.core.wire import IMPORTER_ARGUMENTS

_LARGEST, _MOST_FILES, _CHUNK = 200_000_000, 200, 1 << 16
_TOO_BIG = "It is over 200 MB or 200 files; split it up"


async def add_pack(request: web.Request) -> tuple[bool, str]:
    """Whether it was added, and the importer's report."""
    try:
        with TemporaryDirectory() as folder:
            packs = [name for name in await _store(request, Path(folder)) if not media_kind(name)]
            if len(packs) != 1:
                raise Unusable("Choose one spreadsheet or pack, with any pictures and sounds")
            importer = await asyncio.create_subprocess_exec(
                *(sys.executable, *IMPORTER_ARGUMENTS, *packs),
                cwd=folder,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.PIPE,
            )
            report, complaint = await importer.communicate()
    except Unusable as error:
        return False, str(error)
    except (ValueError, HttpProcessingError):
        return False, "The upload was cut short or garbled; try again"
    except OSError as error:
        return False, f"The box could not store it: {error.strerror}"
    return not importer.returncode, (complaint if importer.returncode else report).decode()


async def _store(request: web.Request, folder: Path) -> list[str]:
    names: list[str] = []
    room = _LARGEST
    if (request.content_length or 0) > room:
        raise Unusable(_TOO_BIG)
    async for given, read in _files(request):
        names.append(re.sub(r"[/\\:\x00-\x1f]", "-", given)[-100:].strip(". -") or "pack")
        with (folder / names[-1]).open("wb") as file:
            while room >= 0 and (chunk := await read()):
                room -= file.write(chunk)
        if room < 0 or len(names) > _MOST_FILES:
            raise Unusable(_TOO_BIG)
    return names


async def _files(request: web.Request) -> AsyncIterator[tuple[str, Callable[[], Awaitable[bytes]]]]:
    if request.content_type != "multipart/form-data":
        yield request.query.get("name", ""), request.content.readany
        return
    async for part in await request.multipart():
        if isinstance(part, BodyPartReader) and part.filename:
            yield unquote(part.filename), partial(part.read_chunk, _CHUNK)
