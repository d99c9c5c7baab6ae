"""The stage behind everything: a spotlight, the theme's pattern, and the game's own marks."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

import pygame
from pygame import SRCALPHA, Surface

from buzzbox.screen import sprites
from buzzbox.themes.colours import Colour, as_bright_as, mix
from buzzbox.themes.palette import Palette
from buzzbox.wire.theme import Pattern

_GRID = 32, 18
_CENTRE = 0.5, 0.56
_GOLDEN = (math.sqrt(5) - 1) / 2  # its multiples scatter evenly


@dataclass(frozen=True)
class Scenery:
    palette: Palette
    tint: Colour | None = None
    icon: str = ""
    pinstripes: bool = False


class Backdrop:
    """Its surfaces are used again for each scenery, since fresh memory is slow to fill."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._surface, self._marks = Surface(size, depth=32), Surface(size, SRCALPHA)
        self.scenery: Scenery | None = None
        self._drawn: Scenery | None = None

    def made(self) -> Surface:
        """No part is brighter or darker than the palette's grounds, so text keeps its contrast."""
        if self.scenery and self.scenery != self._drawn:
            self._draw(self.scenery)
            self._drawn = self.scenery
        return self._surface

    def _draw(self, scenery: Scenery) -> None:
        surface, marks = self._surface, self._marks
        palette, pattern = scenery.palette, scenery.palette.theme.pattern
        if pattern == "plain":  # a weak projector needs all the contrast that there is
            surface.fill(palette.background)
            return
        glow, small = _spotlight(palette, scenery.tint)
        pygame.transform.smoothscale(small, surface.size, surface)
        marks.fill(0)
        (_pinstripes if scenery.pinstripes else _PATTERNS[pattern])(marks, glow)
        if scenery.icon:
            _icons(marks, sprites.icon(scenery.icon, surface.height // 12, glow))
        surface.blit(marks)


@lru_cache(maxsize=16)
def _spotlight(palette: Palette, tint: Colour | None) -> tuple[Colour, Surface]:
    """The colour of its middle, and a small picture of it."""
    glow = palette.glow
    if tint:
        glow = as_bright_as(mix(glow, as_bright_as(tint, glow), 0.5), glow)
    small = Surface(_GRID, depth=32)
    small.fill(palette.background)
    for veil, colour in zip(_veils(), (glow, palette.well), strict=True):
        coloured = veil.copy()
        coloured.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
        small.blit(coloured)
    return glow, small


@cache
def _veils() -> tuple[Surface, Surface]:
    """In black, how much each place has of the glow, and then of the dark around it."""
    lit, dark = Surface(_GRID, SRCALPHA), Surface(_GRID, SRCALPHA)
    for x in range(_GRID[0]):
        for y in range(_GRID[1]):
            far = math.hypot((x / _GRID[0] - _CENTRE[0]) * 1.3, y / _GRID[1] - _CENTRE[1])
            lit.set_at((x, y), (0, 0, 0, round(230 * math.exp(-((far / 0.45) ** 2)))))
            dark.set_at((x, y), (0, 0, 0, round(255 * min(1, max(0, (far - 0.48) * 2.1)))))
    return lit, dark


def _ripples(marks: Surface, colour: Colour) -> None:
    step, centre = marks.height // 14, (marks.width * _CENTRE[0], marks.height * _CENTRE[1])
    for radius in range(step, marks.width * 3 // 5, step):
        pygame.draw.circle(marks, (*colour, 50), centre, radius, step * 2 // 5)


def _pinstripes(marks: Surface, colour: Colour) -> None:
    for x in range(0, marks.width, marks.height // 22):
        marks.fill((*colour, 150), (x, 0, max(1, marks.height // 540), marks.height))


def _bubbles(marks: Surface, colour: Colour) -> None:
    """Smooth circles are slow to draw, so each size is drawn once and then copied."""
    for size in range(7):
        radius = round(marks.height * (2 + size) / 90)
        bubble = sprites.clear_surface(2 * radius + 3, 2 * radius + 3, colour)
        pygame.draw.aacircle(bubble, (*colour, 210), (radius + 1,) * 2, radius)
        for number in range(size, 46, 7):
            centre = marks.width * (number * _GOLDEN % 1), marks.height * number / 45
            marks.blit(bubble, bubble.get_rect(center=centre), None, pygame.BLEND_RGBA_MAX)


def _bricks(marks: Surface, colour: Colour) -> None:
    tall = marks.height // 15
    for row in range(16):
        for column, x in enumerate(range(-tall * (row % 2), marks.width, tall * 2)):
            brick = pygame.Rect(x, row * tall, tall * 2, tall).inflate(-tall / 9, -tall / 9)
            marks.fill((*colour, 26 + (row * 7 + column * 13) % 5 * 14), brick)


def _grid(marks: Surface, colour: Colour) -> None:
    """A floor that runs away to the horizon."""
    width, height = marks.size
    horizon, pen = height * 0.45, max(1, height // 300)
    for line in range(-14, 15):
        far, near = (width / 2 + line * width / 28, horizon), (width * (0.5 + line / 7), height)
        pygame.draw.line(marks, colour, far, near, pen)
    for line in range(9):
        marks.fill(colour, (0, horizon + (height - horizon) * (line / 8.2) ** 2, width, pen))


def _icons(marks: Surface, icon: Surface) -> None:
    """Down both sides, where nothing else is drawn."""
    for row in range(6):
        for side in (0, 1):
            centre = marks.width * (0.024 + 0.952 * side), marks.height * (row + 0.3 + side / 2) / 6
            marks.blit(icon, icon.get_rect(center=centre))


_PATTERNS: dict[Pattern, Callable[[Surface, Colour], None]] = {
    "ripples": _ripples,
    "bubbles": _bubbles,
    "bricks": _bricks,
    "grid": _grid,
}
