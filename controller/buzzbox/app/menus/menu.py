"""A page that is a numbered list."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from msgspec.structs import replace as replace_fields

from buzzbox.app.evening import Evening
from buzzbox.app.menus.base import EveningPage
from buzzbox.app.page import Page
from buzzbox.core import audiences
from buzzbox.core.command import PHONE, Offer, altered
from buzzbox.core.messages import tr
from buzzbox.core.scenes import MenuItem, MenuScene
from buzzbox.core.view import Brief, Note, ScreenView


@dataclass(frozen=True)
class Item:
    offer: Offer
    detail: str = ""
    tag: str = ""
    preview: Callable[[], Page] | None = None  # makes the page that it opens, changing nothing


class MenuPage(EveningPage):
    title = ""
    subtitle = ""
    front_door = False
    corner_marks = False
    explained = False  # the phone shows its subtitle too, and why an item cannot be chosen
    minor = 0
    feature: MenuItem | None = None
    per_screen = 9

    def __init__(self, evening: Evening, back: Page | None = None) -> None:
        super().__init__(evening)
        self.back = back
        self.screenful = 0

    def items(self) -> list[Item]:
        raise NotImplementedError

    def keys(self) -> list[Offer]:
        """Offers beside the list."""
        return [way_back(self.evening, self.back)] if self.back else []

    def link(
        self, name: str, label: str, page: Callable[[], Page], blocked: str = "", key: str = ""
    ) -> Offer:
        return Offer(
            name, label, lambda: self.evening.navigator.go(page()), key=key, blocked=blocked
        )

    def opening(self, name: str, label: str, page: Callable[[], Page], blocked: str = "") -> Item:
        """A link whose page is guessed at, so making that page must be quick and change nothing."""
        return Item(self.link(name, label, page, blocked), preview=page)

    def offers(self) -> list[Offer]:
        shown, more = self._shown()
        turns = [Offer("more", tr("Next page"), lambda: self._turn(1), key="+")] if more else []
        if self.screenful:
            turns.append(Offer("earlier", tr("Previous page"), lambda: self._turn(-1), key="-"))
        return [item.offer for item in shown] + turns + self.keys()

    def view(self) -> ScreenView:
        items = tuple(
            MenuItem(
                item.offer.key, item.offer.label, item.detail, item.tag, not item.offer.blocked
            )
            for item in self._shown()[0]
        )
        scene = MenuScene(
            self.title,
            self.subtitle,
            items,
            self.front_door,
            self.minor,
            corner_marks=self.corner_marks,
            feature=self.feature,
        )
        if match := self.evening.games.match:
            return replace_fields(audiences.screen(match), scene=scene, countdown=None)
        return ScreenView(scene)

    def likely_pages(self) -> Iterator[Page]:
        for item in self._shown()[0]:
            if item.preview and not item.offer.blocked:
                yield item.preview()

    def brief(self) -> Brief:
        if not self.explained:
            return super().brief()
        offers = [item.offer for item in self._shown()[0]]
        notes = [Note("", self.subtitle)] if self.subtitle else []
        return Brief(notes=(*notes, *(Note(o.label, o.blocked) for o in offers if o.blocked)))

    def _shown(self) -> tuple[list[Item], bool]:
        rest = self.items()[self.screenful * self.per_screen :]
        numbered = [
            replace(item, offer=altered(item.offer, key=str(number % 10), listed=True))
            for number, item in enumerate(rest[: self.per_screen], 1)
        ]
        return numbered, len(rest) > self.per_screen

    def _turn(self, by: int) -> None:
        self.screenful += by


def listed_on_phones(offers: list[Offer], *names: str) -> list[Offer]:
    """A phone lists those, where their keys would have put them in its footer."""
    return [replace(offer, key=PHONE) if offer.name in names else offer for offer in offers]


def way_back(evening: Evening, page: Page, key: str = "/") -> Offer:
    return Offer("go-back", tr("Back"), lambda: evening.navigator.go(page), key=key)
