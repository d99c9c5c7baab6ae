"""The winners, and everyone's record."""

from pygame import FRect

from buzzbox.core.messages import tr
from buzzbox.core.scenes import Figures, ResultsScene, Standing
from buzzbox.core.view import ScreenView, SeatTile
from buzzbox.core.wording import in_words, ordinal
from buzzbox.screen import theme
from buzzbox.screen.canvas import Canvas
from buzzbox.screen.celebration import confetti
from buzzbox.screen.layout import centred, grid, take_bottom, take_left, take_right, take_top
from buzzbox.screen.theme import FADED, HONEY, MIST, NIGHT, PAPER, WRONG, points, seat_colour
from buzzbox.screen.widgets import name_of, take_seat_mark

_ALL_ROWS_S = 0.9


def draw(canvas: Canvas, scene: ResultsScene, view: ScreenView, area: FRect) -> None:
    count, winners = len(scene.standings), scene.winners
    names = in_words([name_of(view, seat) for seat in winners])
    colour = theme.seat_ink(winners[0]) if len(winners) == 1 else HONEY
    headline = (
        (
            tr("Victory for {names}!", names=names)
            if len(winners) == 1
            else tr("A shared win for {names}!", names=names)
        )
        if winners
        else tr("Game over")
    )
    canvas.fitted(headline, take_top(area, 170 if count <= 10 else 110), 140, colour, "centre")
    if scene.reason:
        canvas.fitted(scene.reason, take_top(area, 44), 36, PAPER, "centre", bold=False)
    if scene.verdict:
        plate = take_top(area, 150).scale_by(0.84, 0.9)
        canvas.card(plate)
        canvas.fitted(scene.verdict, plate.inflate(-80, -24).move(0, -5), 64, NIGHT, "centre")
    if scene.footnote:
        canvas.fitted(
            scene.footnote,
            take_bottom(area, 48 if len(scene.footnote) < 80 else 84, 10),
            40,
            HONEY,
            "centre",
        )
    take_top(area, 16)
    if count <= 4 and any(standing.figures for standing in scene.standings):
        _teams(canvas, scene, view, area)
        confetti(canvas)
        return
    columns = 1 if count <= 5 else 2 if count <= 12 else 3
    area = area.scale_by(0.72 if columns == 1 else 1, 1)
    cells = centred(grid(area, count, columns, tallest=150, downwards=True), area)
    # The last comes first, and the winner last.
    arrived = int(count * canvas.motion.progress("places", _ALL_ROWS_S, 0.3))
    shown = list(zip(scene.standings, cells, strict=True))[count - arrived :]
    for standing, cell in shown:
        if standing.seat in winners:
            canvas.glow(cell, seat_colour(standing.seat))
    for standing, cell in shown:
        seat = view.seats[standing.seat - 1]
        canvas.steady(
            _row, standing, seat, seat.score * scene.per_point, cell, seat.number in winners
        )
    confetti(canvas, 0.3 + _ALL_ROWS_S)


def _teams(canvas: Canvas, scene: ResultsScene, view: ScreenView, area: FRect) -> None:
    """Each over its members' figures, which come in after the scores, the winner's last."""
    count = len(scene.standings)
    arrived = int(count * canvas.motion.progress("places", _ALL_ROWS_S, 0.3))
    with_figures = scene.standings[count - arrived :]
    for standing, cell in zip(
        scene.standings, grid(area, count, 2 if count > 1 else 1, 20), strict=True
    ):
        seat, won = view.seats[standing.seat - 1], standing.seat in scene.winners
        heading = take_top(cell, 140 if count <= 2 else 96, 10 if count <= 2 else 4)
        canvas.steady(_row, standing, seat, seat.score * scene.per_point, heading, won)
        if standing.figures and standing in with_figures:
            canvas.steady(_figures, standing.figures, cell)


def _figures(canvas: Canvas, figures: Figures, room: FRect) -> None:
    lines = [figures.headings, *figures.rows]
    rows = grid(room.inflate(-56, 0), len(lines), 1, 0, tallest=72)
    for line, row in zip(lines, rows, strict=True):
        is_heading, size = line is lines[0], min(44, row.height * 0.8)
        ink, size = (MIST, min(size, 24)) if is_heading else (PAPER, size)
        canvas.box(FRect(row.x, row.bottom - 1, row.width, 2), theme.OUTLINE)
        name, *numbers = line
        canvas.one_line(str(name), take_left(row, row.width * 0.3, 8), size, ink)
        for value, cell in zip(numbers, grid(row, len(numbers), len(numbers), 16), strict=True):
            text = points(value) if isinstance(value, int) else str(value or "")
            canvas.one_line(text, cell, size, ink, "right")


def _row(
    canvas: Canvas, standing: Standing, seat: SeatTile, score: float, cell: FRect, won: bool
) -> None:
    out = standing.place is None
    ink, quiet = (NIGHT, NIGHT) if won else (FADED, FADED) if out else (PAPER, MIST)
    if won:
        canvas.card(cell, seat_colour(standing.seat), theme.TILE_RADIUS)
    else:
        canvas.panel(cell)
    inside = FRect(cell.x + 14, cell.y + 6, cell.width - 38, cell.height - 20)
    size = min(cell.height * 0.58, cell.width * 0.085)
    place = ordinal(standing.place) if standing.place else "–"
    canvas.one_line(place, take_left(inside, size * 1.3, 10), max(28, size * 0.52), quiet, "centre")
    take_seat_mark(canvas, standing.seat, inside, size, won, out)
    record = take_bottom(inside.copy(), inside.height * 0.44)
    if cell.width < 700:  # the record needs the whole width, so the score goes beside the name
        inside.height *= 0.56 if standing.record else 1
    width = min(canvas.measure(points(score), size * 1.05) + 2, inside.width * 0.33)
    score_ink = WRONG if score < 0 and ink == PAPER else ink
    canvas.one_line(points(score), take_right(inside, width, 14), size * 1.05, score_ink, "right")
    if cell.width >= 700:
        record.width = inside.width
        inside.height *= 0.56 if standing.record else 1
    canvas.fitted(standing.record, record, 32, quiet, bold=False)
    canvas.fitted(seat.name, inside, max(36, min(56, size)), ink)
