"""The photo finish: presses on a time line, or the tickets of a draw."""

import math
from functools import lru_cache

from pygame import FRect

from buzzbox.core.messages import layout, listed, tr
from buzzbox.core.scenes import Lane, PhotoScene
from buzzbox.core.timeline import duration
from buzzbox.core.view import ScreenView
from buzzbox.core.wording import of_team
from buzzbox.screen import theme
from buzzbox.screen.canvas import GAP_MARK, Canvas
from buzzbox.screen.layout import centred, grid, take_bottom, take_left, take_right, take_top
from buzzbox.screen.motion import ease_out
from buzzbox.screen.theme import (
    HONEY,
    LABEL,
    MIST,
    NIGHT,
    OUTLINE,
    PAPER,
    RIGHT,
    WRONG,
    seat_colour,
)
from buzzbox.screen.widgets import name_of, take_seat_mark, tickets

_NAMES_WIDTH = 470
_DECADES = {
    100: tr("{number} µs", number=100),
    **{n * 1000: tr("{number} ms", number=n) for n in (1, 10, 100)},
    1_000_000: tr("{number} s", number=1),
}


def draw(canvas: Canvas, scene: PhotoScene, view: ScreenView, area: FRect) -> None:
    crowded = len(scene.lanes) > 8
    top = take_top(area, 104 if crowded else 150, 16 if crowded else 40)
    canvas.steady(_verdict, scene, take_right(top, 560, 30).inflate(0, 0 if crowded else -14))
    canvas.steady(_headline, scene, scene.member or name_of(view, scene.winner), top)
    if not scene.tickets:
        _time_line(canvas, scene, view, area)
        return
    count = len(scene.tickets)
    columns = min(count, 3 if count <= 9 else 4)
    height = min(area.height, math.ceil(count / columns) * 162 + 130)
    [panel] = centred([FRect(area.x, area.y, area.width, height)], area)
    canvas.panel(panel, radius=theme.CARD_RADIUS)
    inside = panel.inflate(-80, -64)
    canvas.label(
        tr("Everyone who pressed during the reading"),
        take_top(inside, 40, 24).midleft,
        widest=inside.width,
    )
    tickets(canvas, view, scene.tickets, scene.winner, inside, max(columns, 2))


def _headline(canvas: Canvas, scene: PhotoScene, name: str, area: FRect) -> None:
    chasers = [lane.behind_us for lane in scene.lanes[1:] if lane.behind_us > 0]
    how = (
        tr("{name} by {margin}", name=GAP_MARK, margin=duration(min(chasers)))
        if chasers
        else tr("{name} alone", name=GAP_MARK)
    )
    if scene.tickets or scene.tied:
        how = (
            tr("{name} by lot", name=GAP_MARK)
            if scene.tied or len(scene.tickets) > 1
            else tr("{name} was early", name=GAP_MARK)
        )
    elif any(lane.behind_us < 0 for lane in scene.lanes):
        how = tr("{name} was lit first", name=GAP_MARK)
    # The name has its seat's colour, wherever the language puts it.
    before, after = canvas.around(how)
    size = int(
        min(area.height * 0.88, 124 * area.width / canvas.measure(before + name + after, 132))
    )
    for words, colour in (
        (before, theme.PAPER),
        (name, theme.seat_ink(scene.winner)),
        (after, theme.PAPER),
    ):
        if words:
            # A text's width is that of its ink, so the space between them is left by hand.
            take_left(area, canvas.text(words, area.midleft, size, colour), size * 0.28)


def _verdict(canvas: Canvas, scene: PhotoScene, card: FRect) -> None:
    timed = tr("Timed to within {number}", number=duration(max(1, scene.error_us)))
    if scene.on_phones:
        timed = tr("Phones are timed less exactly")
    colour, icon, heading, detail = RIGHT, "tick", tr("Not a dead heat"), timed
    if scene.in_doubt:
        colour, icon, heading, detail = WRONG, "cross", tr("Slow Wi-Fi"), tr("The host decides")
    elif any(lane.behind_us < 0 and lane.seat not in scene.tied for lane in scene.lanes):
        colour, icon, heading, detail = (
            WRONG,
            "cross",
            tr("A press arrived late"),
            tr("The host decides"),
        )
    elif scene.tickets:
        count = len(scene.tickets)
        heading, detail = (
            tr("A fair draw"),
            tr("{count} tickets, equal odds", count=count) if count > 1 else tr("One ticket"),
        )
    elif scene.tied:
        colour, icon, heading = HONEY, "-", tr("A dead heat")
    canvas.panel(card)
    inside = card.inflate(-52, -24)
    centre = take_left(inside, 74, 22).center
    canvas.disc(centre, 74, colour)
    canvas.icon(icon, centre, 44, NIGHT)
    canvas.fitted(heading, take_top(inside, inside.height * 0.56), 44)
    canvas.fitted(detail, inside, 31, MIST, bold=False)


def _time_line(canvas: Canvas, scene: PhotoScene, view: ScreenView, area: FRect) -> None:
    axis = take_bottom(area, 56, 10)
    count = len(scene.lanes)
    rows = grid(area, count, 1, 12 if count <= 8 else 4, tallest=160)
    axis.y = rows[-1].bottom + 10
    line_x = area.x + _NAMES_WIDTH
    canvas.glow(rows[0], seat_colour(scene.winner))
    for lane, row in zip(scene.lanes, rows, strict=True):
        won = lane.seat == scene.winner
        name = of_team(lane.member, name_of(view, lane.seat))
        canvas.steady(_track, lane.seat, name, row, won, count > 8)
    line = FRect(line_x - 14, rows[0].y - 14, 28, rows[-1].bottom - rows[0].y + 42)
    line.height -= line.height % (line.width / 2)
    canvas.steady(_chequered_line, line)
    canvas.steady(_first, scene, rows[0], line_x)
    run = ease_out(canvas.motion.progress("photo", 0.5))
    for lane, row in zip(scene.lanes[1:], rows[1:], strict=True):
        _chaser(canvas, lane, row, line_x, _x_of(lane.behind_us, axis), run)
    canvas.steady(_axis, axis)


def _x_of(us: float, axis: FRect) -> float:
    reach = axis.width - _NAMES_WIDTH - 60
    return axis.x + _NAMES_WIDTH + reach * math.log10(max(us, 10) / 10) / 5


def _track(canvas: Canvas, seat: int, name: str, row: FRect, won: bool, crowded: bool) -> None:
    size = min(row.height * 0.88, 72)
    if won:
        canvas.card(row, seat_colour(seat), theme.TILE_RADIUS)
    else:
        canvas.panel(row)
    inside = FRect(row.x + 22, row.y - 4 * (won and not crowded), _NAMES_WIDTH - 60, row.height)
    take_seat_mark(canvas, seat, inside, size, won)
    canvas.fitted(
        name,
        inside.inflate(0, 0 if crowded else -16),
        max(LABEL, size * 0.74),
        NIGHT if won else PAPER,
    )


def _axis(canvas: Canvas, axis: FRect) -> None:
    start = axis.x + _NAMES_WIDTH + 14
    canvas.box(FRect(start, axis.y, axis.right - start, 2), OUTLINE)
    canvas.text(tr("Time behind, in steps of ×10"), (axis.x, axis.y + 42), 30, MIST, bold=False)
    for us, text in _DECADES.items():
        canvas.box(FRect(_x_of(us, axis) - 1, axis.y, 3, 18), MIST)
        canvas.text(text, (_x_of(us, axis), axis.y + 42), 32, MIST, "centre")
        for tenth in range(2, 10):
            canvas.box(FRect(_x_of(us * tenth / 10, axis), axis.y, 2, 10), OUTLINE)


def _first(canvas: Canvas, scene: PhotoScene, row: FRect, line_x: float) -> None:
    size, y = min(row.height * 0.8, 68), row.centery - row.height * 0.04
    canvas.disc((line_x, y), size, NIGHT)
    canvas.disc((line_x, y), size * 0.76, PAPER)
    room = row.right - 32 - line_x - 56
    first = tr("Drawn") if scene.tied else tr("First")
    room -= canvas.text(first, (line_x + 56, y), max(LABEL, size), NIGHT, widest=room * 0.4) + 24
    note = scene.lanes[0].note
    if not note and scene.reaction_us is not None:
        note = tr("{time} after the buttons opened", time=duration(scene.reaction_us))
    canvas.text(note, (row.right - 32, y), max(LABEL, size * 0.58), NIGHT, "right", widest=room)


def _chaser(canvas: Canvas, lane: Lane, row: FRect, line_x: float, end: float, run: float) -> None:
    size, x = min(row.height * 0.75, 60), line_x + (end - line_x) * run
    if x > line_x + 14:
        bar = FRect(line_x + 14, row.centery - size * 0.22, x - line_x - 14, size * 0.44)
        colours = canvas.fill(theme.PANEL), canvas.fill(seat_colour(lane.seat))
        canvas.box(bar, theme.mix(*colours, 0.45))
    wanted = canvas.measure(_margin(lane), _margin_size(size))
    width = min(wanted, max(row.right - x, x - line_x) - size - 20)
    ahead = x + size + width < row.right
    canvas.steady(_runner, lane, row, end, size, width, ahead, moved=(x - end, 0))


@lru_cache(maxsize=64)
def _margin(lane: Lane) -> str:
    margin = layout("{}{}", "+" if lane.behind_us >= 0 else "−", duration(abs(lane.behind_us)))
    return listed(filter(None, [margin, lane.note]))


def _margin_size(disc: float) -> float:
    return max(LABEL, disc * 0.88)


def _runner(
    canvas: Canvas, lane: Lane, row: FRect, x: float, size: float, width: float, ahead: bool
) -> None:
    """Its disc, and its margin in a space of that width, `ahead` of the disc or behind it."""
    text, text_size, y = _margin(lane), _margin_size(size), row.centery
    canvas.disc((x, y), size, seat_colour(lane.seat))
    canvas.disc((x, y), size * 0.4, NIGHT)
    if ahead:
        canvas.one_line(text, FRect(x + size * 0.75, row.y, width + 2, row.height), text_size)
    else:
        canvas.box(FRect(x - size * 0.75 - width - 16, y - size / 2, width + 26, size), theme.PANEL)
        place = FRect(x - size * 0.75 - width - 2, row.y, width + 2, row.height)
        canvas.one_line(text, place, text_size, align="right")


def _chequered_line(canvas: Canvas, area: FRect) -> None:
    side = area.width / 2
    canvas.box(area, NIGHT)
    for step in range(round(area.height / side)):
        canvas.box(FRect(area.x + side * (step % 2), area.y + side * step, side, side), PAPER)
