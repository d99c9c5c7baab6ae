"""Choosing a theme, making it one's own, and turning motion off."""

import base64
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from buzzbox.app.evening import Evening
from buzzbox.app.menus.menu import Item, MenuPage
from buzzbox.app.page import Page, Upload
from buzzbox.app.themes import shown_as
from buzzbox.core.command import PHONE, Offer, Words
from buzzbox.core.errors import Refused, Unusable
from buzzbox.core.messages import layout, tr
from buzzbox.core.view import Brief, Note
from buzzbox.documents.problems import Flawed
from buzzbox.themes.file import (
    COLOURS,
    LOGO_SIZE,
    LONGEST_TITLE,
    as_yaml,
    read_colour,
    read_theme,
)
from buzzbox.themes.palette import nearest_readable
from buzzbox.wire.phones import FileLink
from buzzbox.wire.theme import Theme

TITLE = tr("Theme and motion")


def link(page: MenuPage) -> Offer:
    return page.link("theme", TITLE, partial(ThemePage, page.evening, page))


class ThemePage(MenuPage):
    title = TITLE
    subtitle = tr("Add your own title, logo and colours on the host’s page")
    per_screen = 8
    downloads = (FileLink("yaml", tr("Download this theme, to share it")),)

    def __init__(self, evening: Evening, back: Page) -> None:
        super().__init__(evening, back)
        self._themes = evening.themes
        self._refused: tuple[Theme, list[str]] | None = None  # the nearest colours, and why
        self._read: dict[str, Theme | str] = {}

    def items(self) -> list[Item]:
        for name in self._themes.names() if not self._read else ():
            try:
                self._read[name] = self._themes.read(name)
            except Unusable as error:
                self._read[name] = str(error)
        return [self._item(number, *each) for number, each in enumerate(self._read.items(), 1)]

    def _item(self, number: int, name: str, theme: Theme | str) -> Item:
        if isinstance(theme, str):
            return Item(Offer(f"theme-{number}", name, bool, blocked=theme), theme)
        offer = Offer(f"theme-{number}", shown_as(theme.name), partial(self._choose, name))
        return Item(
            offer, shown_as(theme.description), tr("Chosen") if name == self._themes.chosen else ""
        )

    def keys(self) -> list[Offer]:
        preferences = self.evening.preferences
        moves = preferences.now.motion
        switch = partial(preferences.change, motion=not moves)
        label = tr("Turn motion off") if moves else tr("Turn motion on")
        return [Offer("motion", label, switch, key="0"), *super().keys()]

    def likely_pages(self) -> Iterator[Page]:
        """The page behind this one has not yet been lettered in a theme that was just chosen."""
        return filter(None, [self.back])

    def all_offers(self) -> list[Offer]:
        theme = self._themes.whole
        title, name = (
            Words(ask, LONGEST_TITLE) for ask in (tr("The title"), tr("The theme’s name"))
        )
        offers = [
            Offer(
                "title",
                tr("Show a title of your own"),
                lambda t: self._change(title=t),
                [title],
                PHONE,
            ),
            Offer(
                "colours",
                tr("Colours"),
                self._set_colours,
                [Words(tr("Nine colours"), 80)],
                hidden=True,
            ),
            Offer("name", tr("Rename this theme"), self._rename, [name]),
        ]
        if self._refused:
            nearest = partial(self._use, self._refused[0])
            offers.insert(0, Offer("nearest", tr("Use the nearest colours"), nearest, key="enter"))
        for part in (part for part in ("title", "logo") if getattr(theme, part)):
            take_off = partial(self._change, **{part: ""})
            offers.append(
                Offer(
                    f"no-{part}",
                    tr("Take the title off") if part == "title" else tr("Take the logo off"),
                    take_off,
                    key=PHONE,
                )
            )
        if self._themes.is_own:
            offers.append(
                Offer("delete", tr("Delete this theme"), self._delete, confirm=tr("Delete it?"))
            )
        return self.offers() + offers

    def brief(self) -> Brief:
        broken = (Note(name, why) for name, why in self._read.items() if isinstance(why, str))
        reasons = (
            tuple(layout("{}.", reason) for reason in self._refused[1]) if self._refused else ()
        )
        refusal = [Note(tr("Those colours cannot be read"), "", reasons)] if reasons else []
        return Brief(notes=(*refusal, *broken))

    @property
    def colours(self) -> dict[str, str]:
        theme = self._themes.whole
        labels = (
            tr("Background"),
            tr("Text"),
            tr("Cards", context="a theme’s colour for them"),
            tr("Highlight"),
        )
        named = {label: getattr(theme, name) for label, name in zip(labels, COLOURS, strict=True)}
        named |= {
            tr("Tile {number}", number=number): tile for number, tile in enumerate(theme.tiles, 1)
        }
        return {name: f"#{code}" for name, code in named.items()}

    def uploads(self) -> dict[str, Upload]:
        return {
            "logo": Upload(tr("Add a logo"), self._take_logo, LOGO_SIZE),
            "theme": Upload(tr("Upload a theme that was shared with you"), self._take_theme),
        }

    def download(self, kind: str) -> tuple[str, str]:
        return self._themes.whole.name, as_yaml(self._themes.whole)

    def _choose(self, name: str) -> None:
        self._refused = None
        self._themes.choose(name)

    def _use(self, theme: Theme) -> None:
        self._themes.change(theme)
        self._refused, self._read = None, {}

    def _change(self, **fields: object) -> None:
        self._use(replace(self._themes.whole, **fields))

    def _rename(self, name: str) -> None:
        self._change()  # first, since a copy of one of ours is given a name of its own
        self._change(name=name)

    def _delete(self) -> None:
        self._themes.delete()
        self._refused, self._read, self.screenful = None, {}, 0

    def _set_colours(self, text: str) -> None:
        if len(codes := [read_colour(word) for word in text.split()]) != len(self.colours):
            raise Refused(
                tr("Give nine colours: the background, text, cards, highlight and five tiles")
            )
        named = dict(zip(COLOURS, codes, strict=False))
        wanted = replace(self._themes.whole, **named, tiles=tuple(codes[len(COLOURS) :]))
        nearest, changes = nearest_readable(wanted)
        if changes:
            self._refused = nearest, changes
            self.evening.changes.mark()
            raise Refused(changes[0])
        self._use(wanted)

    def _take_logo(self, path: Path) -> None:
        self._change(logo=base64.b64encode(path.read_bytes()).decode())

    def _take_theme(self, path: Path) -> None:
        try:
            theme = read_theme(path.rename(path.with_name("Shared theme")))
        except Flawed as flawed:
            raise Refused(flawed.problems[0].plain) from None
        self._themes.add(theme)
        self._refused, self._read = None, {}
