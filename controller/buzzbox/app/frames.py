"""Builds the frame that the television shows: the page's view, and all that lies around it."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from buzzbox.app.evening import Evening
from buzzbox.app.key_reader import KeyReader
from buzzbox.app.page import Page
from buzzbox.app.preferences import LOUDEST, MOST_INSET_PERCENT
from buzzbox.core.command import Pick
from buzzbox.core.scenes import MenuScene, ReportScene, Scene
from buzzbox.core.spans import Span
from buzzbox.core.view import ScreenView
from buzzbox.wire.screen import Frame, Invitation, LegendKey, Welcome


def build_frame(evening: Evening) -> Frame:
    page, keys = evening.navigator.page, evening.keys
    frame = _frame_around(evening, page, page.view(), keys.legend(page.offers()))
    return replace(
        frame,
        live=page.lamps().live,
        entry=keys.entry(),
        notice=evening.announcer.notice,
        welcome=_welcome(evening, frame.view.scene),  # no guess may ask: it changes the code
    )


def guess_frames(evening: Evening) -> Iterator[Frame]:
    """Those that may come next. They hold secrets, and are only for the screen to letter.

    While a press could count there are none, so that its lamp never waits behind one.
    """
    page, keys = evening.navigator.page, KeyReader()
    if page.lamps().live:
        return
    for view, offers in page.next_views():
        yield _frame_around(evening, page, view, keys.legend(offers))
    for other in page.likely_pages():
        yield _frame_around(evening, other, other.view(), keys.legend(other.offers()))
    yield from _questions(evening, page)


def _questions(evening: Evening, page: Page) -> Iterator[Frame]:
    """What a menu's items would ask the host to pick from, which is often every name."""
    view = cache(page.view)
    for offer in page.offers():
        if offer.listed and not offer.blocked and isinstance(offer.ask_after([]), Pick):
            (keys := KeyReader()).begin(offer, [])
            frame = _frame_around(evening, page, view(), keys.legend([]))
            yield replace(frame, entry=keys.entry())


def _frame_around(
    evening: Evening, page: Page, view: ScreenView, legend: tuple[LegendKey, ...]
) -> Frame:
    session, phones = evening.games.session, evening.phones
    venue, preferences = evening.venue, evening.preferences.now
    media = (view.prelude or view.scene).shown_media
    return Frame(
        view=view,
        legend=legend,
        invitation=Invitation(phones.address, phones.reached, venue.hotspot or venue.wifi),
        media_path=session.media_paths[media.number] if session and media else page.picture_path,
        media_span=session.media_spans[media.number] if session and media else Span(),
        paused=bool(session and session.match.paused),
        needs=session.needs if session else (),
        volume=0 if preferences.muted else (preferences.volume / LOUDEST) ** 2,
        sound_card=preferences.sound_card,
        inset=min(max(preferences.inset_percent, 0), MOST_INSET_PERCENT) / 100,
        theme=evening.themes.shown,
        motion=preferences.motion,
        music=preferences.music,
        language=preferences.language,
        game=session.match.game.package if session else page.game_package,
    )


def _welcome(evening: Evening, scene: Scene) -> Welcome | None:
    """With no keypad and no host's phone in touch, the television shows the way in."""
    phones = evening.phones
    has_room = isinstance(scene, MenuScene | ReportScene) and not evening.games.session
    stranded = has_room and phones.within_reach and not evening.venue.has_keys()
    code = phones.pairings.screen_code(shown=stranded and not phones.has_host)
    return Welcome(code, evening.venue.hotspot) if stranded and not phones.host_is_here else None
