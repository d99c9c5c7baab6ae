"""Every seat's name and score, along the foot of a scene."""

import math
from collections.abc import Callable

from msgspec.structs import replace
from pygame import FRect

from buzzbox.core.view import Badge, ScreenView, SeatTile
from buzzbox.screen import theme
from buzzbox.screen.canvas import Align, Canvas, Point
from buzzbox.screen.layout import grid, take_bottom, take_right, take_top
from buzzbox.screen.theme import FADED, NIGHT, PAPER, RIGHT, WRONG, Colour, points, seat_colour
from buzzbox.screen.widgets import pill, take_seat_mark

_TONES = {"plain": (PAPER, ""), "right": (RIGHT, "tick"), "wrong": (WRONG, "cross")}
_SHORT_NAME = 11


def take_scoreboard(canvas: Canvas, view: ScreenView, area: FRect, roomy: bool = False) -> None:
    count = len(view.seats)
    if not 0 < count <= 16:
        return
    seats = view.seats
    if view.per_point > 1:
        seats = tuple(replace(seat, score=seat.score * view.per_point) for seat in seats)
    rows = 1 if count <= 8 else 2
    long_names = max([len(seat.name) for seat in seats]) > _SHORT_NAME
    stacked = count > 4  # whatever the scores, so that the strip keeps its shape all game
    podium = 4 < count <= 6 and not long_names
    if podium:
        height, draw = 132 if roomy else 104, _podium
    elif stacked:
        height, draw = (126 if rows == 1 else 109) if long_names else 88, _stacked
    else:
        height, draw = 118 if roomy else 78, _one_line
    strip = take_bottom(area, rows * height + (rows - 1) * theme.GAP, 16 if stacked else 34)
    scores = tuple([canvas.motion.count(("score", seat.number), seat.score) for seat in seats])
    canvas.steady(_tiles, seats, scores, view.floor, strip, rows, draw, roomy and not stacked)


def _tiles(
    canvas: Canvas,
    seats: tuple[SeatTile, ...],
    scores: tuple[float, ...],
    floor: tuple[int, ...],
    strip: FRect,
    rows: int,
    draw: Callable[[Canvas, SeatTile, FRect, float], None],
    underlined: bool,
) -> None:
    count = len(seats)
    cells = grid(strip, count, math.ceil(count / rows), theme.GAP if count > 4 else theme.GROUP_GAP)
    for seat, cell in zip(seats, cells, strict=True):
        if seat.badge.up:
            canvas.glow(cell, seat_colour(seat.number))
    for seat, cell, shown in zip(seats, cells, scores, strict=True):
        canvas.steady(_ground, seat, cell, seat.number in floor, underlined)
        canvas.steady(draw, seat, cell, shown)


def _ground(canvas: Canvas, seat: SeatTile, cell: FRect, has_floor: bool, underlined: bool) -> None:
    colour = seat_colour(seat.number)
    if seat.badge.up:
        canvas.keycap(cell, colour, lip=6)
    elif has_floor:
        canvas.small_panel(cell, colour, 4)
    else:
        canvas.small_panel(cell)
        if underlined and not seat.badge.out:
            canvas.box(FRect(cell.x + 24, cell.bottom - 6, cell.width - 48, 6), colour, 3)


def _one_line(canvas: Canvas, seat: SeatTile, cell: FRect, shown: float) -> None:
    badge, inside = seat.badge, cell.inflate(-36, -10)
    size = min(cell.height * 0.66, cell.width * 0.17, 70)
    take_seat_mark(canvas, seat.number, inside, size, badge.up, badge.out)
    score_size = min(cell.height * 0.74, cell.width * 0.22)
    width = min(canvas.measure(points(seat.score), score_size) * 1.04, inside.width * 0.5)
    _score(canvas, seat, shown, take_right(inside, width, 10), score_size)
    canvas.fitted(seat.name, inside, min(48, size * 0.78), _ink(badge))
    if badge.text:
        colour, icon = _TONES[badge.tone]
        pill(
            canvas, badge.text, (cell.x + 16, cell.y - 9), FADED if badge.out else colour, icon=icon
        )


def _podium(canvas: Canvas, seat: SeatTile, cell: FRect, shown: float) -> None:
    badge, inside = seat.badge, cell.inflate(-24, -12)
    top = take_top(inside, 42)
    take_seat_mark(canvas, seat.number, top, 40, badge.up, badge.out)
    canvas.one_line(seat.name, top, 36, _ink(badge))
    _sign(canvas, badge, (inside.x + 20, inside.centery))
    _score(canvas, seat, shown, inside.inflate(-76, 0), inside.height * 1.02, "centre")


def _stacked(canvas: Canvas, seat: SeatTile, cell: FRect, shown: float) -> None:
    spare = 6 * (cell.height > 120)
    badge, inside = seat.badge, cell.inflate(-20 - spare, -6 - 2 * spare)
    top = take_top(inside, 44, spare)
    take_seat_mark(canvas, seat.number, top, 42, badge.up, badge.out)
    if badge.text:
        _sign(canvas, badge, take_right(top, 26, 2).center)
    _score(canvas, seat, shown, top.inflate(0, 6).move(0, -7 if spare else -2), 48, "left")
    canvas.fitted(seat.name, inside.inflate(0, 2).move(0, -3), 30, _ink(badge))


def _sign(canvas: Canvas, badge: Badge, at: Point) -> None:
    """For a tile that is too narrow for a badge's words."""
    if badge.text:
        colour, icon = _TONES[badge.tone]
        sign = icon or ("pointer" if badge.up else "cross" if badge.out else "-")
        canvas.icon(sign, at, 26, colour if icon else _ink(badge))


def _score(
    canvas: Canvas, seat: SeatTile, shown: float, area: FRect, size: float, align: Align = "right"
) -> None:
    ink = _ink(seat.badge)
    canvas.one_line(points(shown), area, size, WRONG if shown < 0 and ink == PAPER else ink, align)


def _ink(badge: Badge) -> Colour:
    return NIGHT if badge.up else FADED if badge.out else PAPER
