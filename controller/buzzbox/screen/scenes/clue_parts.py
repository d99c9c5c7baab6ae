"""What every layout of a clue is made of: its card, its hint or answer, and who has the floor."""

import math

import regex
from pygame import FRect

from buzzbox.core.formulas import OPENING
from buzzbox.core.messages import tr
from buzzbox.core.scenes import Aside, ClueScene, Floor, Hint, Status
from buzzbox.core.view import ScreenView
from buzzbox.screen import sprites, theme
from buzzbox.screen.canvas import Canvas, capitals
from buzzbox.screen.layout import take_bottom, take_left, take_right, take_top
from buzzbox.screen.motion import ease_in_out, ease_out
from buzzbox.screen.theme import HONEY, MIST, NIGHT, PAPER, PAPER_SHADE, seat_colour
from buzzbox.screen.widgets import countdown_dial, logo_mark, seat_mark, speaker_of, tickets

_VIOLET = theme.ROWS[1]
_MOST_HINT_TILES = 40
_ANSWER = tr("Answer")
_NARROW = 800  # a foot that is narrower has no room for its label


def colour_of(scene: ClueScene) -> theme.Colour:
    return theme.ROWS[scene.cell[1] - 1] if scene.cell else theme.ROWS[-1]


def words(canvas: Canvas, scene: ClueScene, inside: FRect, foot_height: float) -> None:
    """The clue, over its hint or its answer."""
    answer, gap = scene.answer, 0
    if answer and (OPENING in answer or "\n" in answer or not scene.text):
        foot_height = max(foot_height, min(170, inside.height * 0.42))
        gap = 12
    # The foot is kept free from the start, so that the clue seldom jumps.
    foot = take_bottom(inside, foot_height if scene.cell or answer else 0, gap)
    if answer is not None:
        _answer(canvas, answer, foot if scene.text else foot.move(0, -inside.height / 2))
    elif scene.hint:
        hint(canvas, scene.hint, foot.inflate(0, min(-8, 72 - foot.height)))
    canvas.steady(Canvas.fitted, scene.text, inside, 80, NIGHT)


def tab(canvas: Canvas, category: str, worth: str, room: FRect, colour: theme.Colour) -> None:
    value_width = max(104, canvas.measure(worth, 58) + 48)
    width = min(canvas.measure(category, 50) * 1.05 + 68 + value_width, room.width)
    plate = take_left(room.copy(), width)
    canvas.keycap(plate, colour)
    value = take_right(plate, value_width)
    canvas.keycap(value, HONEY)
    canvas.text(worth, (value.centerx, value.centery - 4), 58, NIGHT, "centre")
    canvas.fitted(category, plate.inflate(-56, -12).move(0, -4), 50)


def hint(canvas: Canvas, hint: Hint, area: FRect) -> None:
    canvas.opacity = ease_out(canvas.motion.progress(("hint", hint.text), 0.28))
    canvas.steady(_hint, hint, area)
    canvas.opacity = 1


def _hint(canvas: Canvas, hint: Hint, area: FRect) -> None:
    if area.width > _NARROW:
        take_left(area, canvas.label(tr("Hint"), area.midleft, _VIOLET), 30)
    letters = regex.findall(r"\X", hint.text)
    if not hint.letters or len(letters) > min(_MOST_HINT_TILES, area.width / 30):
        # Thin spaces part the underscores, so that they can be counted.
        text = hint.text.replace("_", "\u200a_") if hint.letters else hint.text
        canvas.fitted(text, area, 52, _VIOLET, bold=False)
    else:
        step = min(72, area.width / len(letters))
        for letter in canvas.spelt(letters):
            tile = take_left(area, step * (0.4 if letter == " " else 0.87), step * 0.13)
            if letter == "_":
                canvas.keycap(tile, PAPER_SHADE, theme.CHIP_RADIUS, lip=0)
                dash = FRect(0, 0, tile.width * 0.55, 6).move_to(center=tile.center)
                dash.y += tile.height * 0.26
                canvas.keycap(dash, _VIOLET, 3, lip=0)
            elif letter != " ":
                canvas.keycap(tile, _VIOLET, theme.CHIP_RADIUS, lip=0)
                canvas.one_line(letter, tile, step * 0.78, align="centre")


def _answer(canvas: Canvas, answer: str, area: FRect) -> None:
    turned = ease_in_out(canvas.motion.progress(("answer", answer), 0.32))
    wide, length = area.width > _NARROW, canvas.measure(answer, min(66, area.height * 0.68))
    plate = take_left(
        area,
        min(
            area.width,
            length * 1.05
            + (canvas.measure(capitals(_ANSWER), theme.LABEL, spaced=True) + 96 if wide else 60),
        ),
    )
    canvas.card(plate.scale_by(1, turned), HONEY, theme.TILE_RADIUS)
    canvas.opacity = float(turned > 0.8)  # set even while unseen, so that the turn does not stall
    inside = FRect(plate.x + 28, plate.y + 2, plate.width - 52, plate.height - 14)
    inside = inside.inflate(0, -16 if inside.height > 100 else 0)
    if wide:
        take_left(inside, canvas.label(_ANSWER, inside.midleft, NIGHT), 26)
    canvas.fitted(answer, inside, min(66, inside.height * 0.8), NIGHT)
    canvas.opacity = 1


def floor_row(canvas: Canvas, scene: ClueScene, view: ScreenView, row: FRect) -> None:
    dial = row.height * 1.18
    inside = row.copy()
    if view.countdown:
        row.width -= dial / 2
        inside.width -= dial
    if scene.floor:
        _floor(canvas, scene.floor, speaker_of(view, scene.floor.seat), row, inside)
    elif scene.status:
        canvas.steady(_status, scene.status, row, inside)
    if view.countdown:
        countdown_dial(canvas, view.countdown, row.midright, dial)


def _floor(canvas: Canvas, floor: Floor, name: str, plate: FRect, words: FRect) -> None:
    inside = FRect(words.x + 28, words.y + 6, words.width - 44, words.height - 24)
    size = inside.height * 1.15
    mark = take_left(inside, size, 28)
    canvas.steady(_floor_plate, floor, name, plate, inside)
    rippled = ease_out(canvas.motion.progress(("floor", floor.seat), 0.4))
    # A rehearsal asks for all its sizes, so that they are ready.
    for step in range(10) if canvas.motion.settled else [round(rippled * 9)]:
        ring = sprites.ring(2 * canvas.px(size * (0.3 + 0.05 * step)), canvas.px(8), PAPER)
    canvas.opacity = 1 - rippled
    canvas.sprite(ring, mark.center)
    canvas.opacity = 1
    canvas.steady(_floor_mark, floor.seat, mark)


def _floor_plate(canvas: Canvas, floor: Floor, name: str, plate: FRect, inside: FRect) -> None:
    colour = theme.RIGHT if floor.right else seat_colour(floor.seat)  # a red seat would look wrong
    canvas.card(plate, colour, 28)
    caption = take_bottom(inside, max(30, inside.height * 0.3), 7)
    canvas.label(floor.caption, caption.midleft, NIGHT, widest=caption.width)
    canvas.fitted(name, inside, 98, NIGHT)


def _floor_mark(canvas: Canvas, seat: int, place: FRect) -> None:
    canvas.icon("ripples", place.center, place.width, NIGHT)
    seat_mark(canvas, seat, place.center, place.width * 0.55, lit=True)


def _status(canvas: Canvas, status: Status, plate: FRect, words: FRect) -> None:
    canvas.panel(plate, HONEY if status.live else theme.OUTLINE, 4 if status.live else 2, 28)
    inside = words.inflate(-56, -22)
    size = inside.height * 0.95
    logo_mark(
        canvas, take_left(inside, size, 28).center, size, HONEY if status.live else theme.OUTLINE
    )
    if status.text:
        canvas.fitted(status.text, take_bottom(inside, inside.height * 0.4), 32, MIST, bold=False)
    canvas.fitted(status.heading, inside, 80, HONEY if status.live else PAPER)


def aside(canvas: Canvas, aside: Aside, view: ScreenView, plate: FRect) -> None:
    tall = plate.height > 150
    inside = plate.inflate(-56, -44 if tall else -18)
    canvas.steady(_aside_plate, aside.heading, plate, take_top(inside, 36, 16 if tall else 4))
    if aside.tickets:
        count = len(aside.tickets)
        columns = math.ceil(count / 2) if tall and count > 10 else count
        tickets(canvas, view, aside.tickets, next(iter(view.floor), 0), inside, columns)
    else:
        canvas.steady(Canvas.fitted, aside.text, inside, 56)


def _aside_plate(canvas: Canvas, heading: str, plate: FRect, line: FRect) -> None:
    canvas.panel(plate, theme.OUTLINE, 2, 28)
    canvas.label(heading, line.midleft, widest=line.width)
