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
    """It has two surfaces, the one in use and a spare, since fresh memory is slow to fill."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._in_use, self._spare = _Sheet(Surface(size, depth=32)), _Sheet(Surface(size, depth=32))
        self.scenery: Scenery | None = None

    def made(self) -> Surface:
        if self.scenery and self.scenery != self._in_use.scenery:
            self._in_use, self._spare = self._spare, self._in_use
            self._in_use.show(self.scenery)
        return self._in_use.surface

    def expect(self, scenery: Scenery) -> bool:
        """Draw it on the spare. False if there is no need, because it is the one in use."""
        self.made()
        if scenery != self.scenery:
            self._spare.show(scenery)
        return scenery != self.scenery


@dataclass
class _Sheet:
    surface: Surface
    scenery: Scenery | None = None

    def show(self, scenery: Scenery) -> None:
        if scenery != self.scenery:
            _draw(self.surface, scenery)
            self.scenery = scenery


def _draw(stage: Surface, scenery: Scenery) -> None:
    """No part is brighter or darker than the palette's grounds, so text keeps its contrast."""
    palette, pattern = scenery.palette, scenery.palette.theme.pattern
    if pattern == "plain":  # a weak projector needs all the contrast that there is
        stage.fill(palette.background)
        return
    glow, small = _spotlight(palette, scenery.tint)
    pygame.transform.smoothscale(small, stage.size, stage)
    (_pinstripes if scenery.pinstripes else _PATTERNS[pattern])(stage, glow)
    if scenery.icon:
        _icons(stage, sprites.icon(scenery.icon, stage.height // 12, glow))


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


def _ripples(stage: Surface, colour: Colour) -> None:
    """Circles cannot be drawn see-through in place, so a quarter is drawn apart and mirrored."""
    step = stage.height // 14
    x, y = math.ceil(stage.width * _CENTRE[0]), int(stage.height * _CENTRE[1])
    quarter = Surface((x, y), SRCALPHA)
    for radius in range(step, stage.width * 3 // 5, step):
        pygame.draw.circle(quarter, (*colour, 50), (x, y), radius, step * 2 // 5)
    for right in (False, True):
        for below in (False, True):
            stage.blit(pygame.transform.flip(quarter, right, below), (x * right, y * below))


def _pinstripes(stage: Surface, colour: Colour) -> None:
    stripe = _glass((max(1, stage.height // 540), stage.height), colour, 150)
    for x in range(0, stage.width, stage.height // 22):
        stage.blit(stripe, (x, 0))


def _bubbles(stage: Surface, colour: Colour) -> None:
    """Smooth circles are slow to draw, so each size is drawn once and then copied."""
    for size in range(7):
        radius = round(stage.height * (2 + size) / 90)
        bubble = sprites.clear_surface(2 * radius + 3, 2 * radius + 3, colour)
        pygame.draw.aacircle(bubble, (*colour, 210), (radius + 1,) * 2, radius)
        for number in range(size, 46, 7):
            centre = stage.width * (number * _GOLDEN % 1), stage.height * number / 45
            stage.blit(bubble, bubble.get_rect(center=centre))


def _bricks(stage: Surface, colour: Colour) -> None:
    tall = stage.height // 15
    first = pygame.Rect(0, 0, tall * 2, tall).inflate(-tall / 9, -tall / 9)
    bricks = [_glass(first.size, colour, 26 + shade * 14) for shade in range(5)]
    for row in range(16):
        for column, x in enumerate(range(-tall * (row % 2), stage.width, tall * 2)):
            stage.blit(bricks[(row * 7 + column * 13) % 5], first.move(x, row * tall))


def _glass(size: tuple[int, int], colour: Colour, opacity: int) -> Surface:
    pane = Surface(size, SRCALPHA)
    pane.fill((*colour, opacity))
    return pane


def _grid(stage: Surface, colour: Colour) -> None:
    """A floor that runs away to the horizon."""
    width, height = stage.size
    horizon, pen = height * 0.45, max(1, height // 300)
    for line in range(-14, 15):
        far, near = (width / 2 + line * width / 28, horizon), (width * (0.5 + line / 7), height)
        pygame.draw.line(stage, colour, far, near, pen)
    for line in range(9):
        stage.fill(colour, (0, horizon + (height - horizon) * (line / 8.2) ** 2, width, pen))


def _icons(stage: Surface, icon: Surface) -> None:
    """Down both sides, where nothing else is drawn."""
    for row in range(6):
        for side in (0, 1):
            centre = stage.width * (0.024 + 0.952 * side), stage.height * (row + 0.3 + side / 2) / 6
            stage.blit(icon, icon.get_rect(center=centre))


_PATTERNS: dict[Pattern, Callable[[Surface, Colour], None]] = {
    "ripples": _ripples,
    "bubbles": _bubbles,
    "bricks": _bricks,
    "grid": _grid,
}
