"""Typing a network's name or password on a keypad that has only digits."""

import string
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from buzzbox.app.menus.base import EveningPage
from buzzbox.app.menus.menu import Item, MenuPage, way_back
from buzzbox.core.command import ExactWords, Offer
from buzzbox.core.errors import Refused
from buzzbox.core.messages import tr
from buzzbox.core.scenes import SpellingScene
from buzzbox.core.view import Brief, ScreenView

# A character's code is its place here. The signs fill out the rows, so that “A” is 40.
CHARACTERS = string.digits + string.ascii_lowercase + " -_." + string.ascii_uppercase
CHARACTERS += "".join(sign for sign in string.punctuation if sign not in CHARACTERS)


def ways_to_type(
    page: MenuPage, name: str, ask: ExactWords, take: Callable[[str], None]
) -> list[Item]:
    typing = Offer(
        name, tr("Type the password") if ask.secret else tr("Type the name"), take, [ask]
    )
    table = partial(_SpellingPage, page, ask, take)
    spelling = replace(page.link("spell", tr("Spell it with the number keys"), table), hidden=True)
    return [
        Item(typing, tr("On a keyboard or a phone")),
        Item(spelling, tr("Two digits for each letter"), preview=table),
    ]


class _SpellingPage(EveningPage):
    def __init__(self, back: EveningPage, ask: ExactWords, take: Callable[[str], None]) -> None:
        super().__init__(back.evening)
        self._back, self._ask, self._take = back, ask, take
        self._typed = self._first_digit = ""
        self._shown = not ask.secret

    def offers(self) -> list[Offer]:
        digits = [
            Offer(f"digit-{d}", d, partial(self._digit, d), key=d, listed=True, hidden=True)
            for d in string.digits
        ]
        show = Offer(
            "show", tr("Hide") if self._shown else tr("Show"), self._show, key="+", hidden=True
        )
        return [
            *digits,
            *([show] if self._ask.secret else []),
            Offer("done", tr("Done"), lambda: self._take(self._ask.read(self._typed)), key="enter"),
            Offer("delete", tr("Delete one"), self._delete, key=".", hidden=True),
            way_back(self.evening, self._back),
        ]

    def view(self) -> ScreenView:
        typed = self._typed if self._shown else "•" * len(self._typed)
        title = tr("{label}: key two digits for each character", label=self._ask.label)
        return ScreenView(
            SpellingScene(title, CHARACTERS, typed + ("…" if self._first_digit else ""))
        )

    def brief(self) -> Brief:
        return Brief(tr("{label} is being keyed at the box", label=self._ask.label))

    def _digit(self, digit: str) -> None:
        if not self._first_digit:
            self._first_digit = digit
            return
        code, self._first_digit = int(self._first_digit + digit), ""
        if code >= len(CHARACTERS):
            raise Refused(tr("No character has that code"))
        self._typed = self._ask.read(self._typed + CHARACTERS[code])

    def _delete(self) -> None:
        if not self._first_digit:
            self._typed = self._typed[:-1]
        self._first_digit = ""

    def _show(self) -> None:
        self._shown = not self._shown
