"""The pause menu and the menus under it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from buzzbox.app.menus import leaving, phones, sound, theme
from buzzbox.app.menus.in_game import InGameMenu, ScenePage
from buzzbox.app.menus.menu import Item
from buzzbox.app.menus.rulings import RULINGS, RulingsPage
from buzzbox.app.page import Page
from buzzbox.core import audiences
from buzzbox.core.command import Offer
from buzzbox.core.messages import tr
from buzzbox.core.scenes import RulesScene
from buzzbox.core.seat_commands import FOR_TEAMS
from buzzbox.core.undo import NO_STEPS
from buzzbox.core.wording import race_label


class PauseMenu(InGameMenu):
    manual_page = "mishaps"
    title = tr("Paused")

    def items(self) -> list[Item]:
        evening = self.evening
        no_race = "" if self.game.match.current.state.photo else tr("Nobody has buzzed yet")
        photo = self.opening("photo", tr("Photo finish"), self._photo_finish, no_race)
        # The game's own commands come last, so that the numbers before them never move.
        return [
            *([] if self.game.command("buzz").hidden else [photo]),
            *self.items_for(lambda offer: offer.menu == "first"),
            *self.items_for(lambda offer: offer.name in ("buzz", "score")),
            self.opening("players", PlayersMenu.title, partial(PlayersMenu, evening, self)),
            self.opening("rules", tr("How to play"), self._rules),
            sound.item(self),
            self.opening("leave", LeaveMenu.title, partial(LeaveMenu, evening, self)),
            *self.items_for(lambda offer: offer.menu == "game"),
            self._evening_or_theme(),
        ]

    def _evening_or_theme(self) -> Item:
        """The evening's menu has the theme in it."""
        if not self.evening.tonight.is_on:
            return Item(theme.link(self))
        menu = partial(self.evening.navigator.routes.tonight_menu, self)
        return Item(self.link("tonight", tr("The evening: table, people, order"), menu))

    def keys(self) -> list[Offer]:
        rulings = self.link("rulings", RULINGS, partial(RulingsPage, self.evening, self))
        redo = replace(self.game.command("redo"), key=".")
        return [self.game.command("undo"), redo, replace(rulings, key="0"), *super().keys()]

    def likely_pages(self) -> Iterator[Page]:
        yield from super().likely_pages()
        yield RulingsPage(self.evening, self)

    def _photo_finish(self) -> Page:
        race = self.game.match.current.state.photo
        scene = partial(audiences.photo_finish, race, self.game.match.current)
        return ScenePage(self.evening, scene, tr("Photo finish"), race_label(race.label))

    def _rules(self) -> Page:
        match = self.game.match
        scene = partial(RulesScene, tr("How to play"), match.game.rules(match.current.settings))
        return ScenePage(self.evening, scene, match.game.title, match.pack.title)


class PlayersMenu(InGameMenu):
    title = tr("Players, buttons and phones")

    def items(self) -> list[Item]:
        commands = self.items_for(lambda offer: offer.menu == "players")
        commands.sort(key=lambda item: item.offer.name not in NO_STEPS)
        claims = self.link("claims", _ClaimsMenu.title, partial(_ClaimsMenu, self.evening, self))
        # A team's commands come last, so that the numbers on the keypad card always hold.
        for_teams = [item for item in commands if item.offer.name in FOR_TEAMS]
        for_all = [item for item in commands if item not in for_teams]
        return [*for_all, phones.item(self, self.back), Item(claims), *for_teams]


class _ClaimsMenu(InGameMenu):
    title = tr("Players’ phones")
    subtitle = tr("A phone that asks for a seat shows a number. Look at it before you let it in.")

    def items(self) -> list[Item]:
        offers = self.game.session.claims.offers(self.evening.now_us)
        return [Item(offer, offer.blocked) for offer in offers]


class LeaveMenu(InGameMenu):
    title = tr("Finish or leave")

    def items(self) -> list[Item]:
        finishing = self.items_for(lambda offer: offer.menu == "leave")
        return [*finishing, *leaving.ways_out(self.evening)]
