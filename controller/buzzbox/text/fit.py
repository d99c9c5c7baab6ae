"""Picks the largest size at which a text fills no more than its box."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

import regex

from buzzbox.core.pack import ROOMS, Room, TextRole
from buzzbox.text.paragraph import LEADING as LEADING
from buzzbox.text.paragraph import Paragraph, extent

_SMALL = 0.62  # of the largest size; rather than go below it, a long word is split
_TINY = 3
_USUAL_EM = 0.58  # few lines average wider letters than this
_SAMPLE, _SAMPLE_SIZE = 300, 24  # a long text's length is judged from its start, set small


@lru_cache(maxsize=2048)
def fitted(wanted: Paragraph, height: int) -> Paragraph:
    """The paragraph, shrunk until it lies within its width and this height. Nothing is cut."""
    trial = replace(wanted, size=_first_guess(wanted, height))
    while trial.size > _TINY and not _fits(trial, height):
        too_wide = extent(trial).ink.width / wanted.width
        too_tall = extent(trial).ink.height / height if extent(trial).lines == 1 else 1
        size = min(trial.size - 1 - trial.size // 40, int(trial.size / max(1, too_wide, too_tall)))
        if too_wide > 1 and size < wanted.size * _SMALL and not trial.splits_words:
            smaller = min(trial.size, int(wanted.size * _SMALL))
            trial = replace(trial, size=max(_TINY, smaller), splits_words=True)
        else:
            trial = replace(trial, size=max(_TINY, size))
    return _balanced(_grown(trial, wanted.size, height))


def size_to_fit(text: str, width: float, height: float, largest: int, bold: bool = True) -> int:
    return fitted(Paragraph(text, largest, bold, max(1, round(width))), round(height)).size


def fits_well(text: str, role: TextRole, rooms: Mapping[TextRole, Room] = ROOMS) -> bool:
    """A role that has no room of its own is given a clue's."""
    room = rooms.get(role, ROOMS["clue"])
    return _fits(Paragraph(text, room.smallest, width=room.width), room.height)


def _fits(paragraph: Paragraph, height: int) -> bool:
    taken = extent(paragraph)
    lines_need = paragraph.size if taken.lines == 1 else taken.lines * paragraph.pitch
    return taken.ink.width <= paragraph.width and max(taken.ink.height, lines_need) <= height


def _first_guess(wanted: Paragraph, height: int) -> int:
    """From its length on one line, since each trial of a size costs a whole setting."""
    largest = max(1, min(wanted.size, height))
    if len(wanted.text) * largest < wanted.width:
        return largest
    if len(wanted.text) * largest * _USUAL_EM < wanted.width:
        taken = extent(replace(wanted, size=largest))  # if it fits, no more need be set
        if taken.lines == 1 and taken.ink.width <= wanted.width:
            return largest
    length_em, pitch_em = rough_length_em(wanted), wanted.pitch / wanted.size
    best = wanted.width / max(0.1, length_em) * 0.99
    for lines in range(2, max(2, height // _TINY)):
        by_height = height / (lines * pitch_em)
        by_width = wanted.width * lines * 0.98 / max(0.1, length_em)
        # One more line is worth it only for clearly larger letters.
        if min(by_height, by_width, largest) > best * 1.08:
            best = min(by_height, by_width)
        if by_height < best:
            break
    return max(min(_TINY, largest), min(largest, int(best)))


def rough_length_em(paragraph: Paragraph) -> float:
    """On one line. Fitting the same text afterwards need not measure it again."""
    text = paragraph.text if "\\(" in paragraph.text else paragraph.text[:_SAMPLE]
    sample = Paragraph(text.replace("\n", " "), _SAMPLE_SIZE, paragraph.bold)
    return extent(sample).ink.width / _SAMPLE_SIZE * len(paragraph.text) / max(1, len(text))


def _grown(paragraph: Paragraph, largest: int, height: int) -> Paragraph:
    """If it has taken more lines than was guessed, those may have room for larger letters."""
    lines = extent(paragraph).lines
    size = min(largest, int(paragraph.size * height / (lines * paragraph.pitch)))
    larger = replace(paragraph, size=size)
    return larger if lines > 1 and size > paragraph.size and _fits(larger, height) else paragraph


def _balanced(paragraph: Paragraph) -> Paragraph:
    """The same number of lines, more even, so that no word is left dangling."""
    taken = extent(paragraph)
    if not 1 < taken.lines <= 4 or "\n" in paragraph.text or paragraph.splits_words:
        return paragraph
    even = rough_length_em(paragraph) * paragraph.size / taken.lines
    for slack_em in (1.5, 3.5):
        if (width := math.ceil(even + slack_em * paragraph.size)) >= taken.ink.width:
            break
        narrower = extent(trial := replace(paragraph, width=width))
        no_taller = narrower.lines == taken.lines and narrower.ink.height <= taken.ink.height
        if no_taller and narrower.ink.width <= taken.ink.width:
            return trial
    return paragraph


@dataclass(frozen=True)
class Fitted:
    size: int
    lines: tuple[str, ...]


def fit(text: str, width: float, height: float, largest: int, bold: bool = True) -> Fitted:
    """For a program that draws its text line by line."""
    size = size_to_fit(text, width, height, largest, bold)
    return Fitted(size, lines_at(text, width, size, bold))


def lines_at(text: str, width: float, size: int, bold: bool) -> tuple[str, ...]:
    """Asks the engine, word by word, whether a line is still one line. It is slow."""
    lines = [""]
    for word in regex.findall(r"\n|[\p{Han}\p{Hiragana}\p{Katakana}]\p{P}* *|\S+ *", text):
        longer = Paragraph(lines[-1] + word, size, bold, max(1, round(width)))
        if word == "\n" or (lines[-1] and extent(longer).lines > 1):
            lines.append(word)
        else:
            lines[-1] += word
    return tuple(line.strip() for line in lines if line.strip())
