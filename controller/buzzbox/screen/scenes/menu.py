"""A numbered list."""

from pygame import FRect

from buzzbox.core.scenes import MenuItem, MenuScene
from buzzbox.core.view import ScreenView
from buzzbox.screen import brand, theme
from buzzbox.screen.canvas import Canvas
from buzzbox.screen.invitation import qr_card, reach_advice
from buzzbox.screen.layout import centred, grid, take_bottom, take_left, take_right, take_top
from buzzbox.screen.motion import ease_out
from buzzbox.screen.scoreboard import take_scoreboard
from buzzbox.screen.theme import FADED, MIST, NIGHT, PAPER
from buzzbox.screen.widgets import number_key
from buzzbox.wire.screen import Invitation


def take_masthead(area: FRect) -> FRect:
    return take_left(area, area.width * 0.38, 48)


def draw(
    canvas: Canvas,
    scene: MenuScene,
    view: ScreenView,
    invitation: Invitation,
    area: FRect,
    masthead: bool,
) -> None:
    take_scoreboard(canvas, view, area)
    if scene.corner_marks:
        _corner_marks(canvas)
    count = len(scene.items)
    if scene.front_door:
        if masthead:
            _masthead(canvas, scene, take_masthead(area))
        foot = take_bottom(area, scene.minor / 2 * 100, 14 * scene.minor / 2)
        cells = centred(grid(area, count - scene.minor, 1, 16, tallest=160), area)
        cells += grid(foot, scene.minor, 2)
    else:
        canvas.fitted(scene.title, take_top(area, 116), 96)
        if scene.subtitle:
            lines = 1 + min(2, int(canvas.rough_width(scene.subtitle, 34, False) / area.width))
            canvas.fitted(scene.subtitle, take_top(area, 48 * lines), 34, MIST, bold=False)
        take_top(area, 20)
        if scene.link:
            address = invitation.address + scene.link
            qr_card(canvas, f"http://{address}", address, take_right(area, area.height * 0.95, 40))
            canvas.fitted(reach_advice(invitation), take_bottom(area, 120), 40, theme.HONEY)
        cells = grid(area, count, 1 if count <= 5 else 2, 16, tallest=170, downwards=True)
    rows = sorted({cell.y for cell in cells[: count - scene.minor]})
    for index, (item, cell) in enumerate(zip(scene.items, cells, strict=True)):
        arrived = ease_out(
            canvas.motion.progress(("item", scene.title, index), 0.13, index * 0.035)
        )
        colour = _row_colour(rows.index(cell.y), len(rows)) if cell.y in rows else None
        canvas.steady(_item, item, cell, colour, moved=(0, 14 * (1 - arrived)))


def _corner_marks(canvas: Canvas) -> None:
    edge = canvas.safe.inflate(52, 52)
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        for size in ((150, 14), (14, 150)):
            arm = FRect((0, 0), size).move_to(**{corner: getattr(edge, corner)})
            canvas.box(arm, theme.HONEY, 7)


def _row_colour(row: int, rows: int) -> theme.Colour:
    return theme.ROWS[row * len(theme.ROWS) // max(rows, len(theme.ROWS))]


def _masthead(canvas: Canvas, scene: MenuScene, area: FRect) -> None:
    if scene.feature:
        _item(canvas, scene.feature, take_bottom(area, 200, 30), theme.ROWS[-1])
    area = area.inflate(0, 560 - area.height)
    brand.take_big(canvas, area)
    canvas.fitted(scene.subtitle, area, 38, MIST, "centre", False)


def _item(canvas: Canvas, item: MenuItem, cell: FRect, colour: theme.Colour | None) -> None:
    if item.enabled and colour:
        canvas.card(cell, colour, theme.TILE_RADIUS)
    else:
        canvas.panel(cell)
    inside = FRect(cell.x + 24, cell.y + (4 if colour else 9), cell.width - 52, cell.height - 18)
    side = min(76 if colour else 60, inside.height - 8)
    wide = side if len(item.key) < 3 else side * 2
    key = FRect(0, 0, wide, side).move_to(center=take_left(inside, wide, 26).center)
    number_key(canvas, item.key, key, item.enabled)
    if item.tag:
        width = min(canvas.measure(item.tag, 34) * 1.05 + 44, inside.width * 0.45)
        tag = FRect(0, 0, width, 56).move_to(center=take_right(inside, width, 20).center)
        canvas.box(tag, PAPER, 28)
        canvas.fitted(item.tag, tag.inflate(-36, -6), 34, NIGHT, "centre")
    ink = PAPER if item.enabled else FADED
    if item.detail:
        wraps = canvas.rough_width(item.detail, 30, bold=False) > inside.width
        inside = inside.inflate(0, 0 if wraps else min(0, 108 - inside.height)).move(0, 2)
        detail = take_bottom(inside, inside.height * (0.54 if wraps else 0.44))
        canvas.fitted(item.detail, detail, 31, ink, bold=False)
    canvas.fitted(item.label, inside, 52 if colour else 38, ink)
