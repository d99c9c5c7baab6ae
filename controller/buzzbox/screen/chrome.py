"""What surrounds every scene: the header, the legend, banners and notices."""

from pygame import FRect

from buzzbox.core.messages import joined, layout, tr
from buzzbox.core.scenes import LobbyScene, MenuScene, SeatingScene
from buzzbox.screen import brand, theme
from buzzbox.screen.canvas import Canvas
from buzzbox.screen.layout import take_bottom, take_left, take_right, take_top
from buzzbox.screen.theme import HONEY, LABEL, MIST, NIGHT, OUTLINE, PAPER, WRONG, seat_colour
from buzzbox.wire.screen import Entry, Frame, LegendKey, MockLamp, Notice

_NOTICE_S = 4.0
_KEY_NAMES = {"enter": tr("Enter"), "escape": tr("Esc")}
_SIGNS = ("+", "-", ".", "*")


def take_chrome(canvas: Canvas, frame: Frame, area: FRect) -> FRect:
    """Draw the legend and banners. Gives the header's place, which is drawn after the scene."""
    header = take_top(area, 56, 14)
    _legend(canvas, frame, take_bottom(area, 40, 22))
    if frame.banners:
        banner = take_top(area, 40, 10)
        canvas.panel(banner, WRONG)
        words = joined("   ·   ", frame.banners)
        canvas.fitted(words, banner.inflate(-40, -4), LABEL, PAPER, "centre", bold=False)
    return header


def draw_header(canvas: Canvas, frame: Frame, area: FRect) -> None:
    view = frame.view
    is_branded = bool(frame.welcome) or not (
        isinstance(view.scene, MenuScene) and view.scene.front_door
    )
    detail, address, joining = view.detail, frame.invitation.address, ""
    if view.code and address and not isinstance(view.scene, LobbyScene | SeatingScene):
        detail = joining = tr("Join at {address}  ·  {code}", address=address, code=view.code)
    elif address and view.invites_phones:
        detail = tr("Or by phone: {address}", address=address)
    if frame.notice and _seconds_left(canvas, frame.notice) > 0:
        if is_branded:
            brand.take_small(canvas, area)
        draw_notice(canvas, frame.notice, area)
        needed = joining or view.subtitle  # by a new phone, or by a host on paper
        if canvas.measure(needed, LABEL) < area.width:
            canvas.text(needed, area.midleft, LABEL, MIST, bold=False)
        return
    canvas.steady(_titles, is_branded, view.title, view.subtitle, detail, frame.mock_lamps, area)


def _titles(
    canvas: Canvas,
    is_branded: bool,
    title: str,
    subtitle: str,
    detail: str,
    lamps: tuple[MockLamp, ...],
    area: FRect,
) -> None:
    if is_branded:
        brand.take_small(canvas, area)
    y = area.centery
    if title:
        canvas.box(FRect(area.x, y - 20, 3, 40), OUTLINE)
        width = canvas.text(title.upper(), (area.x + 26, y), 30, HONEY, spaced=True)
        take_left(area, 26 + width, 22)
    take_right(
        area,
        canvas.text(detail, (area.right, y), LABEL, MIST, "right", False, widest=area.width * 0.62),
        32,
    )
    if lamps:
        _mock_lamps(canvas, lamps, area)
    canvas.fitted(subtitle, area, 31, MIST, bold=False)


def _mock_lamps(canvas: Canvas, lamps: tuple[MockLamp, ...], area: FRect) -> None:
    step = min(42, 420 / len(lamps))
    row = take_right(area, step * len(lamps), 10)
    for index, lamp in enumerate(lamps):
        centre = row.x + step * (index + 0.5), row.centery
        colour = seat_colour(lamp.seat) if lamp.seat else PAPER
        canvas.disc(centre, step - 4, colour if lamp.seat else OUTLINE)
        canvas.disc(centre, step - 10, colour if lamp.lit else NIGHT)
        canvas.text(lamp.key, centre, round(step * 0.54), NIGHT if lamp.lit else MIST, "centre")
    at = area.right, area.centery
    take_right(area, canvas.text(tr("Mock buttons"), at, LABEL, MIST, "right", False), 24)


def notice_s(notice: Notice) -> float:
    return _NOTICE_S + len(notice.text) / 40


def _seconds_left(canvas: Canvas, notice: Notice) -> float:
    return notice_s(notice) - canvas.motion.age(("notice", notice.serial))


def draw_notice(canvas: Canvas, notice: Notice, area: FRect) -> bool:
    """At the right of the area, which it shortens. False once its time is up."""
    left_s = _seconds_left(canvas, notice)
    if left_s <= 0:
        return False
    canvas.motion.redraw_in(left_s)
    refusal = notice.tone == "refusal"
    lead = 44 if refusal else 0
    toast = take_right(area, min(area.width, canvas.measure(notice.text, 34) * 1.05 + 56 + lead))
    canvas.box(toast, WRONG if refusal else HONEY, 28)
    inside = toast.inflate(-48, -4)
    if refusal:
        canvas.icon("cross", take_left(inside, lead - 12, 12).center, 28, NIGHT)
    canvas.fitted(notice.text, inside, 34, NIGHT, "centre")
    return True


def _legend(canvas: Canvas, frame: Frame, area: FRect) -> None:
    if frame.entry and not frame.entry.dialog:
        _echo(canvas, frame.entry, area)
    canvas.steady(_keys, frame.legend, area)


def _keys(canvas: Canvas, legend: tuple[LegendKey, ...], area: FRect) -> None:
    caps = sum(_cap_width(canvas, key) + 12 for key in legend)
    words = sum(canvas.measure(key.label, LABEL, bold=False) for key in legend)
    gap = 36 if caps + words + 36 * len(legend) < area.width else 14
    # In a wordy language every label gives up the same share of its width.
    share = min(1, (area.width - caps - gap * len(legend)) / max(1, words))
    right = [key for key in legend if key.key in ("/", "*")]
    for key in reversed(right):
        _key(canvas, key, take_right(area, _key_width(canvas, key, share), gap))
    for key in (key for key in legend if key not in right):
        _key(canvas, key, take_left(area, _key_width(canvas, key, share), gap))


def _echo(canvas: Canvas, entry: Entry, area: FRect) -> None:
    text = layout("{}  {}", entry.title if entry.chosen else entry.label, entry.typed).strip()
    chip = take_left(area, min(canvas.measure(text, 30) * 1.05 + 40, area.width * 0.45), 30)
    canvas.box(chip, HONEY, 20)
    canvas.fitted(text, chip.inflate(-30, 0), 30, NIGHT, "centre")


def _cap_width(canvas: Canvas, key: LegendKey) -> float:
    return max(40, canvas.measure(_KEY_NAMES.get(key.key, key.key), LABEL) + 22)


def _key_width(canvas: Canvas, key: LegendKey, share: float) -> float:
    return _cap_width(canvas, key) + 12 + share * canvas.measure(key.label, LABEL, bold=False)


def _key(canvas: Canvas, key: LegendKey, area: FRect) -> None:
    cap = take_left(area, _cap_width(canvas, key), 12)
    canvas.small_panel(cap, radius=theme.CHIP_RADIUS)
    if key.key in _SIGNS:
        canvas.icon(key.key, cap.center, 24, MIST)
    else:
        canvas.text(_KEY_NAMES.get(key.key, key.key), cap.center, LABEL, MIST, "centre")
    canvas.one_line(
        key.label, area.move_to(width=area.width + 2, left=area.left), LABEL, MIST, bold=False
    )
