"""The game itself, and what follows it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from buzzbox.app.evening import Evening
from buzzbox.app.menus import choosing, leaving
from buzzbox.app.menus.base import EveningPage
from buzzbox.app.menus.in_game import GameControls, ScenePage
from buzzbox.app.menus.menu import Item, MenuPage
from buzzbox.app.menus.rulings import RULINGS, RulingsPage
from buzzbox.app.page import Page
from buzzbox.core import audiences
from buzzbox.core.command import HOST, PHONE, Offer
from buzzbox.core.messages import tr
from buzzbox.core.outlook import next_tables
from buzzbox.core.scenes import LobbyScene
from buzzbox.core.table import FANFARE
from buzzbox.core.timeline import Heat
from buzzbox.core.view import Lamps, ScreenView


class GamePage(EveningPage):
    def __init__(self, evening: Evening) -> None:
        super().__init__(evening)
        self._game = GameControls(evening)
        self._match, self._routes = self._game.match, evening.navigator.routes

    def lamps_after(self, heat: Heat) -> Lamps | None:
        if self.evening.keys.is_typing or not self.lamps().live:
            return None
        table = self._match.after_press(heat)
        return audiences.lamps(self._match, table) if table else None

    def offers(self) -> list[Offer]:
        if self._match.paused:  # by the box, after a fault
            return self._routes.pause_menu().offers()
        offers = [offer for offer in self._game.commands() if offer.key]
        stage, pause_for = self._match.stage, self._game.pause_for
        media = stage.scene.shown_media
        has_clip = media and media.kind != "picture"
        if stage.code and not (has_clip or isinstance(stage.scene, LobbyScene)):
            lobby = partial(
                ScenePage, self.evening, self._lobby, self._match.game.title, tr("Paused")
            )
            offers.append(Offer("joining", tr("How to join"), partial(pause_for, lobby), key="0"))
        if has_clip:
            replay = partial(self.evening.announcer.cue, "replay")
            offers.append(Offer("replay", tr("Play it again"), replay, key="0"))
        if self._match.is_over:
            offers.append(self._go_on())
        pause = partial(pause_for, self._routes.pause_menu)
        return [*offers, Offer("pause", tr("Pause"), pause, key="*")]

    def all_offers(self) -> list[Offer]:
        offers = self.offers()
        if not self._match.paused:
            mend = partial(self._game.pause_for, self._rulings)
            # Mending is what a finished game of an evening is opened again for.
            is_wanted = self._match.is_over and self.evening.tonight.is_on
            offers.append(Offer("rulings", RULINGS, mend, key=PHONE if is_wanted else ""))
            offers.append(replace(self._game.command("redo"), key="redo"))
            if self.evening.tonight.is_on:
                menu = partial(self._game.pause_for, self._tonight_menu)
                offers.append(Offer("tonight", tr("The evening: table, people, order"), menu))
        return self._game.with_the_rest(offers)

    def view(self) -> ScreenView:
        if self._match.paused:
            return self._routes.pause_menu().view()
        return audiences.screen(self._match)

    def next_views(self) -> Iterator[tuple[ScreenView, list[Offer]]]:
        match = self._match
        if not match.paused:
            for table in next_tables(match):
                yield audiences.screen(match, table), match.game.offers(table, HOST)

    def likely_pages(self) -> Iterator[Page]:
        if self._match.is_over and self.evening.tonight.is_on and self.evening.tonight.open_game:
            yield self._routes.table_to_come()
        yield self._routes.pause_menu()

    def _go_on(self) -> Offer:
        evening = self.evening
        if self._game.session.finale.holds_results(evening.now_us):
            # The screen takes a second fanfare as the sign to stop holding them back.
            show = partial(evening.announcer.cue, FANFARE)
            return Offer("next", tr("Show the results"), show, key="enter")
        if evening.tonight.is_on:

            def show_table() -> None:
                evening.navigator.go(self._routes.after_game())

            return Offer("next", tr("The evening’s table"), show_table, key="enter")
        after = partial(evening.navigator.go, AfterPage(evening, self))
        return Offer("next", tr("What next?"), after, key="enter")

    def _rulings(self) -> RulingsPage:
        return RulingsPage(self.evening, self._routes.pause_menu())

    def _tonight_menu(self) -> Page:
        return self._routes.tonight_menu(self._routes.pause_menu())

    def _lobby(self) -> LobbyScene:
        return LobbyScene(tuple(audiences.present(self._match)), self._match.game.seats[-1])


class AfterPage(MenuPage):
    title = tr("What next?")

    def items(self) -> list[Item]:
        rematch = Offer("rematch", tr("Rematch"), self._rematch)
        return [
            Item(rematch, tr("The same seats, with a pack of your choice")),
            *leaving.ways_out(self.evening),
        ]

    def _rematch(self) -> None:
        evening, last = self.evening, self.evening.games.match
        assert last
        evening.games.close()
        main_menu = evening.navigator.routes.main_menu()
        evening.navigator.go(choosing.first_page(evening, main_menu, last.game, last))
