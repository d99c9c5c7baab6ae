"""Where the box starts: the main menu, the offer to resume, and the saved games."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from buzzbox.app.evening import Evening
from buzzbox.app.menus import choosing, language, leaving, phones, set_up, stick, theme
from buzzbox.app.menus.base import EveningPage
from buzzbox.app.menus.evenings import shelf
from buzzbox.app.menus.menu import Item, MenuPage
from buzzbox.app.page import Page
from buzzbox.core import audiences
from buzzbox.core.command import PHONE, Offer
from buzzbox.core.errors import Unusable
from buzzbox.core.messages import layout, numeral, reworded, tr
from buzzbox.core.scenes import MenuItem
from buzzbox.core.wording import in_words
from buzzbox.evenings.night import Night
from buzzbox.registry import GAMES
from buzzbox.saves.file import Damaged, peek, read_whole, shown
from buzzbox.saves.folder import last_played, newest_first, set_aside

log = logging.getLogger(__name__)


def first_page(evening: Evening, fresh: EveningPage | None = None) -> EveningPage:
    """The offer to resume, if the last game was cut short; otherwise `fresh`, or the menu."""
    try:
        if night := evening.tonight.store.open_night():
            return _ResumeEveningPage(evening, night, fresh or MainMenu(evening))
    except Unusable as error:
        evening.announcer.tell(tr("The evening in {file_and_fault}", file_and_fault=error))
    if path := last_played(evening.venue.home.saves):
        try:
            if not shown(read_whole(path), path).match.is_over:
                return ResumePage(evening, path, fresh or MainMenu(evening))
        except Damaged as damage:
            log.warning("A damaged save is being set aside. %s", damage)
            set_aside(path)
            evening.announcer.tell(
                tr("The save {name} is damaged, and has been set aside", name=path.name)
            )
        except Unusable as error:
            evening.announcer.tell(_by_name(error, path))
    return fresh or MainMenu(evening)


def resume(evening: Evening, path: Path) -> None:
    if damage := evening.games.resume(path):
        evening.announcer.tell(damage)
    evening.tonight.game_reopened()
    evening.navigator.go(evening.navigator.routes.pause_menu())


class MainMenu(MenuPage):
    """The games, as many at a time as leave room for the four small items under them."""

    front_door = True
    library = ""
    minor = 4
    per_screen = 10  # the tenth is on 0
    subtitle = tr("Choose with the number keys")
    feature = MenuItem(tr("Enter"), tr("A whole evening"), tr("Several games, and one champion"))

    def keys(self) -> list[Offer]:
        evenings = partial(shelf.EveningsPage, self.evening, self)
        whole = self.link("evening", tr("A whole evening"), evenings, key="enter")
        return [whole, replace(theme.link(self), key="."), language.link(self), *super().keys()]

    def items(self) -> list[Item]:
        evening, games = self.evening, self._games()
        others = (
            self.link("saves", tr("Saved games"), partial(SavesPage, evening, self)),
            self.link("add", tr("Add a pack"), partial(stick.StickPage, evening, self)),
            self.link("set-up", tr("Phone and set-up"), partial(set_up.SetUpMenu, evening, self)),
            leaving.switch_off(evening),
        )
        room = self.per_screen - self.minor
        screenfuls = (games[first : first + room] for first in range(0, max(1, len(games)), room))
        return [item for some in screenfuls for item in (*some, *map(Item, others))]

    def all_offers(self) -> list[Offer]:
        """A game can be named whichever screenful it is on."""
        offers = [replace(o, key=PHONE) if o.key == "0" else o for o in self.offers()]
        shown = {offer.name for offer in offers}
        return offers + [item.offer for item in self._games() if item.offer.name not in shown]

    def likely_pages(self) -> Iterator[Page]:
        yield from super().likely_pages()
        yield shelf.EveningsPreview(self.evening, self)
        yield set_up.SetUpMenu(self.evening, self)
        yield theme.ThemePage(self.evening, self)

    def _games(self) -> list[Item]:
        choose = partial(choosing.first_page, self.evening, self)
        preview = partial(choosing.PackPreview, self.evening, self)
        return [
            Item(
                self.link(name, game.title, partial(choose, game)),
                game.blurb,
                preview=partial(preview, game) if game.takes_packs else None,
            )
            for name, game in GAMES.items()
        ]


class ResumePage(MenuPage):
    front_door = True
    subtitle = tr("The last game was not finished")

    def __init__(self, evening: Evening, path: Path, fresh: EveningPage) -> None:
        super().__init__(evening)
        self._fresh = fresh
        self._saved_game = _saved_game(evening, path)

    def items(self) -> list[Item]:
        menu = self.link("new", tr("Start a new game"), lambda: self._fresh)
        return [
            self._saved_game,
            Item(menu, tr("That game stays under Saved games")),
            phones.item(self, self.back),
        ]

    def keys(self) -> list[Offer]:
        return [Offer("resume", tr("Resume"), self._saved_game.offer.run, key="enter")]


class _ResumeEveningPage(MenuPage):
    front_door = True
    title = subtitle = tr("The last evening was not finished")

    def __init__(self, evening: Evening, night: Night, fresh: EveningPage) -> None:
        super().__init__(evening)
        self._night, self._fresh = night, fresh
        self._resume = partial(shelf.carry_on, evening, night)

    def items(self) -> list[Item]:
        carry_on = Offer(
            "carry-on", tr("Resume {title}", title=self._night.programme.title), self._resume
        )
        return [
            Item(carry_on, shelf.progress_of(self._night)),
            Item(
                self.link("new", tr("Start a new game"), self._put_aside),
                tr("It can be carried on later"),
            ),
            phones.item(self, self.back),
        ]

    def keys(self) -> list[Offer]:
        return [Offer("resume", tr("Resume"), self._resume, key="enter")]

    def _put_aside(self) -> EveningPage:
        self.evening.tonight.store.mark_open("")
        return self._fresh


class SavesPage(MenuPage):
    title = tr("Saved games")
    per_screen = 5

    def __init__(self, evening: Evening, back: EveningPage) -> None:
        super().__init__(evening, back)
        self._paths = newest_first(evening.venue.home.saves)
        self._item = cache(partial(_saved_game, evening))
        self.subtitle = (
            tr("Newest first") if self._paths else tr("None yet: every game is saved as it goes")
        )

    def items(self) -> list[Item]:
        """Only as far as the host has paged, since each opens a file."""
        return list(map(self._item, self._paths[: (self.screenful + 1) * self.per_screen + 1]))


def _saved_game(evening: Evening, path: Path) -> Item:
    name, move = f"open-{'-'.join(path.stem.lower().split())}", partial(resume, evening, path)
    try:
        match = shown(peek(path), path).match
    except Unusable as error:
        reason = _by_name(error, path)
        return Item(Offer(name, path.stem, move, blocked=reason), reason)
    view, over = audiences.screen(match), match.is_over
    ranked = sorted(view.seats, key=lambda seat: -seat.score)
    scores = in_words(
        [layout("{} {}", seat.name, numeral(seat.score * view.per_point)) for seat in ranked]
    )
    label = match.pack.title if over else tr("Resume {title}", title=match.pack.title)
    return Item(Offer(name, label, move), scores, tr("Finished") if over else view.subtitle)


def _by_name(error: Unusable, path: Path) -> str:
    return reworded(str(error), lambda words: words.replace(str(path), path.name))
