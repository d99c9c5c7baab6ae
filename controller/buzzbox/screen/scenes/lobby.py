"""How to join from a phone, and who has."""

from pygame import FRect

from buzzbox.core.messages import tr, uncapitalised
from buzzbox.core.scenes import LobbyScene
from buzzbox.core.view import ScreenView
from buzzbox.screen import theme
from buzzbox.screen.canvas import GAP_MARK, Canvas
from buzzbox.screen.invitation import qr_card, reach_advice, wifi_text
from buzzbox.screen.layout import grid, take_bottom, take_left, take_top
from buzzbox.screen.motion import overshoot
from buzzbox.screen.theme import (
    HONEY,
    MIST,
    OUTLINE,
    PAPER,
)
from buzzbox.screen.widgets import logo_mark, name_tile, number_key
from buzzbox.wire.screen import Invitation

_MOST_NAMES, _PLENTY = 24, 50


def draw(
    canvas: Canvas, scene: LobbyScene, view: ScreenView, invitation: Invitation, area: FRect
) -> None:
    canvas.fitted(scene.heading, take_top(area, 124, 8), 104)
    door = take_left(area, 580, 50)
    if view.code and invitation.address:
        link = f"http://{invitation.address}/?code={view.code}"
        if invitation.wifi:
            door = door.inflate(-150, 0).move(-75, 0)
            area = FRect(area.x - 150, area.y, area.width + 150, area.height)
            qr_card(
                canvas,
                wifi_text(*invitation.wifi),
                tr("1. Scan for the Wi-Fi"),
                take_top(door, door.height / 2 - 8, 16),
            )
        qr_card(
            canvas, link, tr("2. Scan to join") if invitation.wifi else tr("Scan to join"), door
        )
        line = take_top(area, 70, 8)
        before, after = canvas.around(tr("or open {address} and type", address=GAP_MARK))
        share = line.width * 0.27
        take_left(line, canvas.text(before, line.midleft, 44, MIST, bold=False, widest=share), 20)
        rest = min(share, canvas.measure(after, 44, bold=False)) + 24
        address = line.move_to(width=line.width - rest, left=line.left)
        take_left(line, canvas.one_line(invitation.address, address, 64, HONEY), 20)
        canvas.text(after, line.midleft, 44, MIST, bold=False, widest=share)
        for letter, key in zip(
            canvas.spelt(view.code), grid(take_top(area, 150, 14), 6, 6, 16), strict=True
        ):
            number_key(canvas, letter, key)
    else:
        canvas.panel(door, radius=theme.CARD_RADIUS)
        logo_mark(canvas, (door.centerx, door.centery - 90), 240, OUTLINE)
        words = FRect(door.x + 40, door.centery + 50, door.width - 80, 180)
        canvas.fitted(
            reach_advice(invitation) if view.code else scene.closed, words, 52, MIST, "centre"
        )
    count, heading = len(scene.seats), take_top(area, 50, 4)
    free = scene.room_for - count
    room = (
        tr("{count} joined, room for {free} more", count=count, free=free)
        if free
        else tr("{count} joined, and the table is full", count=count)
    )
    canvas.label(tr("At the table") if count <= _MOST_NAMES else tr("The latest"), heading.midleft)
    canvas.text(
        room if free < _PLENTY else tr("{count} joined", count=count),
        heading.midright,
        30,
        MIST,
        "right",
        False,
    )
    if view.code and count < 10 and invitation.address and (advice := reach_advice(invitation)):
        canvas.fitted(advice, take_bottom(area, 50, 6), 34, HONEY)
    newest = scene.seats[-_MOST_NAMES:]
    cells = grid(area, len(newest), 3 if count <= 12 else 4, 10, tallest=92)
    for seat, cell in zip(newest, cells, strict=True):
        # Only the newest moves, or a lobby that is opened full would be all motion.
        grown = (
            overshoot(canvas.motion.progress(("joined", seat), 0.22))
            if seat == scene.seats[-1]
            else 1
        )
        tile = view.seats[seat - 1]
        panel = canvas.small_panel if grown == 1 else canvas.panel
        panel(cell.scale_by(0.7 + 0.3 * grown), HONEY if tile.badge.text else OUTLINE)
        canvas.steady(name_tile, tile, cell, canvas.say(uncapitalised(tile.badge.text)), PAPER)
