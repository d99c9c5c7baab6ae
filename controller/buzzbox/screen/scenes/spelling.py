"""The table from which a password is keyed in digits."""

from pygame import FRect

from buzzbox.core.messages import tr
from buzzbox.core.scenes import SpellingScene
from buzzbox.screen.canvas import Canvas
from buzzbox.screen.layout import grid, take_left, take_right, take_top
from buzzbox.screen.theme import CHIP_RADIUS, HONEY, NIGHT, PAPER


def draw(canvas: Canvas, scene: SpellingScene, area: FRect) -> None:
    top = take_top(area, 96, 16)
    field = take_right(top, top.width * 0.5, 30)
    canvas.fitted(scene.title, top, 56)
    canvas.box(field, NIGHT, 24)
    canvas.keep_private(field)
    canvas.one_line(scene.typed, field.inflate(-50, 0), 60, HONEY, "centre")
    canvas.steady(_codes, scene.characters, area)


def _codes(canvas: Canvas, characters: str, area: FRect) -> None:
    cells = grid(area, len(characters), 10, 8)
    for number, (character, cell) in enumerate(zip(characters, cells, strict=True)):
        canvas.small_panel(cell, radius=CHIP_RADIUS)
        inside = cell.inflate(-24, -4)
        canvas.one_line(f"{number:02}", take_left(inside, 44, 6), 32, HONEY)
        canvas.one_line(
            tr("space", context="the character") if character == " " else character,
            inside,
            46,
            PAPER,
            "centre",
        )
