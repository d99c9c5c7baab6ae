"""Pairing the host's phone."""

import dataclasses
from functools import partial

from msgspec.structs import replace

from buzzbox.app.menus.base import EveningPage
from buzzbox.app.menus.menu import Item, MenuPage
from buzzbox.app.page import Page
from buzzbox.app.pairings import CODES
from buzzbox.core.command import Amount, Offer
from buzzbox.core.messages import tr
from buzzbox.core.scenes import MenuItem, MenuScene
from buzzbox.core.view import ScreenView


def _why_not(page: MenuPage) -> str:
    return "" if page.evening.phones.address else tr("The web server is off")


def item(page: MenuPage, afterwards: Page | None) -> Item:
    pairing = partial(PhonesPage, page, afterwards or page)
    return page.opening("phones", tr("Host from a phone"), pairing, _why_not(page))


def way_to_print(page: MenuPage) -> Offer:
    """For the keypad alone: a paired browser has the download itself."""
    link = page.link("print", tr("Print this pack"), partial(PrintPage, page, page), _why_not(page))
    return dataclasses.replace(link, key=".", hidden=True)


class PhonesPage(MenuPage):
    title = tr("Host from a phone")
    subtitle = tr("Open this address on the box’s network, then key the code that the phone shows.")

    def __init__(self, back: EveningPage, afterwards: Page) -> None:
        super().__init__(back.evening, back)
        self._afterwards = afterwards

    def items(self) -> list[Item]:
        return []  # the digits are the code's, so nothing here is chosen by number

    def keys(self) -> list[Offer]:
        pairings = self.evening.phones.pairings
        code = Amount(tr("The code on the phone"), CODES[0], CODES[-1], secret=True)
        revoke = Offer(
            "revoke",
            tr("Unpair all phones"),
            pairings.revoke,
            key="-",
            confirm=tr("Unpair every phone?"),
            blocked="" if pairings.keys else tr("No phone is paired"),
        )
        return [
            Offer("pair", tr("Pair"), self._pair, [code], key="digits"),
            revoke,
            *super().keys(),
        ]

    def view(self) -> ScreenView:
        view, paired = super().view(), len(self.evening.phones.pairings.keys)
        assert isinstance(view.scene, MenuScene)
        steps = (
            MenuItem("0–9", tr("Key the code, then Enter")),
            MenuItem(
                "−",
                tr("Unpair all phones"),
                tag=tr("{count} paired", count=paired),
                enabled=bool(paired),
            ),
        )
        return replace(view, scene=replace(view.scene, items=steps, link="/host"), seats=())

    def _pair(self, code: int) -> None:
        self.evening.phones.pairings.pair_by_code(code)
        self.evening.announcer.tell(tr("That phone can now host"))
        self.evening.announcer.cue("right")
        self.evening.navigator.go(self._afterwards)


class PrintPage(PhonesPage):
    title = tr("Print from a computer or a phone")
    subtitle = tr("Open this address on it and key the code that it shows. It then offers the PDF.")

    def __init__(self, back: EveningPage, afterwards: Page) -> None:
        super().__init__(back, afterwards)
        self.pack_file, self._for = back.pack_file, back

    def print_flags(self) -> list[str]:
        return self._for.print_flags()
