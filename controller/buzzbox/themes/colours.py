"""Sums on colours. Contrast is as WCAG 2 defines it."""

import colorsys
from collections.abc import Sequence
from functools import lru_cache

Colour = tuple[int, int, int]

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
LEAST_CONTRAST = 4.5
_STEPS = 100
_LINEAR = [
    level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
    for level in (byte / 255 for byte in range(256))
]


def rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


def code_of(colour: Colour) -> str:
    return bytes(colour).hex()


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def luminance(colour: Colour) -> float:
    red, green, blue = colour
    return 0.2126 * _LINEAR[red] + 0.7152 * _LINEAR[green] + 0.0722 * _LINEAR[blue]


def contrast(one: Colour, other: Colour) -> float:
    dimmer, brighter = sorted((luminance(one), luminance(other)))
    return (brighter + 0.05) / (dimmer + 0.05)


def lightened(colour: Colour, by: float) -> Colour:
    """Or darkened. Unlike mixing with white or black, it keeps the colour strong."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in colour))
    parts = colorsys.hls_to_rgb(hue, min(1, max(0, lightness + by)), saturation)
    red, green, blue = (round(part * 255) for part in parts)
    return red, green, blue


def as_bright_as(colour: Colour, model: Colour) -> Colour:
    """So that whatever can be read on the model can be read on it too."""
    shades = (mix(colour, end, step / _STEPS) for end in (BLACK, WHITE) for step in range(_STEPS))
    return min(shades, key=lambda shade: abs(luminance(shade) - luminance(model)))


def readable(colour: Colour, against: Sequence[Colour], least: float = LEAST_CONTRAST) -> Colour:
    """The nearest darker or paler shade with enough contrast, or else the one with the most."""
    return _readable(colour, tuple(against), least)


@lru_cache(maxsize=256)  # a new title or logo makes a new theme, with the same colours
def _readable(colour: Colour, against: tuple[Colour, ...], least: float) -> Colour:
    def worst(shade: Colour) -> float:
        return min(contrast(shade, other) for other in against)

    shades = (lightened(colour, way * n / _STEPS) for n in range(_STEPS + 1) for way in (-1, 1))
    return next((s for s in shades if worst(s) >= least), max(BLACK, WHITE, key=worst))
