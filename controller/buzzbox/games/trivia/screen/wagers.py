"""Wagers: one made aloud, and everyone's made in secret."""

import re

from pygame import FRect

from buzzbox.core.messages import layout, tr
from buzzbox.core.view import SeatTile
from buzzbox.games.trivia.rules.scenes import Slip, SlipsScene, WagerScene
from buzzbox.screen import theme
from buzzbox.screen.canvas import Canvas
from buzzbox.screen.layout import centred, grid, take_bottom, take_left, take_right, take_top
from buzzbox.screen.motion import overshoot
from buzzbox.screen.scoreboard import take_scoreboard
from buzzbox.screen.theme import HONEY, MIST, NIGHT, PAPER, RIGHT, WRONG, points, seat_colour
from buzzbox.screen.widgets import logo_mark, name_of, pill, seat_mark, take_seat_mark
from buzzbox.wire.screen import Frame

_MARKS = {"in": (HONEY, "tick"), "right": (RIGHT, "tick"), "wrong": (WRONG, "cross")}


def draw_wager(canvas: Canvas, scene: WagerScene, frame: Frame, area: FRect) -> None:
    view, entry = frame.view, frame.entry
    take_scoreboard(canvas, view, area, roomy=True)
    row = take_bottom(area, 170, 30).scale_by(0.8, 1)
    banner = area.scale_by(0.8, 0.92)
    canvas.card(banner, HONEY, 48)
    inside = banner.inflate(-120, -60)
    called = tr("{category} for {value}", category=scene.category, value=points(scene.value))
    canvas.fitted(called, take_bottom(inside, inside.height * 0.25), 56, NIGHT, "centre")
    marks = take_top(inside, inside.height * 0.32)
    # One mark splits into two, once the wipe has shown it.
    apart = 72 * overshoot(canvas.motion.progress("wager", 0.35, delay=0.45))
    for side in (-1, 1):
        logo_mark(canvas, (marks.centerx + side * apart, marks.centery), 124, theme.ROWS[3])
    canvas.fitted(scene.title, inside, 190, NIGHT, "centre")
    field = take_right(row, 400, theme.GROUP_GAP)
    canvas.panel(field, HONEY, 4, 28)
    typed = entry.typed if entry else ""
    canvas.one_line(typed or "?", field.inflate(-48, 0), 124, HONEY if typed else MIST, "centre")
    canvas.card(row, seat_colour(scene.seat), 28)
    inside = FRect(row.x + 32, row.y + 10, row.width - 60, row.height - 36)
    take_seat_mark(canvas, scene.seat, inside, 100, lit=True)
    limits = tr("Wager {low} to {high}", low=points(scene.low), high=points(scene.high))
    canvas.fitted(limits, take_bottom(inside, 52), 44, NIGHT, bold=False)
    canvas.fitted(name_of(view, scene.seat), inside, 72, NIGHT)


def draw_slips(canvas: Canvas, scene: SlipsScene, frame: Frame, area: FRect) -> None:
    view, entry = frame.view, frame.entry
    count = len(scene.slips)
    take_top(area, 24)
    card = take_top(area, 300 if count <= 8 else 220, 30)
    canvas.card(card)
    pill(canvas, scene.label, card.midtop, HONEY, "centre", widest=card.width - 80)
    canvas.fitted(
        scene.text, card.inflate(-96, -56), 130 if len(scene.text) < 50 else 64, NIGHT, "centre"
    )
    columns = 2 if count <= 6 else 3 if count <= 9 else 4
    cells = centred(grid(area, count, columns, 16, tallest=210), area)
    keyed = entry.chosen[0] if entry and entry.chosen else None
    for slip, cell in zip(scene.slips, cells, strict=True):
        if slip.mark == "up" or slip.seat == keyed:
            canvas.glow(cell, seat_colour(slip.seat))
    for slip, cell in zip(scene.slips, cells, strict=True):
        seat, lit = view.seats[slip.seat - 1], slip.mark == "up" or slip.seat == keyed
        running = points(canvas.motion.count(("score", slip.seat), seat.score))
        # A steady width, so that the name is not fitted anew at each step of a running score.
        ends = seat.score, canvas.motion.counted_from(("score", slip.seat))
        longest = re.sub(r"\d", "0", max(map(points, ends), key=len))
        canvas.steady(_slip, slip, seat, cell, lit, longest)
        canvas.steady(_score, running, cell, lit, longest)
        if slip.mark in _MARKS:  # they pop up one after another
            popped = canvas.motion.progress(("slip", slip.seat, slip.mark), 0.2, 0.04 * slip.seat)
            canvas.steady(_mark, slip.mark, cell, lit, overshoot(popped))


def _parts(cell: FRect) -> tuple[float, FRect, FRect, FRect]:
    """The size of the seat's number; its place; and the upper and lower lines beside it."""
    size = min(cell.height * 0.46, cell.width * 0.13)
    upper = FRect(cell.x + 18, cell.y + 6, cell.width - 40, cell.height - 20)
    number = take_left(upper, size, size * 0.25)
    return size, number, upper, take_bottom(upper, upper.height * 0.45)


def _take_score_place(canvas: Canvas, upper: FRect, size: float, longest: str) -> FRect:
    return take_right(upper, min(canvas.measure(longest, size * 0.85) + 2, upper.width * 0.4), 12)


def _slip(canvas: Canvas, slip: Slip, seat: SeatTile, cell: FRect, lit: bool, longest: str) -> None:
    colour, icon = _MARKS.get(slip.mark, (MIST, ""))
    size, number, upper, lower = _parts(cell)
    _ground(canvas, slip, cell, lit)
    seat_mark(canvas, slip.seat, number.center, size, lit)
    _take_score_place(canvas, upper, size, longest)
    canvas.fitted(seat.name, upper, size * 0.7, NIGHT if lit else PAPER)
    if icon:
        take_right(lower, size * 0.66, 10)
    text = layout("{}  “{}”", slip.text, slip.written) if slip.written else slip.text
    ink = NIGHT if lit else colour
    canvas.fitted(text, lower, max(30, size * 0.55), ink, bold=bool(icon or lit))


def _score(canvas: Canvas, running: str, cell: FRect, lit: bool, longest: str) -> None:
    size, _, upper, _ = _parts(cell)
    place = _take_score_place(canvas, upper, size, longest)
    canvas.one_line(running, place, size * 0.85, NIGHT if lit else PAPER, "right")


def _mark(canvas: Canvas, mark: str, cell: FRect, lit: bool, popped: float) -> None:
    (colour, icon), (size, _, _, lower) = _MARKS[mark], _parts(cell)
    centre = take_right(lower, size * 0.66).center
    canvas.disc(centre, size * 0.66 * max(0.1, popped), NIGHT if lit else colour)
    canvas.icon(icon, centre, size * 0.42, colour if lit else NIGHT)


def _ground(canvas: Canvas, slip: Slip, cell: FRect, lit: bool) -> None:
    if lit:
        canvas.card(cell, seat_colour(slip.seat), theme.TILE_RADIUS)
    elif slip.mark in _MARKS:
        canvas.small_panel(cell, _MARKS[slip.mark][0], 3)
    else:
        canvas.small_panel(cell)
