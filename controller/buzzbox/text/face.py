"""What the fonts on this system can draw. Sizes are pixels to the em."""

import re
from functools import cache, lru_cache

import pygame.font
import regex

from buzzbox.core.names import reads_right_to_left as reads_right_to_left
from buzzbox.text.markup import has_emoji
from buzzbox.text.paragraph import Paragraph, extent
from buzzbox.text.plain_text import open_font

_UNSEEN = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\p{M}]")
_EAST_ASIAN = regex.compile(r"[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}\p{Bopomofo}\u3000-\u303f]")
_EMOJI = re.compile("[\u200d\u2600-\u27bf\u2b50\ufe0f\U0001f000-\U0001faff]")


@lru_cache(maxsize=24)  # each takes about 0.4 MB
def font(size: int, bold: bool = True) -> pygame.font.Font:
    """FiraGO alone."""
    return open_font(size, bold)


@cache
def has_glyph(character: str) -> bool:
    """For a character that no font has, Pango draws a box with its number in it."""
    if character.isascii():
        return character.isprintable() or character.isspace()
    if _UNSEEN.match(character):
        return True
    unassigned = "\u0378" if character <= "\uffff" else "\U000dfffd"
    box, drawn = (extent(Paragraph(text, 100)).ink.size for text in (unassigned, character))
    return drawn != box


def package_for(character: str) -> str:
    """The Debian package that is most likely to have it."""
    if has_emoji(character):
        return "fonts-noto-color-emoji"
    return "fonts-noto-cjk" if _EAST_ASIAN.match(character) else "fonts-noto-core"


def width(text: str, size: int, bold: bool = True) -> int:
    return extent(Paragraph(text, size, bold)).ink.width


def without_emoji(text: str) -> str:
    """For a program that draws with `font` itself, which would make a box of each."""
    return _EMOJI.sub(lambda found: found[0] * (font(20).metrics(found[0]) != [None]), text)
