"""A clue with a picture or a video. The scores make way for it, however many seats there are."""

from pygame import FRect

from buzzbox.core.messages import layout, tr
from buzzbox.core.scenes import ClueScene
from buzzbox.core.view import ScreenView
from buzzbox.screen import chrome, theme
from buzzbox.screen.canvas import Canvas
from buzzbox.screen.layout import take_bottom, take_right, take_top
from buzzbox.screen.pictures import Shown
from buzzbox.screen.scenes import clue_parts
from buzzbox.screen.theme import HONEY, NIGHT, PAPER
from buzzbox.screen.widgets import countdown_dial, pill
from buzzbox.wire.screen import Frame

_ROW = 106
_PANORAMA = 2.3  # a picture this much wider than tall goes under the words
_PATIENCE_S = 0.6  # the words wait this long to learn its shape, so that they need not jump


def has_picture(scene: ClueScene, shown: Shown) -> bool:
    """Or may have, when it has loaded. A voice recorder's MP4 turns out to have none."""
    visual = scene.media is not None and scene.media.kind != "sound"
    return visual and not shown.missing and (shown.loading or shown.shape is not None)


def fills_the_screen(scene: ClueScene, shown: Shown) -> bool:
    return has_picture(scene, shown) and not scene.text and scene.answer is None


def draw_beside(
    canvas: Canvas, scene: ClueScene, view: ScreenView, area: FRect, shown: Shown
) -> None:
    width, height = shown.shape or (4, 3)
    if width / height > _PANORAMA:
        card = take_top(area, 2 * _ROW + 90, 16)
        place, rows = area, take_right(card, card.width * 0.36, theme.GROUP_GAP)
    else:
        widest = area.width * (0.63 if len(scene.text) <= 120 else 0.52)
        place = take_right(area, min(widest, area.height * width / height), theme.GROUP_GAP)
        card, rows = area, take_bottom(area, 2 * _ROW + 16 if scene.aside else _ROW, 16)
    draw_picture(canvas, shown, place)
    clue_parts.floor_row(canvas, scene, view, take_bottom(rows, _ROW, 16))
    if scene.aside:
        clue_parts.aside(canvas, scene.aside, view, take_bottom(rows, _ROW))
    take_top(card, 36)
    canvas.card(card)
    tab = FRect(card.x + 24, card.y - 36, card.width - 48, 76)
    canvas.steady(clue_parts.tab, scene.category, scene.value, tab, clue_parts.colour_of(scene))
    if shown.shape or canvas.motion.progress("loading", _PATIENCE_S) == 1:
        inside = FRect(card.x + 32, card.y + 48, card.width - 64, card.height - 76)
        clue_parts.words(canvas, scene, inside, 104 if card.height > 400 else 66)


def draw_whole(canvas: Canvas, scene: ClueScene, frame: Frame, shown: Shown) -> None:
    """While the room looks, only a few small labels lie over it."""
    view, area = frame.view, canvas.safe.copy()
    seen = canvas.whole.scale_by(1 - 2 * frame.inset)
    canvas.box(canvas.whole, NIGHT)
    draw_picture(canvas, shown, seen)
    head = area.move_to(height=56)
    tag = pill(
        canvas,
        layout("{}  ·  {}", scene.category, scene.value),
        head.midleft,
        widest=area.width / 2,
    )
    live = bool(scene.status and scene.status.live)
    if live and scene.status and not (frame.entry or frame.banners):
        pill(canvas, scene.status.heading, (tag.right + theme.GAP, tag.centery), HONEY)
        for key in (key for key in frame.legend if key.key == "enter"):
            pill(
                canvas,
                tr("Enter  ·  {label}", label=key.label),
                area.move(0, -20).bottomleft,
                theme.MIST,
            )
        if view.countdown:
            dial = take_right(area, 130, theme.GROUP_GAP)
            countdown_dial(canvas, view.countdown, take_bottom(dial, 130).center, 130)
    else:
        top = area.bottom - _ROW - 86
        canvas.box(FRect(0, top, canvas.whole.width, canvas.whole.height - top), NIGHT)
        chrome.take_chrome(canvas, frame, area)
        row = take_bottom(area, _ROW, 44)
        if scene.aside:
            aside = take_right(row, row.width * 0.43, theme.GROUP_GAP)
            clue_parts.aside(canvas, scene.aside, view, aside)
        clue_parts.floor_row(canvas, scene, view, row)
    if scene.hint:
        length = canvas.measure(scene.hint.text, 52) * (2.6 if scene.hint.letters else 1) + 240
        plate = take_bottom(area, 110).move_to(width=min(area.width, max(880, length)))
        canvas.card(plate, PAPER, theme.TILE_RADIUS)
        clue_parts.hint(canvas, scene.hint, plate.inflate(-56, -38).move(0, -5))
    if frame.notice:
        chrome.draw_notice(canvas, frame.notice, take_right(head, head.width * 0.36))


def draw_picture(canvas: Canvas, shown: Shown, place: FRect) -> None:
    room = canvas.px(place.width), canvas.px(place.height)
    is_ready = canvas.motion.settled or shown.make_ready(*room)
    if surface := shown.sized(*room) if is_ready else None:
        canvas.sprite(surface, place.center)
    # One that has only just loaded is laid out again, since its shape was not known above.
    if (seconds := shown.changes_in() if surface else 0) is not None:
        canvas.motion.redraw_in(seconds)
