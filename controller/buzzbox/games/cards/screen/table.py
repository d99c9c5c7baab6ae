"""The card table: the prompt and the sentences, beside everybody's hours."""

import math

from pygame import FRect

from buzzbox.core.messages import tr
from buzzbox.core.view import ScreenView, SeatTile
from buzzbox.games.cards.rules.scenes import Exhibit, ExhibitsScene, Hours, PromptScene
from buzzbox.games.cards.screen.sentence import BLANK, draw_sentence
from buzzbox.screen import theme
from buzzbox.screen.canvas import Canvas
from buzzbox.screen.layout import centred, grid, take_bottom, take_left, take_right, take_top
from buzzbox.screen.motion import ease_out
from buzzbox.screen.theme import (
    FADED,
    HONEY,
    NIGHT,
    OUTLINE,
    PAPER,
    RIGHT,
    points,
    seat_colour,
)
from buzzbox.screen.widgets import countdown_dial, name_of, name_tile, take_seat_mark
from buzzbox.text.fit import size_to_fit
from buzzbox.wire.screen import Frame


def draw_prompt(canvas: Canvas, scene: PromptScene, frame: Frame, area: FRect) -> None:
    view = frame.view
    _side_panel(canvas, scene.hours, view, area)
    if scene.steps:
        dial = take_bottom(area, 190, 20) if view.countdown else None
        for number, cell in enumerate(grid(area, len(scene.steps), 1, 18)):
            canvas.card(cell)
            inside = cell.inflate(-64, -50).move(0, -5)
            canvas.text(
                str(number + 1), take_left(inside, 90, 24).center, 120, theme.ROWS[number], "centre"
            )
            canvas.fitted(scene.steps[number], inside, 54, NIGHT)
        if view.countdown and dial:
            countdown_dial(canvas, view.countdown, dial.center, 190)
        return
    seats = sorted((*scene.awaited, *scene.played))
    columns = 3 if len(seats) <= 6 else 4 if len(seats) <= 12 else 5
    rows = math.ceil(len(seats) / columns)
    strip = take_bottom(area, rows * 78 + 46, 20)
    canvas.card(area, theme.ROWS[0])
    inside = area.inflate(-100, -70)
    if view.countdown:
        countdown_dial(canvas, view.countdown, (area.right - 84, area.bottom - 90), 130)
        inside.width -= 110
    parts = tuple(part for piece in scene.pieces for part in (BLANK, piece))[1:]
    canvas.steady(draw_sentence, parts, inside, 88, PAPER)
    canvas.label(
        tr("Waiting for {number} of {total}", number=len(scene.awaited), total=len(seats)),
        take_top(strip, 40, 6).midleft,
    )
    for seat, cell in zip(seats, grid(strip, len(seats), columns, 8), strict=True):
        played = seat in scene.played
        canvas.small_panel(cell, RIGHT if played else OUTLINE, 3 if played else 2)
        words = cell.copy()
        if played:
            canvas.icon("tick", take_right(words, 36).move(-10, 0).center, 30, RIGHT)
        canvas.steady(name_tile, view.seats[seat - 1], words, "", FADED if played else PAPER)


def draw_exhibits(canvas: Canvas, scene: ExhibitsScene, frame: Frame, area: FRect) -> None:
    view = frame.view
    count, blanks = len(scene.exhibits), len(scene.exhibits[0].parts) // 2
    # In a crowd the prompt is given once, and each exhibit is only its answers.
    crowded = count > (5 if blanks == 1 else 3)
    needs_the_width = crowded and (count > 8 or blanks > 1)
    if not needs_the_width:
        _side_panel(canvas, scene.hours, view, area)
    colour = theme.seat_ink(scene.winner) if scene.winner else PAPER
    judge = (
        " " + tr("{name} is choosing.", name=view.seats[scene.hours.judge - 1].name)
        if needs_the_width
        else ""
    )
    canvas.fitted(scene.heading + judge, take_top(area, 100, 14), 80, colour)
    if crowded:
        prompt = tuple(BLANK if n % 2 else part for n, part in enumerate(scene.exhibits[0].parts))
        canvas.steady(
            draw_sentence,
            prompt,
            take_top(area, 100 if needs_the_width else 124, 10),
            46,
            PAPER,
        )
    columns = 1 if not crowded else 2 if count <= 12 else 3
    cells = grid(area, count, columns, 12, tallest=220 if crowded else 560, downwards=True)
    line = round(cells[0].width - 110), round((cells[0].height - 24) / blanks)
    answers = (answer for exhibit in scene.exhibits for answer in exhibit.parts[1::2])
    size = min(size_to_fit(answer, *line, 42) for answer in answers) if crowded else 0
    for exhibit, cell in zip(scene.exhibits, centred(cells, area), strict=True):
        if scene.winner:
            canvas.glow(cell, colour)
        # The winner comes with a change of scene, and so needs no opening of its own.
        opens = count == 1 and not scene.winner
        if opens and (opened := ease_out(canvas.motion.progress(("exhibit", exhibit), 0.28))) < 1:
            canvas.card(cell.scale_by(1, opened))
        else:
            canvas.steady(_exhibit, exhibit, cell, size)


def _exhibit(canvas: Canvas, exhibit: Exhibit, cell: FRect, answer_size: int) -> None:
    """With a size for them, only its answers are drawn."""
    crowded = bool(answer_size)
    canvas.card(cell, PAPER, theme.TILE_RADIUS)
    inside = cell.copy()
    tab = take_left(inside, 64 if crowded else 176, 20 if crowded else 30)
    canvas.card(tab, OUTLINE, theme.TILE_RADIUS)
    inside = FRect(
        inside.x, inside.y + 4, inside.width - (8 if crowded else 30), inside.height - 16
    )
    if crowded:
        canvas.text(str(exhibit.number), (tab.centerx, tab.centery - 4), 42, align="centre")
        _answers(canvas, exhibit.parts[1::2], inside, answer_size)
    else:
        canvas.label(
            tr("Exhibit"), (tab.centerx, tab.centery - 42), HONEY, "centre", tab.width - 12
        )
        canvas.text(str(exhibit.number), (tab.centerx, tab.centery + 14), 76, align="centre")
        alone = cell.height > 400
        words = inside.inflate(0, -48) if alone else inside
        draw_sentence(canvas, exhibit.parts, words, 84 if alone else 56, NIGHT)


def _answers(canvas: Canvas, answers: tuple[str, ...], area: FRect, size: int) -> None:
    """One under another, or run together where that would be too small."""
    if size < theme.LABEL:
        canvas.fitted("\u00a0/ ".join(answers), area, 42, NIGHT)
        return
    rows = grid(area.inflate(0, -6), len(answers), 1, 0)
    size = min(42, size + 8)  # so that one long card does not shrink them all
    for index, (answer, row) in enumerate(zip(answers, rows, strict=True)):
        canvas.fitted(answer, row, size, theme.ROWS[1] if index % 2 else NIGHT)


def _side_panel(canvas: Canvas, billed: Hours, view: ScreenView, area: FRect) -> None:
    many = len(billed.seats) > 10
    side = take_right(area, 520 if many else 440, 30)
    chair = take_top(side, 150 if many else 186, 20)
    title = tr("The judge") if billed.is_plain else tr("Managing Partner")
    canvas.steady(_chair, title, billed.judge, name_of(view, billed.judge), chair)
    canvas.panel(side, radius=28)
    inside = side.inflate(-44, -28)
    canvas.label(
        tr("Laughs") if billed.is_plain else tr("Billable hours"),
        take_top(inside, 44, 4).midleft,
        widest=inside.width,
    )
    ranked = sorted((view.seats[seat - 1] for seat in billed.seats), key=lambda seat: -seat.score)
    cells = grid(
        inside, len(ranked), 2 if many else 1, 12 if many else 2, tallest=112, downwards=True
    )
    for seat, cell in zip(ranked, cells, strict=True):
        hours = canvas.motion.count(("hours", seat.number), seat.score * billed.per_point)
        canvas.steady(
            _account,
            seat,
            hours,
            seat.score * billed.per_point,
            hours / billed.per_point / billed.target,
            cell,
        )


def _chair(canvas: Canvas, title: str, judge: int, name: str, place: FRect) -> None:
    canvas.glow(place, seat_colour(judge))
    canvas.card(place, seat_colour(judge), 28)
    inside = FRect(place.x + 28, place.y + 14, place.width - 52, place.height - 36)
    canvas.label(title, take_top(inside, 44).midleft, NIGHT, widest=inside.width)
    take_seat_mark(canvas, judge, inside, 72, lit=True)
    canvas.fitted(name, inside, 76, NIGHT)


def _account(
    canvas: Canvas, seat: SeatTile, hours: int, in_the_end: int, share: float, cell: FRect
) -> None:
    inside, size = cell.copy(), min(54, cell.height * 0.8)
    take_seat_mark(canvas, seat.number, inside, size)
    if cell.height > 70:
        inside = inside.inflate(0, min(0, 84 - inside.height))
        track = take_bottom(inside, 12, 2).move(0, -6)
        canvas.box(track, NIGHT, 6)
        canvas.box(
            take_left(track, track.width * min(1, max(0, share))), seat_colour(seat.number), 6
        )
    narrow = cell.width < 300
    # The room is for the final figure, so that the name is not fitted anew as the hours run up.
    figure = take_right(
        inside,
        min(
            canvas.measure(points(in_the_end), size * 0.82),
            inside.width * (0.42 if narrow else 0.4),
        ),
        8,
    )
    canvas.one_line(points(hours), figure, size * 0.82, HONEY if hours else PAPER, "right")
    canvas.fitted(seat.name, inside, max(theme.LABEL, size * 0.74))
