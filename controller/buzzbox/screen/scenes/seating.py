"""Seats filling up."""

from pygame import FRect

from buzzbox.core.scenes import SeatingScene
from buzzbox.core.view import ScreenView, SeatTile
from buzzbox.screen.canvas import Canvas
from buzzbox.screen.layout import centred, grid, take_top
from buzzbox.screen.motion import overshoot
from buzzbox.screen.theme import MIST, NIGHT, OUTLINE, PAPER, TILE_RADIUS, seat_colour
from buzzbox.screen.widgets import logo_mark, seat_mark, take_seat_mark


def draw(canvas: Canvas, scene: SeatingScene, view: ScreenView, area: FRect) -> None:
    canvas.fitted("Press your button to join", take_top(area, 130), 104)
    canvas.fitted(scene.advice, take_top(area, 50, 36), 38, MIST, bold=False)
    cells = centred(grid(area, scene.room_for, min(4, scene.room_for), 20, tallest=300), area)
    if scene.pressed:
        canvas.glow(cells[scene.pressed - 1], seat_colour(scene.pressed))
    for cell in cells[len(view.seats) :]:
        canvas.box(cell, NIGHT, TILE_RADIUS)
        logo_mark(canvas, cell.center, 84, OUTLINE)
    for seat, cell in zip(view.seats, cells, strict=False):
        _tile(canvas, seat, cell, scene.press_count if seat.number == scene.pressed else None)


def _tile(canvas: Canvas, seat: SeatTile, cell: FRect, press: int | None) -> None:
    lit, colour = press is not None, seat_colour(seat.number)
    if lit:
        grown = overshoot(canvas.motion.progress(("joined", press), 0.22))
        canvas.card(cell.scale_by(0.7 + 0.3 * grown), colour, TILE_RADIUS)
    else:
        canvas.panel(cell, colour, 3)
    inside = cell.inflate(-40, -24)
    if cell.height > 200:
        seat_mark(canvas, seat.number, take_top(inside, inside.height * 0.55).center, 110, lit)
        canvas.fitted(
            seat.name, inside.inflate(0, -8).move(0, -6), 64, NIGHT if lit else PAPER, "centre"
        )
    else:
        take_seat_mark(canvas, seat.number, inside, 72, lit)
        canvas.fitted(seat.name, inside, 52, NIGHT if lit else PAPER)
