"""Draws a frame: the chrome, and whichever scene it holds."""

from typing import cast

from msgspec.structs import replace
from pygame import FRect

from buzzbox.core import scenes
from buzzbox.core.messages import tr
from buzzbox.core.view import Countdown, SeatTile
from buzzbox.screen.canvas import Canvas
from buzzbox.screen.chrome import draw_header, take_chrome
from buzzbox.screen.pictures import Pictures
from buzzbox.screen.scenes import (
    checks,
    clue,
    dialog,
    evening,
    from_games,
    lobby,
    menu,
    opening,
    photo,
    picture_clue,
    podium,
    report,
    results,
    rules,
    seating,
    spelling,
    welcome,
    workshop,
)
from buzzbox.text.direction import NameGuard
from buzzbox.wire.screen import Frame


def draw_frame(canvas: Canvas, frame: Frame, pictures: Pictures) -> None:
    scene, area = frame.view.scene, canvas.safe.copy()
    canvas.guard_names = _guard_for(canvas, frame.view.seats)
    canvas.picture = pictures.of(frame) if scene.shown_media else None
    if frame.notice:  # it grows old even where it is not drawn, or it would come back
        canvas.motion.age(("notice", frame.notice.serial))
    if (seconds := opening.elapsed_s(canvas.motion, frame)) is not None:
        opening.draw(canvas, frame, seconds)
        return
    in_dialog = bool(frame.entry and frame.entry.dialog)
    if isinstance(scene, scenes.ClueScene) and not in_dialog:
        shown = pictures.of(frame)
        if picture_clue.fills_the_screen(scene, shown):
            picture_clue.draw_whole(canvas, scene, frame, shown)
            return
    header = take_chrome(canvas, frame, area)
    if frame.entry and in_dialog:
        dialog.draw(canvas, frame.entry, area)
    else:
        _draw_scene(canvas, frame, area, pictures)
    draw_header(canvas, frame, header)


def _guard_for(canvas: Canvas, seats: tuple[SeatTile, ...]) -> NameGuard:
    """It is kept from one painting of a frame to the next, since a crowd has many names."""
    made_for, guard = canvas.motion.recall("name guard") or (None, None)
    if made_for is not seats or guard is None:
        members = (member.name for seat in seats for member in seat.members)
        guard = NameGuard([*(seat.name for seat in seats), *members])
    canvas.motion.remember("name guard", (seats, guard))
    return cast(NameGuard, guard)


def likely_next(frame: Frame, to_answer: Countdown | None = None) -> list[Frame]:
    """Frames that would have to be drawn at once: any seat's getting the floor, with that clock."""
    view, scene = frame.view, frame.view.scene
    if not isinstance(scene, scenes.ClueScene):
        return []
    view = replace(view, countdown=to_answer)
    frames = []
    for seat in view.seats:
        taken = replace(scene, floor=scenes.Floor(seat.number, tr("Has the floor")))
        for member in range(1, len(seat.members) + 1) or [0]:
            seats = tuple(replace(s, speaker=member) if s is seat else s for s in view.seats)
            frames.append(
                replace(frame, view=replace(view, scene=taken, seats=seats, floor=(seat.number,)))
            )
    return frames


def floor_first(frame: Frame, before: Frame) -> Frame | None:
    """If a clue's floor has changed hands, that news with the other words as they are on screen."""
    scene, old = frame.view.scene, before.view.scene
    if not (isinstance(scene, scenes.ClueScene) and isinstance(old, scenes.ClueScene)):
        return None
    is_same_clue = scene.text == old.text or bool(frame.view.floor and not before.view.floor)
    card, old_card = ((s.category, s.cell, s.media, s.answer) for s in (scene, old))
    if frame.view.floor == before.view.floor or not is_same_clue or card != old_card:
        return None
    scene = replace(scene, text=old.text, aside=scene.aside and (old.aside or scene.aside))
    return replace(frame, legend=before.legend, view=replace(frame.view, scene=scene))


def _draw_scene(canvas: Canvas, frame: Frame, area: FRect, pictures: Pictures) -> None:
    view = frame.view
    if frame.welcome:
        welcome.draw(canvas, frame.welcome, frame.invitation.address, menu.take_masthead(area))
    match scene := view.scene:
        case scenes.MenuScene():
            menu.draw(canvas, scene, view, frame.invitation, area, masthead=not frame.welcome)
        case scenes.ChecksScene():
            checks.draw(canvas, scene, area)
        case scenes.SpellingScene():
            spelling.draw(canvas, scene, area)
        case scenes.SeatingScene():
            seating.draw(canvas, scene, view, frame.invitation, area)
        case scenes.WorkshopScene():
            workshop.draw(canvas, scene, area)
        case scenes.RulesScene():
            rules.draw(canvas, scene, area)
        case scenes.ClueScene():
            clue.draw(canvas, scene, view, area, pictures.of(frame))
        case scenes.LobbyScene():
            lobby.draw(canvas, scene, view, frame.invitation, area)
        case scenes.ReportScene():
            report.draw(canvas, scene, area)
        case scenes.PhotoScene():
            photo.draw(canvas, scene, view, area)
        case scenes.ResultsScene(podium=True):
            podium.draw(canvas, scene, view, area)
        case scenes.ResultsScene():
            results.draw(canvas, scene, view, area)
        case _ if drawing := evening.DRAWINGS.get(type(scene)):
            drawing(canvas, scene, frame, area)
        case _:
            from_games.draw(canvas, scene, frame, area)
