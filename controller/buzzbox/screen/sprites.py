"""Small smooth-edged pictures, each made once and kept while there is room. Sizes are in pixels."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

import pygame
from pygame import SRCALPHA, Rect, Surface

from buzzbox.screen.theme import WHITE, Colour, lip_of, mix
from buzzbox.text.paragraph import Paragraph, picture

_Arguments = ParamSpec("_Arguments")
_MOST_BYTES = 12_000_000
_OVERSAMPLE = 4


class _Store:
    def __init__(self) -> None:
        self._sprites: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes = 0

    def __call__(self, make: Callable[_Arguments, Surface]) -> Callable[_Arguments, Surface]:
        @wraps(make)
        def fetch(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Surface:
            key = make, args
            if (sprite := self._sprites.get(key)) is not None:
                self._sprites.move_to_end(key)
                return sprite
            sprite = self._sprites[key] = make(*args, **kwargs)
            self._bytes += sprite.get_pitch() * sprite.height
            while self._bytes > _MOST_BYTES:
                _, oldest = self._sprites.popitem(last=False)
                self._bytes -= oldest.get_pitch() * oldest.height
            return sprite

        return fetch


kept = _Store()


def clear_surface(width: int, height: int, colour: Colour) -> Surface:
    """Transparent, but of this colour, so that soft edges do not blend towards black."""
    surface = Surface((max(1, width), max(1, height)), SRCALPHA)
    surface.fill((*colour, 0))
    return surface


@kept
def disc(diameter: int, colour: Colour) -> Surface:
    if diameter > 96:
        surface = clear_surface(diameter, diameter, colour)
        pygame.draw.aacircle(surface, colour, (diameter // 2,) * 2, diameter // 2 - 1)
        return surface
    big = clear_surface(diameter * _OVERSAMPLE, diameter * _OVERSAMPLE, colour)
    pygame.draw.circle(big, colour, big.get_rect().center, big.width / 2)
    return pygame.transform.smoothscale(big, (max(1, diameter),) * 2)


@kept
def corner(radius: int, colour: Colour, right: int, bottom: int) -> Surface:
    surface = pygame.transform.flip(_white_corner(radius), bool(right), bool(bottom))
    surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return surface


@kept
def _white_corner(radius: int) -> Surface:
    """The top left one. A box that grows or fades needs new corners in every frame."""
    side = radius * (_OVERSAMPLE if radius < 100 else 2)
    big = clear_surface(side, side, WHITE)
    pygame.draw.circle(big, WHITE, (side, side), side)
    return pygame.transform.smoothscale(big, (radius, radius))


@kept
def keycap(
    width: int, height: int, colour: Colour, radius: int, lip: int, rim: tuple[int, Colour] | None
) -> Surface:
    """A tile that stands on a darker lip. A rim is a thickness, and a colour for the lip too."""
    inset, dark = rim or (0, lip_of(colour))
    surface = clear_surface(width, height, dark)
    if lip:
        base = Surface((width, height if rim else min(height, 2 * radius + lip)), SRCALPHA)
        base.fill(dark)
        surface.blit(_rounded(base, radius), (0, height - base.height))
    face = Surface((max(1, width - 2 * inset), max(1, height - lip - inset)), SRCALPHA)
    face.fill(colour)
    if lip:
        face.fill(mix(colour, WHITE, 0.25), (0, 0, width, max(1, lip // 4)))
    surface.blit(_rounded(face, max(0, radius - inset)), (inset, inset))
    return surface


@kept
def panel(
    width: int, height: int, edge: Colour, colour: Colour, radius: int, thickness: int
) -> Surface:
    surface = Surface((width, height), SRCALPHA)
    surface.fill(edge)
    face = Surface((max(1, width - 2 * thickness), max(1, height - 2 * thickness)), SRCALPHA)
    face.fill(colour)
    surface.blit(_rounded(face, max(0, radius - thickness)), (thickness, thickness))
    return _rounded(surface, radius)


@kept
def _halo(reach: int, colour: Colour) -> Surface:
    """The glow round a small square. It is blurred small and stretched, which is cheap."""
    small = clear_surface(25, 25, colour)
    small.fill((*colour, 130), (6, 6, 13, 13))
    blurred = pygame.transform.box_blur(pygame.transform.box_blur(small, 3), 2)
    return pygame.transform.smoothscale(blurred, (4 * reach + 1,) * 2)


@kept
def glow_piece(
    reach: int, colour: Colour, column: int, row: int, width: int, height: int
) -> Surface:
    """One of a glow's three by three pieces, at this size."""
    starts, lengths = (0, 2 * reach, 2 * reach + 1), (2 * reach, 1, 2 * reach)
    piece = _halo(reach, colour).subsurface(
        starts[column], starts[row], lengths[column], lengths[row]
    )
    return pygame.transform.scale(piece, (width, height))


@kept
def lettering(paragraph: Paragraph, colour: Colour) -> Surface:
    return picture(paragraph, colour)


@kept
def ring(diameter: int, thickness: int, colour: Colour) -> Surface:
    surface = clear_surface(diameter, diameter, colour)
    pygame.draw.aacircle(
        surface, colour, (diameter // 2,) * 2, diameter // 2 - 1, max(1, thickness)
    )
    return surface


def arc(diameter: int, thickness: int, colour: Colour, share: float) -> Surface:
    """Part of a ring, clockwise from the top, with round ends."""
    surface, centre = ring(diameter, thickness, colour).copy(), diameter // 2

    def around(turn: float, radius: float) -> tuple[float, float]:
        return centre + radius * math.sin(turn * math.tau), centre - radius * math.cos(
            turn * math.tau
        )

    wedge = [around(share + (1 - share) * step / 8, diameter) for step in range(9)]
    pygame.draw.polygon(surface, (*colour, 0), [(centre, centre), *wedge])
    cap = disc(thickness, colour)
    for turn in (0, share):
        x, y = around(turn, centre - 1 - thickness / 2)
        surface.blit(cap, (round(x - thickness / 2 + 0.5), round(y - thickness / 2 + 0.5)))
    return surface


def arc_quarters(
    diameter: int, thickness: int, colour: Colour, share: float
) -> list[tuple[Surface, Rect]]:
    """An `arc` in pieces. Only those that its end touches are new, and so have to be repainted."""
    moving, reach = arc(diameter, thickness, colour, share), (diameter - thickness) / 2
    end = Rect(0, 0, thickness + 6, thickness + 6)
    end.center = pygame.Vector2(0, -reach).rotate(360 * share) + (diameter / 2,) * 2
    pieces = []
    for number in range(4):
        place = _quarter(diameter, number)
        if place.colliderect(end):
            pieces.append((moving.subsurface(place), place))
        elif number < 4 * share or number == 3:
            pieces.append((_still_quarter(diameter, thickness, colour, number), place))
    return pieces


def _quarter(diameter: int, number: int) -> Rect:
    """They count clockwise from the top."""
    half = diameter // 2
    return Rect(half * (number < 2), half * (number in (1, 2)), half, half)


@kept
def _still_quarter(diameter: int, thickness: int, colour: Colour, number: int) -> Surface:
    """The first three are full. The last has only the round start that reaches back into it."""
    whole = arc(diameter, thickness, colour, 0.5 if number == 3 else 0.9)
    return whole.subsurface(_quarter(diameter, number)).copy()


def _bow(radius: float, spread: float, side: int) -> list[tuple[float, float]]:
    angles = (spread * step / 6 for step in range(-6, 7))
    return [(side * radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


# Each icon is its pen's width and its strokes, in a square from -1 to 1.
_ICONS: dict[str, tuple[float, list[list[tuple[float, float]]]]] = {
    "tick": (0.34, [[(-0.7, 0.05), (-0.22, 0.55), (0.72, -0.5)]]),
    "cross": (0.34, [[(-0.6, -0.6), (0.6, 0.6)], [(-0.6, 0.6), (0.6, -0.6)]]),
    "+": (0.28, [[(-0.75, 0), (0.75, 0)], [(0, -0.75), (0, 0.75)]]),
    "-": (0.28, [[(-0.75, 0), (0.75, 0)]]),
    ".": (0.55, [[(0, 0.35), (0, 0.35)]]),
    "*": (0.26, [[(0, -0.8), (0, 0.8)], [(-0.7, -0.4), (0.7, 0.4)], [(-0.7, 0.4), (0.7, -0.4)]]),
    "pointer": (0.34, [[(-0.3, -0.62), (0.35, 0), (-0.3, 0.62)]]),
    "pointer back": (0.34, [[(0.3, -0.62), (-0.35, 0), (0.3, 0.62)]]),
    # Filled shapes, each drawn with a pen so thick that it covers the middle.
    "triangle": (0.62, [[(0, -0.5), (0.56, 0.48), (-0.56, 0.48), (0, -0.5), (0, 0.3)]]),
    "diamond": (0.6, [[(0, -0.62), (0.62, 0), (0, 0.62), (-0.62, 0), (0, -0.62), (0, 0.5)]]),
    "circle": (1.64, [[(0, 0), (0, 0)]]),
    "square": (
        0.4,
        [[(-0.56, y), (0.56, y)] for y in (-0.56, -0.2, 0.2, 0.56)]
        + [[(x, -0.56), (x, 0.56)] for x in (-0.56, 0.56)],
    ),
    "plus": (0.56, [[(-0.6, 0), (0.6, 0)], [(0, -0.6), (0, 0.6)]]),
    "bar": (0.7, [[(-0.55, 0), (0.55, 0)]]),
    "star": (
        0.3,
        [
            [
                (0.8 * math.sin(n * math.tau * 0.4), -0.8 * math.cos(n * math.tau * 0.4))
                for n in range(6)
            ],
            [(0, -0.1), (0, 0.1)],
            [(-0.1, 0), (0.1, 0)],
        ],
    ),
    "chart": (0.34, [[(-0.7, y), (x, y)] for x, y in ((0.7, -0.55), (0.2, 0), (-0.25, 0.55))]),
    "question": (
        0.28,
        [
            [(0.42 * math.sin(n / 2), -0.36 - 0.42 * math.cos(n / 2)) for n in range(-3, 6)]
            + [(0, 0.14), (0, 0.3)],
            [(0, 0.76), (0, 0.76)],
        ],
    ),
    "waves": (
        0.14,
        [_bow(r, s, side) for r, s in ((0.62, 0.68), (0.91, 0.62)) for side in (-1, 1)],
    ),
    "ripples": (
        0.075,
        [_bow(r, s, side) for r, s in ((0.74, 0.56), (0.95, 0.56)) for side in (-1, 1)],
    ),
}


@kept
def icon(name: str, size: int, colour: Colour) -> Surface:
    surface = _black_icon(name, size).copy()
    surface.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return surface


@kept
def _black_icon(name: str, size: int) -> Surface:
    """Drawing it is slow, and a scene may want it in many colours."""
    colour = 0, 0, 0
    pen, strokes = _ICONS[name]
    half = size * (_OVERSAMPLE if size < 100 else 2) // 2
    big = clear_surface(2 * half, 2 * half, colour)
    for stroke in strokes:
        points = [pygame.Vector2(x + 1, y + 1) * half for x, y in stroke]
        for start, end in zip(points, points[1:], strict=False):  # noqa: RUF007
            across = (end - start).rotate(90)
            if across:
                across.scale_to_length(pen * half / 2 - 0.5)
                pygame.draw.polygon(
                    big, colour, [start + across, end + across, end - across, start - across]
                )
        for point in points:
            pygame.draw.circle(big, colour, point, pen * half / 2)
    return pygame.transform.smoothscale(big, (max(1, size),) * 2)


def _rounded(surface: Surface, radius: int) -> Surface:
    radius = min(radius, surface.width // 2, surface.height // 2)
    for right in (0, 1) if radius else ():
        for bottom in (0, 1):
            at = right * (surface.width - radius), bottom * (surface.height - radius)
            surface.blit(corner(radius, WHITE, right, bottom), at, None, pygame.BLEND_RGBA_MULT)
    return surface
