"""The next game, as far as it has been chosen."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from copy import copy

from msgspec.structs import replace

from buzzbox.core import audiences
from buzzbox.core.draw import join_code
from buzzbox.core.errors import Unusable
from buzzbox.core.game import AnyGame
from buzzbox.core.match import Match
from buzzbox.core.pack import Pack
from buzzbox.core.seats import Seat
from buzzbox.packs.reading import OpenPack


class Plan:
    def __init__(self, named: Sequence[Seat] = ()) -> None:
        """`named` are the seats from the command line, which suit any game."""
        self.pack: OpenPack | None = None
        self.settings: Mapping[str, str] = {}
        self.seats = list(named)
        self.join_code = join_code(secrets.randbits(64))  # lets a phone in at the seating
        self._named = tuple(named)
        self._seats_are_on_buttons: bool | None = None

    def copy(self) -> "Plan":
        other = copy(self)
        other.seats = list(self.seats)  # the seating changes the list in place
        return other

    def choose(self, opened: OpenPack, settings: Mapping[str, str]) -> None:
        """Seats that were taken by button are no use to a game on phones, nor the other way."""
        self.pack, self.settings = opened, opened.game.choose(opened.pack, settings)
        if self._seats_are_on_buttons not in (None, opened.game.on_buttons):
            self.seats = list(self._named)
        if not opened.game.on_buttons and len(self.seats) > opened.game.seats[-1]:
            self.seats = []  # a quiz's crowd is too many, so those who are playing join afresh
        if not opened.game.on_buttons:
            self.seats = [Seat(s.name) if s.members else s for s in self.seats]
        self._seats_are_on_buttons = opened.game.on_buttons

    @property
    def needs_seating(self) -> bool:
        """A game on phones seats its players itself, if it can start with those that there are."""
        assert self.pack
        return bool(self._seats_are_on_buttons) or len(self.seats) < self.pack.game.seats[0]

    def seats_to_start_with(self, connected: Collection[str] = ()) -> list[Seat]:
        if self._seats_are_on_buttons:
            return self.seats
        kept = connected if self.pack and self.pack.game.also_on_buttons else ()
        return [seat if seat.button in kept else replace(seat, button="") for seat in self.seats]

    def keep_players_of(self, match: Match) -> None:
        self.seats = [match.seats[seat - 1] for seat in audiences.present(match)]
        self._seats_are_on_buttons = match.game.on_buttons

    def forget_players(self) -> None:
        self.seats, self._named = [], ()


def rematch_settings(last: Match, opened: OpenPack) -> dict[str, str]:
    """What the host chose for the last game, unless another pack sets it or rules it out."""
    return settings_kept(last.game, last.pack, last.settings, opened)


def settings_kept(
    game: AnyGame, before: Pack, chosen: Mapping[str, str], opened: OpenPack
) -> dict[str, str]:
    untouched, kept = game.choose(before, {}), {}
    packs_own = {} if opened.pack == before else opened.pack.settings
    set_by_pack = {key.strip().lower() for key in packs_own}
    for key, text in chosen.items():
        if text != untouched[key] and key not in set_by_pack:
            with suppress(Unusable):
                opened.game.choose(opened.pack, {key: text})
                kept[key] = text
    return kept
