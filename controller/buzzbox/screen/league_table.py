"""A table of places that is any length: it turns its own pages, and rows slide to new places."""

import math
from collections.abc import Sequence

from msgspec import Struct
from pygame import FRect

from buzzbox.core.messages import tr
from buzzbox.core.view import SeatTile
from buzzbox.core.wording import ordinal
from buzzbox.screen import theme
from buzzbox.screen.canvas import Canvas
from buzzbox.screen.layout import between, grid, take_bottom, take_left, take_right, take_top
from buzzbox.screen.motion import ease_in_out
from buzzbox.screen.theme import HONEY, MIST, NIGHT, PAPER
from buzzbox.screen.widgets import take_seat_mark

PAGE_S = 7
_WAIT_S, _SLIDE_S, _NEXT_S, _TURN_S = 0.9, 0.42, 0.15, 0.8


class TableRow(Struct, frozen=True):
    seat: SeatTile
    place: int
    note: str = ""
    was_at: int | None = None  # its index before, if it is to slide from there
    marked: bool = True  # with its seat's number and colour


def draw_whole_table(
    canvas: Canvas, title: str, rows: Sequence[TableRow], area: FRect, on_phones: bool = True
) -> None:
    canvas.fitted(title, take_top(area, 104, 14), 88, PAPER, "centre")
    columns = 1 if len(rows) <= 7 else 2 if len(rows) <= 48 else 3
    area = area.scale_by(0.72 if columns == 1 else 1, 1)
    draw_table(canvas, rows, area, columns, 8 + 2 * (columns == 3), on_phones, title)


def draw_table(
    canvas: Canvas,
    rows: Sequence[TableRow],
    area: FRect,
    columns: int,
    lines: int,
    on_phones: bool = True,
    title: str = "",
) -> None:
    """`title` only tells it from the table before it, so that each starts at its first page."""
    per_page = columns * lines
    pages = max(1, math.ceil(len(rows) / per_page))
    age_s = 0 if canvas.motion.settled or pages == 1 else canvas.motion.age(("table", title))
    page = int(age_s / PAGE_S) % pages
    if pages > 1:
        canvas.motion.redraw_in(PAGE_S - age_s % PAGE_S)
        foot = take_bottom(area, 36, 6)
        words = (
            tr("Page {number} of {total}.", number=page + 1, total=pages)
            + (" " + tr("Your own place is on your phone.")) * on_phones
        )
        canvas.one_line(words, foot, theme.LABEL, MIST, "centre")
    count = per_page if pages > 1 else len(rows)
    cells = grid(area, count, columns, 10, tallest=120, downwards=True)
    if age_s < PAGE_S:
        _overtake(canvas, rows[:per_page], cells)
        return
    # A page turns a row at a time.
    turned = canvas.motion.progress(("page", age_s // PAGE_S), _TURN_S) * count
    for index, cell in enumerate(cells):
        number = (page if index < turned else (page - 1) % pages) * per_page + index
        if number < len(rows):
            canvas.steady(_row, rows[number], cell)


def _overtake(canvas: Canvas, rows: Sequence[TableRow], cells: list[FRect]) -> None:
    """The rows move in a wave from the top: a room can follow that, and a Pi can draw it."""
    movers = [index for index, row in enumerate(rows) if row.was_at not in (None, index)]
    length_s = _SLIDE_S + _NEXT_S * len(movers)
    elapsed_s = length_s * canvas.motion.progress("sliding", length_s, _WAIT_S) if movers else 0
    shares = {n: min(1, max(0, (elapsed_s - _NEXT_S * k) / _SLIDE_S)) for k, n in enumerate(movers)}
    # Those that wait are drawn first, and the leaders last, so that they pass over the rest.
    for index in sorted(range(len(rows)), key=lambda n: (shares.get(n, 1) > 0, -n)):
        row, share = rows[index], shares.get(index, 1)
        if share == 1 or row.was_at is None:
            canvas.steady(_row, row, cells[index])
        elif share:
            start = cells[min(row.was_at, len(cells) - 1)]
            now, home = between(start, cells[index], ease_in_out(share)), cells[index]
            canvas.steady(_row, row, home, moved=(now.x - home.x, now.y - home.y))
        elif row.was_at < len(cells):
            canvas.steady(_row, row, cells[row.was_at])


def _row(canvas: Canvas, row: TableRow, cell: FRect) -> None:
    leads = row.place == 1
    if leads:
        canvas.card(cell, HONEY, theme.TILE_RADIUS)
    else:
        canvas.small_panel(cell)
    ink, inside = NIGHT if leads else PAPER, cell.inflate(-32, -12).move(0, -3 * leads)
    size = min(cell.height * 0.6, 62)
    canvas.one_line(
        ordinal(row.place),
        take_left(inside, size * 1.5, 10),
        size * 0.66,
        NIGHT if leads else MIST,
        "centre",
    )
    if cell.width > 700 and row.marked:
        take_seat_mark(canvas, row.seat.number, inside, size, leads)
    score = theme.points(row.seat.score)
    width = min(canvas.measure(score, size) + 4, inside.width * 0.36)
    canvas.one_line(score, take_right(inside, width, 20), size, ink, "right")
    if row.note and cell.width > 700:
        canvas.one_line(
            row.note,
            take_right(inside, inside.width * 0.3, 12),
            size * 0.56,
            NIGHT if leads else HONEY,
            "right",
        )
    canvas.fitted(row.seat.name, inside, size * 0.9, ink)
