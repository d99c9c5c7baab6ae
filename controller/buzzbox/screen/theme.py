"""Colours and measures. Lengths are pixels of a 1920 by 1080 picture.

Each colour here stands for a part, such as a card or the words on one. The canvas puts the chosen
theme's colour in its place, so one drawing serves every theme.
"""

from functools import lru_cache

from buzzbox.core.wording import figure
from buzzbox.themes.colours import WHITE as WHITE
from buzzbox.themes.colours import Colour as Colour
from buzzbox.themes.colours import mix as mix
from buzzbox.themes.colours import readable, rgb
from buzzbox.themes.palette import RIGHT as RIGHT
from buzzbox.themes.palette import SEATS, Palette
from buzzbox.themes.palette import WRONG as WRONG

NIGHT, PANEL, OUTLINE = rgb("17081F"), rgb("2B1440"), rgb("5A3A78")
PAPER, PAPER_SHADE = rgb("FFF6E5"), rgb("E8DAC9")
MIST, HONEY = rgb("C9B5DC"), rgb("FFC53D")
FADED = rgb("9A86AE")  # the dimmest text, which is only for a panel
ROWS = tuple(map(rgb, ("5A2BB8", "7A27B0", "9C229C", "B91F7A", "C92B4E")))

WIDTH, HEIGHT = 1920, 1080
MARGIN = 0.05
GAP, GROUP_GAP, PADDING, LIP = 12, 24, 32, 8
TILE_RADIUS, CARD_RADIUS, CHIP_RADIUS = 20, 32, 11
LABEL = 28  # the smallest size that reads from the back of a room


@lru_cache(maxsize=8)
def fills_of(palette: Palette) -> dict[Colour, Colour]:
    """What each colour becomes as a shape's."""
    return {
        NIGHT: palette.well,
        PANEL: palette.panel,
        OUTLINE: palette.muted,
        PAPER: palette.card,
        PAPER_SHADE: palette.card_shade,
        HONEY: palette.highlight,
    } | dict(zip(ROWS, palette.tiles, strict=True))


@lru_cache(maxsize=8)
def inks_of(palette: Palette) -> dict[Colour, Colour]:
    """What each becomes as the colour of words, signs and lines."""
    return {
        NIGHT: palette.ink,
        OUTLINE: palette.edge,
        PAPER: palette.text,
        MIST: palette.quiet_text,
        FADED: palette.faded_text,
        HONEY: palette.highlighted_text,
        **{colour: palette.on_stage(colour) for colour in (RIGHT, WRONG)},
        **{row: palette.on_card(tile) for row, tile in zip(ROWS, palette.tiles, strict=True)},
        **{colour: readable(colour, [palette.well, palette.panel]) for colour in SEATS},
        **{seat_ink(n): palette.on_stage(colour) for n, colour in enumerate(SEATS, 1)},
    }


def seat_colour(seat: int) -> Colour:
    return SEATS[(seat - 1) % len(SEATS)]


def seat_ink(seat: int) -> Colour:
    """For words on the stage, where the seat's own colour could be dim."""
    return mix(seat_colour(seat), PAPER, 0.35)


def seat_is_square(seat: int) -> bool:
    """Later seats repeat the colours, on squares."""
    return seat > len(SEATS)


@lru_cache(maxsize=256)
def lip_of(colour: Colour) -> Colour:
    return mix(colour, (58, 16, 20), 0.3) if sum(colour) > 420 else mix(colour, NIGHT, 0.38)


@lru_cache(maxsize=256, typed=True)  # a scene asks for the same scores in every frame
def points(value: float) -> str:
    return figure(value)
