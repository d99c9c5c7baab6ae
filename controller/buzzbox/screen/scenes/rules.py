"""How to play: the rule that matters most, then the rest."""

from pygame import FRect

from buzzbox.core.scenes import RulesScene
from buzzbox.screen import theme
from buzzbox.screen.canvas import Canvas
from buzzbox.screen.layout import grid, take_left, take_top
from buzzbox.screen.theme import HONEY, NIGHT, PAPER
from buzzbox.screen.widgets import logo_mark, pill


def draw(canvas: Canvas, scene: RulesScene, area: FRect) -> None:
    first, *rest = scene.rules
    take_top(area, 22)
    card = take_top(area, area.height * 0.33, theme.GROUP_GAP)
    canvas.card(card)
    pill(canvas, scene.title, (card.x + 48, card.y), HONEY)
    inside = FRect(card.x + 48, card.y + 24, card.width - 96, card.height - 50)
    logo_mark(canvas, take_left(inside, 190, 40).center, 190, theme.ROWS[1])
    canvas.fitted(first.heading, take_top(inside, inside.height * 0.44), 84, NIGHT)
    canvas.fitted(first.text, inside, 46, NIGHT, bold=False)
    texts = []
    for rule, cell in zip(rest, grid(area, len(rest), 2, theme.GROUP_GAP), strict=True):
        canvas.panel(cell)
        inside = cell.inflate(-2 * theme.PADDING, -24)
        canvas.fitted(rule.heading, take_top(inside, 62, 4), 46, HONEY)
        texts.append((rule.text, inside))
    canvas.fitted_alike(texts, 42, PAPER, bold=False)
