"""A short cut for text in our own alphabet, as most of it is.

SDL shapes it from the same font in a tenth of Pango's time, and can measure it without drawing it.
"""

import math
import re
from bisect import bisect
from collections import OrderedDict
from functools import lru_cache
from io import BytesIO
from itertools import accumulate
from typing import NamedTuple

import pygame.font
from pygame import SRCALPHA, Rect, Surface

from buzzbox.text.font_file import font_file

_PLAIN = re.compile(r"[\n -\[\]-~\xa0-\xac\xae-\u017e–—‘’“”…−]+")
# A line may end after a space, or after a dash or a slash that joins two words.
_PIECE = re.compile(r".+?(?: +|(?<=\w)[-–—/](?=[^\W\d])|$)")
_USUAL_EM = 0.48  # the width of an average character, spaces included
_MOST_FACES = 24  # each takes about 0.4 MB
_faces: OrderedDict[tuple[int, bool], pygame.font.Font] = OrderedDict()


class Block(NamedTuple):
    """Lines as they are set. Places count from the start of the first line's baseline."""

    ink: Rect
    runs: tuple[tuple[str, int, int], ...]  # lines or letters, each with its picture's corner


def open_font(size: int, bold: bool) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(BytesIO(font_file(bold)), max(1, size))


def is_plain(text: str) -> bool:
    return bool(_PLAIN.fullmatch(text))


@lru_cache(maxsize=256)
def length(text: str, size: int, bold: bool) -> int:
    return _face(size, bold).size(text)[0]


@lru_cache(maxsize=2)
def plain_line(text: str, size: int, bold: bool) -> tuple[Surface, Rect]:
    """Its inked part, in black, and where that lies from the start of its baseline."""
    face = _face(size, bold)
    whole = face.render(text, True, (0, 0, 0))
    ink = whole.get_bounding_rect()
    return whole.subsurface(ink), ink.move(0, -face.get_ascent())


def wrapped(text: str, size: int, bold: bool, width: float) -> list[str]:
    """A word that is wider than the room has a line to itself."""
    lines = []
    for typed_line in text.split("\n"):
        pieces = _PIECE.findall(typed_line) or [""]
        while pieces:
            count = _pieces_that_fit(pieces, size, bold, width)
            line, pieces = "".join(pieces[:count]), pieces[count:]
            lines.append(line.rstrip(" ") if pieces else line)
    return lines


def _pieces_that_fit(pieces: list[str], size: int, bold: bool, width: float) -> int:
    """At least one. Measuring is slow, so it starts from the number that is likely."""

    def fit(count: int) -> bool:
        return length("".join(pieces[:count]).rstrip(" "), size, bold) <= width

    if width == math.inf:
        return len(pieces)
    letters = width / (size * _USUAL_EM)
    count = max(1, bisect(list(accumulate(map(len, pieces))), letters))
    while count > 1 and not fit(count):
        count -= 1
    while count < len(pieces) and fit(count + 1):
        count += 1
    return count


def set_block(lines: list[str], size: int, bold: bool, pitch: float, share_left: float) -> Block:
    """`share_left` is how much of a short line's spare room goes to its left."""
    face = _face(size, bold)
    widths = [face.size(line)[0] for line in lines]
    return _block_of(
        face,
        [
            (line, round((max(widths) - width) * share_left), round(index * pitch), width)
            for index, (line, width) in enumerate(zip(lines, widths, strict=True))
        ],
    )


def set_spaced(line: str, size: int, bold: bool, spacing: int) -> Block:
    """Letter by letter, each where it would lie in the whole line, and then moved along."""
    face, letters = _face(size, bold), []
    for index, letter in enumerate(line):
        width, right = face.size(letter)[0], face.size(line[: index + 1])[0] + index * spacing
        letters.append((letter.strip(), right - width, 0, width))
    return _block_of(face, letters)


def _block_of(face: pygame.font.Font, runs: list[tuple[str, int, int, int]]) -> Block:
    """Each run is its text, its left edge, its baseline and its width."""
    placed, inks = [], []
    for text, left, baseline, width in runs:
        if glyphs := list(filter(None, face.metrics(text))):
            # Hinting can move an edge by a pixel from where the glyph's measures put it.
            bearing = max(0, glyphs[0][0] - 1)
            above, below = max(g[3] for g in glyphs) + 1, 1 - min(g[2] for g in glyphs)
            inks.append(Rect(left + bearing, baseline - above, width - bearing, above + below))
            # SDL makes its picture taller for an accent that rises above the line.
            placed.append((text, left, baseline - max(face.get_ascent(), above - 1)))
    return Block(inks[0].unionall(inks) if inks else Rect(), tuple(placed))


def block_picture(block: Block, size: int, bold: bool, colour: tuple[int, int, int]) -> Surface:
    face = _face(size, bold)
    whole = Surface((max(1, block.ink.width), max(1, block.ink.height)), SRCALPHA)
    for text, left, top in block.runs:
        whole.blit(face.render(text, True, colour), (left - block.ink.x, top - block.ink.y))
    return whole


def _face(size: int, bold: bool) -> pygame.font.Font:
    """Use it at once: it will be given another size, which is quicker than opening another."""
    key = max(1, size), bold
    if key not in _faces:
        is_full = len(_faces) >= _MOST_FACES
        if oldest := is_full and next((each for each in _faces if each[1] == bold), None):
            _faces[key] = _faces.pop(oldest)
            _faces[key].point_size = key[0]
        else:
            _faces[key] = open_font(*key)
    _faces.move_to_end(key)
    return _faces[key]
