"""A paragraph as the engine sets it: how much room it takes, and its picture. Sizes are pixels.

libvips gives only a picture of the text. To learn where a formula or a marked part has come to
lie, we have it struck through in a colour of its own, and look for that colour.
"""

import math
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

import pygame
from pygame import Rect, Surface

from buzzbox.text import markup, plain_text
from buzzbox.text.engine import Rendering, render
from buzzbox.text.formula import Formula

Colour = tuple[int, int, int]
Align = Literal["left", "centre", "right"]

SHARE_LEFT: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}  # of the spare room
LEADING, _TALL_LEADING = 1.16, 1.36
HALF_CAPITAL = 0.345  # of the size: a line is centred on its capitals
_STRIKE = 0.3  # how far above the baseline FiraGO is struck through
_SPACING = 0.08  # of the size, between spaced letters
_WIDEST_EM = 1.2  # no plain character is wider
_SHORT_LINE = 120  # characters; such a line is measured by drawing it
_PANGO_UNITS = 1024
_MARK_COLOUR = 255, 0, 255
_MOST_FORMULAS = 60


@dataclass(frozen=True)
class Paragraph:
    text: str
    size: int
    bold: bool = True
    width: int = 0  # at which it wraps; with none, it breaks only where its text does
    align: Align = "left"  # "left" is where its lines start, and so the right for Arabic
    splits_words: bool = False
    spaced: bool = False
    airy: float = 1  # times the usual distance between lines

    @property
    def pitch(self) -> float:
        return self.size * self.airy * (_TALL_LEADING if markup.is_tall(self.text) else LEADING)


@dataclass(frozen=True)
class Extent:
    """Places count from the paragraph's top left corner."""

    ink: Rect
    lines: int
    middle: float  # the height that goes at the middle of an area
    formulas: tuple[tuple[Formula, Rect], ...] = ()
    marks: tuple[Rect, ...] = ()  # a piece of baseline for each marked part, on each of its lines
    block: plain_text.Block | None = None  # if SDL has set it


@lru_cache(maxsize=4096)
def extent(paragraph: Paragraph) -> Extent:
    size, pitch = paragraph.size, paragraph.pitch
    baseline = round(pitch / 2 + size * HALF_CAPITAL)
    if _is_plain_line(paragraph):
        _, ink = plain_text.plain_line(paragraph.text, size, paragraph.bold)
        return Extent(ink.move(0, baseline), 1, pitch / 2)
    if lines := _plain_lines(paragraph):
        block = _block(paragraph, lines)
        return Extent(block.ink.move(0, baseline), len(lines), len(lines) * pitch / 2, block=block)
    drawn, formulas = _for_measuring(paragraph)
    ink = Rect(drawn[:4])
    places, marks = [], []
    if ink and len(drawn.pixels) > ink.width * ink.height:
        struck = pygame.image.frombuffer(drawn.pixels, ink.size, "RGBA")
        marks = _baselines(struck, ink, _MARK_COLOUR, (200, 10, 200), size)
        for index, formula in enumerate(formulas):
            if gaps := _baselines(struck, ink, _gap_colour(index), (8, 8, 8), size):
                places.append((formula, _place(formula, gaps[0].unionall(gaps), size)))
    ink = ink.unionall([place for _, place in places])
    if places:
        return Extent(ink, max(1, int(ink.height / pitch)), ink.centery, (*places,), (*marks,))
    count = max(1, math.ceil((ink.bottom - pitch * 0.3) / pitch))
    return Extent(ink, count, count * pitch / 2, (), (*marks,))


def picture(paragraph: Paragraph, colour: Colour) -> Surface:
    """Of just its `extent`'s ink."""
    if _is_plain_line(paragraph):
        line = plain_text.plain_line(paragraph.text, paragraph.size, paragraph.bold)[0].copy()
        line.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
        return line
    if (measured := extent(paragraph)).block:
        return plain_text.block_picture(measured.block, paragraph.size, paragraph.bold, colour)
    drawn, _ = _for_measuring(paragraph)
    has_strikes = len(drawn.pixels) > drawn.width * drawn.height
    if has_strikes or markup.has_emoji(markup.tidied(paragraph.text)):
        drawn, _ = _rendered(paragraph, colour)
    elif drawn.pixels and not measured.formulas:
        return _inked(drawn, colour)
    whole = Surface((max(1, measured.ink.width), max(1, measured.ink.height)), pygame.SRCALPHA)
    corner = pygame.Vector2(measured.ink.topleft)
    if drawn.pixels:
        whole.blit(_inked(drawn, colour), (drawn.left, drawn.top) - corner)
    for formula, place in measured.formulas:
        whole.blit(formula.picture(paragraph.size, colour, paragraph.bold), place.topleft - corner)
    return whole


def _inked(drawn: Rendering, colour: Colour) -> Surface:
    size = drawn.width, drawn.height
    if len(drawn.pixels) > drawn.width * drawn.height:
        return pygame.image.frombuffer(drawn.pixels, size, "RGBA")
    # SDL is quickest with pixels in the order of its own surfaces.
    pixels = bytearray((*reversed(colour), 0)) * len(drawn.pixels)
    pixels[3::4] = drawn.pixels
    return pygame.image.frombuffer(pixels, size, "BGRA")


def _is_plain_line(paragraph: Paragraph) -> bool:
    text, size, width = paragraph.text, paragraph.size, paragraph.width or math.inf
    if paragraph.spaced or len(text) > _SHORT_LINE or "\n" in text or not plain_text.is_plain(text):
        return False
    if text.strip() and len(text) * size * _WIDEST_EM < width:
        return True
    return 0 < plain_text.length(text, size, paragraph.bold) <= width


def _plain_lines(paragraph: Paragraph) -> list[str]:
    """There are none if it needs Pango."""
    is_spaced_block = paragraph.spaced and (paragraph.width or "\n" in paragraph.text)
    if is_spaced_block or not plain_text.is_plain(paragraph.text):
        return []
    size, bold, width = paragraph.size, paragraph.bold, paragraph.width or math.inf
    lines = plain_text.wrapped(markup.tidied(paragraph.text), size, bold, width)
    if paragraph.splits_words and any(plain_text.length(x, size, bold) > width for x in lines):
        return []
    return lines


def _block(paragraph: Paragraph, lines: list[str]) -> plain_text.Block:
    size, bold = paragraph.size, paragraph.bold
    if paragraph.spaced:
        return plain_text.set_spaced(lines[0], size, bold, round(size * _SPACING))
    return plain_text.set_block(lines, size, bold, paragraph.pitch, SHARE_LEFT[paragraph.align])


@lru_cache(maxsize=2)
def _for_measuring(paragraph: Paragraph) -> tuple[Rendering, list[Formula]]:
    """The last few are kept, since a text is usually drawn just after it has been fitted."""
    return _rendered(paragraph, None)


def _rendered(paragraph: Paragraph, colour: Colour | None) -> tuple[Rendering, list[Formula]]:
    """With no colour it is for measuring, and so has its strikes."""
    text, size, formulas = markup.tidied(paragraph.text), paragraph.size, list[Formula]()

    def gap_for(formula: Formula) -> str:
        strike = "" if colour else _strike(_gap_colour(len(formulas)))
        formulas.append(formula)
        reach = max(formula.above - HALF_CAPITAL, formula.below + HALF_CAPITAL) + 0.08
        height = round(max(paragraph.pitch, 2 * reach * size) * _PANGO_UNITS)
        spaces = "\u00a0" * math.ceil(formula.width * size / _space_width(size, paragraph.bold))
        plain = 'font_family="FiraGO" lang="en" fallback="false" letter_spacing="0"'
        return f'<span {plain} allow_breaks="false" line_height="{height}" {strike}>{spaces}</span>'

    body = markup.as_markup(text, gap_for, "" if colour else _strike(_MARK_COLOUR))
    # Letters that join one another cannot be spaced out.
    spacing = size * _SPACING if paragraph.spaced and not markup.is_tall(text) else 0
    style = (
        f'lang="{markup.language_of(text)}" insert_hyphens="false" '
        f'line_height="{round(paragraph.pitch * _PANGO_UNITS)}" '
        f'letter_spacing="{round(spacing) * _PANGO_UNITS}"'
    )
    if colour is None:
        in_colour = bool(formulas) or markup.MARK in text
    elif in_colour := markup.has_emoji(text):
        style += f' foreground="#{bytes(colour).hex()}"'
    wrap = "word-char" if paragraph.splits_words else "word"
    align = {"left": "low", "centre": "centre", "right": "high"}[paragraph.align]
    named = _font(size, paragraph.bold)
    # Ink can reach a little past the ends of a line.
    width = paragraph.width and max(1, paragraph.width - size // 20)
    drawn = _render(f"<span {style}>{body}</span>", named, width, wrap, align, in_colour)
    return drawn, formulas[:_MOST_FORMULAS]


# Most text is drawn straight after it is measured, and from the same markup.
_render = lru_cache(maxsize=2)(render)


def _font(size: int, bold: bool) -> str:
    return f"FiraGO, {'Bold ' * bold}{max(1, size)}"


@cache
def _space_width(size: int, bold: bool) -> float:
    spaces = f"<span {_strike(_MARK_COLOUR)}>{chr(0xA0) * 20}</span>"
    return max(0.25, render(spaces, _font(size, bold), 0, "word", "low", False).width / 20)


def _strike(colour: Colour) -> str:
    return f'strikethrough="true" strikethrough_color="#{bytes(colour).hex()}"'


def _gap_colour(index: int) -> Colour:
    return index % 12 * 20, 255 - index // 12 % 12 * 20, 0


def _baselines(struck: Surface, ink: Rect, colour: Colour, within: Colour, size: int) -> list[Rect]:
    strikes = pygame.mask.from_threshold(struck, colour, within).get_bounding_rects()
    # An emoji can have a speck of any colour.
    return [
        Rect(ink.x + strike.x, ink.y + strike.centery + round(size * _STRIKE), strike.width, 1)
        for strike in strikes
        if strike.width > max(size / 6, 2 * strike.height)
    ]


def _place(formula: Formula, gap: Rect, size: int) -> Rect:
    width, above, below = (round(n * size) for n in (formula.width, formula.above, formula.below))
    return Rect(gap.centerx - width // 2, gap.y - above, width, above + below)
