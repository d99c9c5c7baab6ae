"""Zip files (SIGame packages and spreadsheets), and the limits that they are held to."""

import re
import zipfile
from contextlib import suppress
from pathlib import PurePosixPath
from typing import IO
from urllib.parse import unquote
from xml.parsers import expat

from buzzbox.packs.importing.job import Job

LARGEST_UNPACKED = 1_000_000_000
_LARGEST_XML = 200_000_000  # it is parsed in memory
_MOST_CELLS = 20_000_000  # a sheet is loaded as a full rectangle
_CHUNK = 1 << 20
_CELL = re.compile(rb'<c r="([A-Z]{1,3})([0-9]+)"[^>/]*>')


def check_archive(job: Job, archive: zipfile.ZipFile) -> None:
    entries = archive.infolist()
    if sum(entry.file_size for entry in entries) > LARGEST_UNPACKED:
        raise job.fatal("it would unpack to over 1 GB; make a smaller one")
    for entry in entries:
        name = PurePosixPath(unquote(entry.filename).replace("\\", "/"))
        if name.is_absolute() or ".." in name.parts or re.match(r"\w:", str(name)):
            raise job.fatal(
                f"“{entry.filename[:60]}” would unpack outside its folder; use another copy"
            )
    documents = [entry for entry in entries if entry.filename.lower().endswith((".xml", ".rels"))]
    if sum(entry.file_size for entry in documents) > _LARGEST_XML:
        raise job.fatal("its text unpacks to over 200 MB; make a smaller one")
    for entry in documents:
        with archive.open(entry) as file:
            extent = _xlsx_extent(job, file)
        if entry.filename == "content.xml" and "mimetype" in archive.namelist():
            with archive.open(entry) as file:
                extent = _ods_extent(file)
        if extent > _MOST_CELLS:
            raise job.fatal("a sheet has cells very far apart; delete the stray ones")


def _xlsx_extent(job: Job, file: IO[bytes]) -> int:
    tail, columns, rows = b"", 0, 0
    while chunk := file.read(_CHUNK):
        refuse_entities(job, tail + chunk)
        for letters, row in _CELL.findall(tail + chunk):
            columns = max(columns, 26 ** (len(letters) - 1) * (letters[0] - 64))
            rows = max(rows, int(row))
        tail = chunk[-80:]
    return columns * rows


def _ods_extent(file: IO[bytes]) -> int:
    """ODS repeats empty cells out to the sheet's edge, so only those with a value count."""
    extent = row = column = widest = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal extent, row, column, widest
        if tag == "table:table":
            row = widest = 0
        elif tag == "table:table-row":
            row, column = row + int(attributes.get("table:number-rows-repeated", 1)), 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            column += int(attributes.get("table:number-columns-repeated", 1))
            if "office:value-type" in attributes:
                widest = max(widest, column)
                extent = max(extent, row * widest)

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    with suppress(expat.ExpatError):  # the spreadsheet's reader will say what is wrong
        parser.ParseFile(file)
    return extent


def refuse_entities(job: Job, xml: bytes) -> None:
    if b"<!ENTITY" in xml.replace(b"\0", b""):  # in UTF-16 too
        raise job.fatal("its XML declares entities, which no quiz needs; use another copy")
