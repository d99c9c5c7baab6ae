"""Small parts that many scenes share."""

import math

from pygame import FRect

from buzzbox.core.view import Countdown, ScreenView, SeatTile
from buzzbox.screen import sprites, theme
from buzzbox.screen.canvas import Align, Canvas, Point, capitals
from buzzbox.screen.layout import grid, take_left, take_right
from buzzbox.screen.motion import ease_out
from buzzbox.screen.theme import HONEY, NIGHT, OUTLINE, PANEL, PAPER, Colour, seat_colour
from buzzbox.text.fit import size_to_fit

_SMALLEST_NAME = 24  # on a ticket; below this the seat's number says more
_LOOKS_FULL = 0.99  # of a dial, whose round ends cover a smaller gap


def name_of(view: ScreenView, seat: int) -> str:
    return view.seats[seat - 1].name


def speaker_of(view: ScreenView, seat: int) -> str:
    """The seat's name, with that of the member who pressed for it."""
    tile = view.seats[seat - 1]
    return f"{tile.speaker_name}  ·  {tile.name}" if tile.speaker else tile.name


def logo_mark(canvas: Canvas, centre: Point, size: float, colour: Colour = HONEY) -> None:
    canvas.icon("waves", centre, size, colour)
    canvas.icon("circle", centre, size * 0.38 / 0.82, colour)


def seat_mark(
    canvas: Canvas, seat: int, centre: Point, size: float, lit: bool = False, grey: bool = False
) -> None:
    """The seat's number on its colour or, on a tile that is lit in that colour, the other way."""
    colour = theme.FADED if grey else seat_colour(seat)
    ground, ink = (NIGHT, colour) if lit else (colour, NIGHT)
    if theme.seat_is_square(seat):
        square = FRect(0, 0, size * 0.94, size * 0.94).move_to(center=centre)
        canvas.keycap(square, ground, size * 0.2, lip=0)
    else:
        canvas.disc(centre, size, ground)
    canvas.text(str(seat), centre, round(size * (0.64 if seat < 100 else 0.46)), ink, "centre")


def take_seat_mark(
    canvas: Canvas, seat: int, area: FRect, size: float, lit: bool = False, grey: bool = False
) -> None:
    seat_mark(canvas, seat, take_left(area, size, size * 0.25).center, size, lit, grey)


def pill(
    canvas: Canvas,
    text: str,
    at: Point,
    colour: Colour = PAPER,
    align: Align = "left",
    icon: str = "",
    widest: float = math.inf,
) -> FRect:
    lead = 30 if icon else 0
    area = FRect(
        at[0], at[1] - 20, canvas.measure(capitals(text), theme.LABEL, spaced=True) + 36 + lead, 40
    )
    squeezed, area.width = area.width > widest, min(area.width, widest)
    area.x -= {"left": 0, "centre": area.width / 2, "right": area.width}[align]
    canvas.keycap(area, colour, 20, lip=0)
    if icon:
        canvas.icon(icon, (area.x + 28, at[1]), 24, NIGHT)
    if squeezed:
        canvas.one_line(text, area.inflate(-30, 0), theme.LABEL, NIGHT, "centre")
    else:
        canvas.label(text, (area.x + 18 + lead, at[1]), NIGHT)
    return area


def number_key(canvas: Canvas, text: str, area: FRect, enabled: bool = True) -> None:
    """The digit that the host keys to choose something."""
    canvas.keycap(area, HONEY if enabled else OUTLINE, area.height * 0.24, area.height * 0.08)
    face = area.scale_by(0.86, 1).move(0, -area.height * 0.04)
    canvas.one_line(text, face, area.height * 0.68, NIGHT if enabled else theme.MIST, "centre")


def countdown_dial(canvas: Canvas, countdown: Countdown, centre: Point, size: float) -> None:
    left_s, steps = countdown.left_us / 1e6, canvas.motion.is_off
    # With motion off, the ring moves only when its number does.
    share = (math.ceil(left_s) if steps else left_s) * 1e6 / countdown.length_us if left_s else 0
    is_full = share > _LOOKS_FULL
    canvas.steady(_dial_face, math.ceil(left_s), is_full, tuple(centre), size)
    if left_s and not is_full:
        diameter, thickness = _dial_ring(canvas, size)
        quarters = sprites.arc_quarters(diameter, thickness, canvas.ink(HONEY), share)
        canvas.sprite_in_pieces(quarters, diameter, centre)
    if left_s and countdown.running:
        canvas.motion.redraw_in(left_s % 1 if steps else 0)


def _dial_ring(canvas: Canvas, size: float) -> tuple[int, int]:
    """Its diameter and its thickness, in pixels."""
    return 2 * canvas.px(size * 0.44), canvas.px(size * 0.085)


def _dial_face(canvas: Canvas, seconds: int, is_full: bool, centre: Point, size: float) -> None:
    canvas.disc(centre, size, NIGHT)
    track = canvas.fill(OUTLINE) if seconds else canvas.ink(theme.WRONG)
    ring = sprites.ring(*_dial_ring(canvas, size), canvas.ink(HONEY) if is_full else track)
    canvas.sprite(ring, centre)
    digits = str(seconds)
    text_size = round(size * (0.52, 0.42, 0.32)[min(len(digits), 3) - 1])
    canvas.text(digits, centre, text_size, PAPER if seconds else theme.WRONG, "centre")


def minutes_left(canvas: Canvas, clock: Countdown) -> str:
    """As `9:59`. It has the screen drawn again when that changes."""
    seconds = math.ceil(clock.left_us / 1e6)
    if seconds and clock.running:
        canvas.motion.redraw_in(clock.left_us / 1e6 - (seconds - 1))
    return f"{seconds // 60}:{seconds % 60:02}"


def tickets(
    canvas: Canvas, view: ScreenView, seats: tuple[int, ...], winner: int, area: FRect, columns: int
) -> None:
    """The tickets fan out from the first. The winner's is lit from the start."""
    cells = grid(area, len(seats), columns, theme.GAP, tallest=150)
    fanned = ease_out(canvas.motion.progress(("tickets", seats), 0.5))
    size = min(cells[0].height * 0.64, cells[0].width * 0.8, 84)
    room = round(cells[0].width - size - 54), round(cells[0].height - 6)
    named = cells[0].width > 180 and all(
        size_to_fit(name_of(view, seat), *room, round(size)) >= _SMALLEST_NAME for seat in seats
    )
    for seat, home in sorted(zip(seats, cells, strict=True), key=lambda pair: pair[0] == winner):
        moved = (cells[0].x - home.x) * (1 - fanned), (cells[0].y - home.y) * (1 - fanned)
        name = name_of(view, seat) if named else None
        canvas.steady(_ticket, seat, name, seat == winner, home, size, moved=moved)


def _ticket(
    canvas: Canvas, seat: int, name: str | None, won: bool, cell: FRect, size: float
) -> None:
    canvas.keycap(cell, HONEY if won else OUTLINE, theme.CHIP_RADIUS, lip=0)
    if name is None:
        seat_mark(canvas, seat, cell.center, size, lit=won)
        return
    for x in (cell.left, cell.right):
        canvas.disc((x, cell.centery), min(cell.height * 0.26, 22), PANEL)
    inside = cell.inflate(-40, -6)
    take_seat_mark(canvas, seat, inside, size, lit=won)
    canvas.fitted(name, inside, size * 0.76, NIGHT if won else PAPER)


def name_tile(canvas: Canvas, seat: SeatTile, cell: FRect, note: str, ink: Colour) -> None:
    inside = cell.inflate(-22, -6)
    take_seat_mark(canvas, seat.number, inside, min(58, cell.height * 0.62, cell.width * 0.2))
    if note:
        take_right(
            inside,
            canvas.text(
                note, inside.midright, theme.LABEL, HONEY, "right", widest=inside.width * 0.58
            ),
            8,
        )
    canvas.fitted(seat.name, inside, min(46, cell.height * 0.54), ink)


def phone_sign(canvas: Canvas, centre: Point, height: float, colour: Colour) -> None:
    body = FRect(0, 0, height * 0.6, height).move_to(center=centre)
    canvas.keycap(body, colour, height * 0.14, lip=0)
    canvas.box(body.scale_by(0.7, 0.68).move(0, -height * 0.04), PANEL)


def member_chips(canvas: Canvas, seat: SeatTile, room: FRect, lit: int) -> None:
    """A team's members, from the top of the room. The one whose number is `lit` stands out."""
    count, gap = len(seat.members), 10 if room.height > 150 else 3
    columns = 1 if room.height / max(1, count) >= 56 else 2
    cells = grid(room, count, columns, gap, tallest=84)
    for number, (member, cell) in enumerate(zip(seat.members, cells, strict=True), 1):
        is_lit = number == lit
        canvas.box(cell, seat_colour(seat.number) if is_lit else NIGHT, theme.CHIP_RADIUS)
        ink = NIGHT if is_lit else theme.FADED if member.muted else PAPER
        inside = cell.inflate(-min(32, cell.width * 0.1), -2)
        if member.on_phone:
            size = min(34, cell.height * 0.7)
            phone_sign(
                canvas,
                take_right(inside, size * 0.6, 6).center,
                size,
                NIGHT if is_lit else theme.MIST,
            )
        canvas.fitted(member.name, inside, min(48, cell.height * 0.72), ink)
