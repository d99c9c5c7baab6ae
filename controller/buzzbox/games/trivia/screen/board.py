"""A round's categories, and its board."""

from pygame import FRect

from buzzbox.games.trivia.rules.scenes import BoardScene, CategoriesScene, Cell
from buzzbox.screen import theme
from buzzbox.screen.canvas import Canvas
from buzzbox.screen.layout import centred, grid, take_left, take_top
from buzzbox.screen.motion import ease_in_out
from buzzbox.screen.scoreboard import take_scoreboard
from buzzbox.screen.theme import HONEY, MIST, NIGHT, PAPER, mix, points
from buzzbox.screen.widgets import logo_mark, number_key
from buzzbox.wire.screen import Frame

_WIDEST_COLUMN = 460
_FILL_S = 1.2
_GOLDEN = 0.618  # its multiples scatter evenly


def draw_categories(canvas: Canvas, scene: CategoriesScene, frame: Frame, area: FRect) -> None:
    view = frame.view
    take_scoreboard(canvas, view, area, roomy=True)
    canvas.fitted(scene.title, take_top(area, 120), 110, align="centre")
    line = take_top(area, 48, 44)
    # It names who was drawn to start, which no guess may know, so it is lettered a moment later.
    if canvas.motion.progress(("subtitle", scene.title), 0.001, delay=0.3):
        canvas.fitted(scene.subtitle, line, 38, MIST, "centre", bold=False)
    count = len(scene.categories)
    columns = 2 if count == 4 else min(3, count)
    area = area.scale_by(max(columns, 2) / 3, 1)
    cells = centred(grid(area, count, columns, 36, tallest=300), area)
    for index, (category, cell) in enumerate(zip(scene.categories, cells, strict=True)):
        turned = ease_in_out(
            canvas.motion.progress(("category", category, index), 0.32, index * 0.25)
        )
        face_up = turned >= 0.5
        colour = PAPER if face_up else theme.ROWS[index % len(theme.ROWS)]
        canvas.card(cell.scale_by(1, abs(2 * turned - 1)), colour, 24)
        if turned > 0.85:
            _tab(canvas, index + 1, cell, 52)
            canvas.fitted(category, cell.inflate(-56, -64).move(0, 4), 64, NIGHT, "centre")
        elif turned < 0.15:
            logo_mark(canvas, cell.center, 110, mix(canvas.fill(colour), canvas.ink(PAPER), 0.4))


def draw(canvas: Canvas, scene: BoardScene, frame: Frame, area: FRect) -> None:
    view, entry = frame.view, frame.entry
    take_scoreboard(canvas, view, area, roomy=True)
    columns, rows = len(scene.columns), len(scene.columns[0])
    area = area.inflate(min(0, columns * _WIDEST_COLUMN - area.width), 0)
    numbers = take_left(area, 42)
    take_top(area, 18)
    heads = grid(take_top(area, 158 if len(view.seats) > 8 else 150, theme.GAP), columns, columns)
    cells = grid(area, columns * rows, columns, downwards=True, tallest=220)
    chosen = entry.chosen[0] if entry and entry.chosen else None
    is_new = not any(cell and cell.played for column in scene.columns for cell in column)
    filled = canvas.motion.progress("filling", _FILL_S, 0.4) if is_new else 1
    for row in range(rows):
        at = numbers.x + 12, cells[row].centery
        canvas.text(str(row + 1), at, 38 if chosen else 30, HONEY if chosen else MIST, "centre")
    for index, (category, head) in enumerate(zip(scene.categories, heads, strict=True)):
        spent = all(cell is None or cell.played for cell in scene.columns[index])
        passed_over = chosen not in (None, index + 1)
        canvas.steady(_head, index + 1, category, head, chosen == index + 1, spent or passed_over)
        for row, cell in enumerate(scene.columns[index]):
            place = cells[index * rows + row]
            # The tiles light up in a scattered order.
            if cell and (index * rows + row) * _GOLDEN % 1 < filled:
                canvas.steady(_cell, cell, place, row, passed_over)
            elif cell:
                canvas.keycap(place, NIGHT, lip=0)


def _head(
    canvas: Canvas, number: int, category: str, place: FRect, chosen: bool, dim: bool
) -> None:
    dim = dim and not chosen
    canvas.keycap(place, HONEY if chosen else theme.OUTLINE if dim else PAPER)
    _tab(canvas, number, place, 40, not dim)
    words = FRect(place.x + 10, place.y + 17, place.width - 20, place.height - 26)
    canvas.fitted(category, words, 40, MIST if dim else NIGHT, "centre")


def _tab(canvas: Canvas, number: int, tile: FRect, size: float, enabled: bool = True) -> None:
    key = FRect(0, 0, size * 1.15, size).move_to(center=(tile.centerx, tile.y - 3))
    number_key(canvas, str(number), key, enabled)


def _cell(canvas: Canvas, cell: Cell, place: FRect, row: int, dim: bool) -> None:
    if cell.played:
        canvas.keycap(place, NIGHT, lip=0)
        logo_mark(canvas, place.center, 50, canvas.fill(theme.OUTLINE))
    else:
        canvas.keycap(place, theme.PANEL if dim else theme.ROWS[row])
        size, face = min(place.height * 0.84, 100), place.inflate(-24, 0).move(0, -3)
        canvas.one_line(points(cell.value), face, size, theme.FADED if dim else PAPER, "centre")
