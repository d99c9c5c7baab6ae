"""Choosing the pack, then the settings."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import partial
from itertools import count, islice
from pathlib import Path

from buzzbox.app.evening import Evening
from buzzbox.app.menus import phones, seating
from buzzbox.app.menus.menu import Item, MenuPage
from buzzbox.app.menus.tidying import TidyPage
from buzzbox.app.page import Page
from buzzbox.app.plan import rematch_settings, settings_kept
from buzzbox.core.command import Offer, Words
from buzzbox.core.errors import Refused, Unusable
from buzzbox.core.game import AnyGame
from buzzbox.core.match import Match
from buzzbox.core.messages import joined, tr
from buzzbox.core.names import set_apart
from buzzbox.core.settings import Setting, resolve
from buzzbox.packs.importing.job import Hints
from buzzbox.packs.reading import OpenPack, can_print, no_pack, open_pack
from buzzbox.packs.shelf import BrokenPack, along_shelf, other_language_of, peek, stamp_of


def first_page(evening: Evening, back: Page, game: AnyGame, last: Match | None = None) -> Page:
    """For a rematch, `last` is the game that has just been played."""
    if game.takes_packs:
        return PackPage(evening, back, game, last)
    return _settings_page(evening, back, no_pack(game), last)


def _settings_page(evening: Evening, back: Page, opened: OpenPack, last: Match | None) -> Page:
    return SettingsPage(evening, back, opened, rematch_settings(last, opened) if last else {})


def own_name(evening: Evening, opened: OpenPack) -> str | None:
    """Its name in the library, if the host can edit it."""
    path, folder = opened.path, evening.venue.home.packs.resolve()
    is_own = path and path.suffix == ".yaml" and path.is_relative_to(folder)
    return path.relative_to(folder).as_posix() if path and is_own else None


class PackPage(MenuPage):
    title = tr("Choose a pack")
    library = ""
    per_screen = 5

    def __init__(
        self, evening: Evening, back: Page, game: AnyGame, last: Match | None = None
    ) -> None:
        super().__init__(evening, back)
        self._game, self._last, self.about_game = game, last, game.name
        self.packs_changed()

    def packs_changed(self) -> None:
        venue = self.evening.venue
        self._take_shelf(venue.home.packs)
        self.evening.games.played.refresh(partial(venue.post, self._mark_the_rest))

    def _take_shelf(self, own_folder: Path | None) -> None:
        language = self.evening.preferences.language.tag
        self._shelf = along_shelf(self._game.name, own_folder, language)
        self._packs: list[OpenPack | BrokenPack] = []
        self._is_stale = False

    def _mark_the_rest(self) -> None:
        self.evening.games.played.refresh(bool)
        self.evening.changes.mark()

    def _choose(self, opened: OpenPack) -> Page:
        self._is_stale = True  # a pack can be changed before the host comes back
        return self.settings_page(opened)

    def settings_page(self, opened: OpenPack) -> Page:
        return _settings_page(self.evening, self, opened, self._last)

    def items(self) -> list[Item]:
        """Only as far as the host has paged, since each opens a file."""
        if self._is_stale and self.evening.navigator.page is self:
            self.packs_changed()
        wanted = (self.screenful + 1) * self.per_screen + 1
        self._packs += islice(self._shelf, max(0, wanted - len(self._packs)))
        # Ours in other languages go by name, so that `pack-3` means the same in every language.
        numbers = count(1)
        packs = [
            self._item(
                f"pack-{p.path.stem if p.path and other_language_of(p.path) else next(numbers)}", p
            )
            for p in self._packs
        ]
        if not self._game.pack_optional:
            return packs
        page = partial(self.settings_page, no_pack(self._game))
        paper = self.link("paper", tr("Read from paper"), page)
        return [Item(paper, tr("Your own questions, with no pack")), *packs]

    def _item(self, name: str, opened: OpenPack | BrokenPack) -> Item:
        if isinstance(opened, BrokenPack):
            # The reason may quote an answer, and the room can see this.
            reason = re.sub(r"“(?![a-z_]+:”)[^”]*”", "“…”", opened.reason)
            label = peek(opened.path).title or opened.path.name
            return Item(Offer(name, label, bool, blocked=reason), reason)
        pack, own_folder = opened.pack, self.evening.venue.home.packs.resolve()
        is_own = opened.path and opened.path.is_relative_to(own_folder)
        about = pack.description or (
            tr("Your own: {summary}", summary=pack.summary()) if is_own else pack.summary()
        )
        facts = set_apart(pack.audience), tr("{minutes} min", minutes=opened.game.length(pack, {}))
        played = self.evening.games.played.last_save(pack.game, pack.title, opened.path)
        return Item(
            self.link(name, pack.title, partial(self._choose, opened)),
            joined("  ·  ", filter(None, [*facts, about])),
            tr("Played") if played else "",
            preview=partial(self.settings_page, opened),
        )


class PackPreview(PackPage):
    """For guessing. It lists only our own packs, since one of the host's may be slow to open."""

    def packs_changed(self) -> None:
        self._take_shelf(None)


class SettingsPage(MenuPage):
    def __init__(
        self, evening: Evening, back: Page, opened: OpenPack, settings: Mapping[str, str]
    ) -> None:
        super().__init__(evening, back)
        self._show(opened, settings)

    def _show(self, opened: OpenPack, settings: Mapping[str, str]) -> None:
        self._opened, self._stamp = opened, opened.path and stamp_of(opened.path)
        self.library = own_name(self.evening, opened) or ""
        self._settings = opened.game.settings_for(opened.pack)
        self._chosen = opened.game.choose(opened.pack, settings)
        self.pack_file = opened.path if can_print(opened) else None
        self.title, self.about_game = opened.pack.title, opened.game.name
        self.subtitle = joined(
            "  ·  ",
            filter(
                None,
                [opened.pack.code and tr("Pack {code}", code=opened.pack.code), opened.pack.source],
            ),
        )

    def packs_changed(self) -> None:
        """While its file cannot be played, the last good version stays on show."""
        path, game = self._opened.path, self._opened.game
        if path and stamp_of(path) != self._stamp:
            with suppress(Unusable):
                opened = open_pack(path, Hints(game.name))
                self._show(opened, settings_kept(game, self._opened.pack, self._chosen, opened))

    def print_flags(self) -> list[str]:
        sets = (f"--set={key}={text}" for key, text in self._chosen.items())
        return [f"--game={self._opened.game.name}", *sets]

    def items(self) -> list[Item]:
        return [
            Item(
                Offer(s.key, s.label, partial(self._step, s)),
                s.meaning,
                s.shown(self._chosen[s.key]),
            )
            for s in self._settings
        ]

    def likely_pages(self) -> Iterator[Page]:
        plan = self.evening.games.plan.copy()
        plan.choose(self._opened, self._chosen)
        if plan.needs_seating:
            yield seating.SeatingPage(self.evening, self, plan)
        if self.pack_file is not None and self.evening.phones.address:
            yield phones.PrintPage(self, self)

    def way_on(self) -> Offer:
        label = tr("Seat the players") if self._opened.game.seats[0] else tr("Go on")
        return Offer("next", label, self._seat, key="enter")

    def keys(self) -> list[Offer]:
        return [
            self.way_on(),
            *([phones.way_to_print(self)] if self.pack_file is not None else []),
            *super().keys(),
        ]

    def all_offers(self) -> list[Offer]:
        typed = [
            Offer(
                f"set-{s.key}",
                tr("Type: {label}", label=s.label),
                partial(self._set, s),
                [Words(s.kind.expects.capitalize(), 80, self._chosen[s.key])],
            )
            for s in self._settings
        ]
        return self._tidying() + self.offers() + typed

    def _tidying(self) -> list[Offer]:
        if not (self.back and self.library and self._opened.game.leaf):
            return []
        return [self.link("tidy", tr("Tidy: merge or drop answers"), self._tidy)]

    def _tidy(self) -> Page:
        if self._opened.path and stamp_of(self._opened.path) != self._stamp:
            raise Refused(tr("This pack has been changed; finish it in the editor first"))
        opened = replace(self._opened, pack=deepcopy(self._opened.pack))
        return TidyPage(self.evening, opened, self._afresh)

    def _afresh(self) -> "SettingsPage":
        self.packs_changed()
        return self

    def _set(self, setting: Setting, text: str) -> None:
        self._chosen = resolve(self._settings, self._chosen, {setting.key: text})

    def _step(self, setting: Setting) -> None:
        presets, now = setting.presets, self._chosen[setting.key]
        following = presets.index(now) + 1 if now in presets else 0
        self._chosen[setting.key] = presets[following % len(presets)]

    def _seat(self) -> None:
        self.packs_changed()
        self.evening.games.plan.choose(self._opened, self._chosen)
        self.evening.navigator.go(seating.first_page(self.evening, self))
