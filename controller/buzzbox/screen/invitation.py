"""QR codes, and the address under them."""

import re
from functools import lru_cache

from pygame import FRect, Surface, transform
from qrcodegen import QrCode, QrSegment

from buzzbox.core.messages import tr
from buzzbox.screen import sprites
from buzzbox.screen.canvas import Canvas
from buzzbox.screen.layout import take_bottom
from buzzbox.screen.theme import NIGHT, PAPER, Colour
from buzzbox.wire.screen import Invitation

_QUIET_MODULES = 4
_MASK = 2  # a reader takes any of the eight, and judging them all takes three times as long


@lru_cache(maxsize=8)
def _modules(text: str) -> list[list[bool]]:
    code = QrCode.encode_segments(QrSegment.make_segments(text), QrCode.Ecc.MEDIUM, mask=_MASK)
    places = range(-_QUIET_MODULES, code.get_size() + _QUIET_MODULES)  # those outside it are light
    return [[code.get_module(x, y) for x in places] for y in places]


@sprites.kept
def _code(text: str, most_px: int, ink: Colour, ground: Colour) -> Surface:
    rows = _modules(text)
    small = Surface((len(rows),) * 2)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            small.set_at((x, y), ink if dark else ground)
    return transform.scale_by(
        small, max(1, most_px // len(rows))
    )  # whole pixels, so it stays sharp


def qr_card(canvas: Canvas, text: str, caption: str, area: FRect) -> None:
    canvas.card(area)
    inside = area.inflate(-32, -44).move(0, -6)
    canvas.fitted(caption, take_bottom(inside, min(70, area.height * 0.14)), 52, NIGHT, "centre")
    qr_code(canvas, text, inside)


def qr_code(canvas: Canvas, text: str, area: FRect) -> None:
    # Working out a code takes as long as the rest of its scene, so it comes a moment after that.
    if not canvas.motion.progress(("code", text), 0.001, delay=0.05):
        return
    code = _code(text, canvas.px(min(area.size)), canvas.ink(NIGHT), canvas.fill(PAPER))
    canvas.sprite(code, area.center)


def reach_advice(invitation: Invitation) -> str:
    if not invitation.address:
        return tr("Phones cannot join: the web server is off")
    if invitation.address.startswith("127."):
        return tr("Only this machine can reach the box: it is on no network")
    return (
        ""
        if invitation.reached
        else tr("No phone has reached the box yet: is yours on the same Wi-Fi?")
    )


def wifi_text(name: str, password: str) -> str:
    """In ZXing's form, which phones read."""
    name, password = (re.sub(r'[\\;,:"]', r"\\\g<0>", text) for text in (name, password))
    return f"WIFI:T:WPA;S:{name};P:{password};;" if password else f"WIFI:S:{name};;"
