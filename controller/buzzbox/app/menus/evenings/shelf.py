"""The list of evenings: those to carry on, the host's plans, ours, and the leagues."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from buzzbox.app.evening import Evening
from buzzbox.app.home import finish_writing
from buzzbox.app.menus.evenings import running
from buzzbox.app.menus.evenings.leagues import LeaguePage
from buzzbox.app.menus.evenings.order import OrderPage
from buzzbox.app.menus.evenings.parts import Order
from buzzbox.app.menus.evenings.people import lobby_of
from buzzbox.app.menus.menu import Item, MenuPage
from buzzbox.app.page import Page
from buzzbox.core.command import Offer
from buzzbox.core.draw import join_code
from buzzbox.core.errors import Refused, reason_of
from buzzbox.core.evening_scenes import SlideScene
from buzzbox.core.messages import listed, tr
from buzzbox.core.names import looks_of
from buzzbox.core.view import ScreenView
from buzzbox.documents.problems import Flawed
from buzzbox.evenings.checking import length_in_words
from buzzbox.evenings.night import Night
from buzzbox.evenings.programme import Part, Programme, read_programme
from buzzbox.evenings.store import ready_made

_MOST_UNFINISHED = 3


def carry_on(evening: Evening, night: Night) -> None:
    evening.tonight.carry_on(night)
    running.show_current(evening)


def progress_of(night: Night) -> str:
    parts = len(night.programme.parts)
    place = (
        tr("part {number} of {total}", number=min(night.at + 1, parts), total=parts)
        if night.has_begun
        else tr("not begun")
    )
    return listed(
        filter(
            None,
            [
                night.date,
                tr("{count:,} players", one="{count:,} player", count=len(night.present)),
                place,
            ],
        )
    )


class EveningsPage(MenuPage):
    manual_page = "party"
    title = tr("A whole evening")
    subtitle = tr("Several games, with one table and one champion")
    per_screen = 6

    def __init__(self, evening: Evening, back: Page) -> None:
        super().__init__(evening, back)
        self._store, self._menu = evening.tonight.store, back
        self._nights, faults, own = self._hosts_own()
        unfinished = [night for night in self._nights if night.people and not night.finished]
        self._items = [
            *(self._night(night) for night in unfinished[: -_MOST_UNFINISHED - 1 : -1]),
            *(self._plan(n, path, path in own) for n, path in enumerate([*own, *ready_made()], 1)),
            *(self._night(night) for night in unfinished[-_MOST_UNFINISHED - 1 :: -1]),
            *(
                Item(Offer(f"fault-{n}", tr("An evening"), bool, blocked=f), f)
                for n, f in enumerate(faults)
            ),
        ]

    def _hosts_own(self) -> tuple[list[Night], list[str], list[Path]]:
        """The nights, what is wrong with any others, and the plans."""
        finish_writing()
        return *self._store.nights(), self._store.own_plans()

    def items(self) -> list[Item]:
        return self._items

    def keys(self) -> list[Offer]:
        names = (night.programme.league for night in self._nights if night.finished)
        leagues = sorted({looks_of(name): name for name in names if name}.values())
        none = "" if leagues else tr("No evening has been played for a league yet")
        empty = Programme(title=self.evening.say(tr("Our evening")))
        new = partial(_PlanPage, self.evening, self._menu, None, empty)
        return [
            self.link("new", tr("Plan your own"), new, key="."),
            self.link(
                "leagues",
                tr("Leagues"),
                partial(_LeaguesPage, self.evening, self, leagues),
                none,
                key="0",
            ),
            *super().keys(),
        ]

    def _night(self, night: Night) -> Item:
        label = tr("Carry on: {title}", title=night.programme.title)
        return Item(
            Offer(f"night-{night.id}", label, partial(carry_on, self.evening, night)),
            progress_of(night),
        )

    def _plan(self, number: int, path: Path, is_own: bool) -> Item:
        try:
            programme = read_programme(path)
        except Flawed as flawed:
            reason = flawed.problems[0].plain
            return Item(Offer(f"plan-{number}", path.name, bool, blocked=reason), reason)
        page = partial(_PlanPage, self.evening, self._menu, path if is_own else None, programme)
        return Item(
            self.link(f"plan-{number}", programme.title, page),
            programme.description
            or tr(
                "Your own, in {count:,} parts",
                one="Your own, in {count:,} part",
                count=len(programme.parts),
            ),
            self._length(programme.parts),
            preview=page,
        )

    def _length(self, parts: Sequence[Part]) -> str:
        return length_in_words(parts, self.evening.venue.home.packs)


class EveningsPreview(EveningsPage):
    """For guessing. It opens no pack and none of the host's files, since those may be slow."""

    def _hosts_own(self) -> tuple[list[Night], list[str], list[Path]]:
        return [], [], []

    def _length(self, parts: Sequence[Part]) -> str:
        return super()._length([])


class _PlanPage(OrderPage):
    """A change to one of ours is kept as a plan of the host's own."""

    def __init__(
        self, evening: Evening, menu: Page, path: Path | None, programme: Programme
    ) -> None:
        super().__init__(evening, menu, Order(programme, self._save))
        self._path, self._menu = path, menu

    def keys(self) -> list[Offer]:
        parts = self.order.programme.parts
        why_not = next(iter(self.faults()), "" if parts else tr("Add something to it first"))
        *others, _ = super().keys()  # its way back is to a list that is made afresh
        not_kept = "" if self._path else tr("Only a plan of your own can be deleted")
        return [
            Offer("start", tr("Start the evening"), self._start, key="enter", blocked=why_not),
            *others,
            Offer(
                "delete",
                tr("Delete"),
                self._delete,
                key="*",
                blocked=not_kept,
                confirm=tr("Delete this plan?"),
            ),
            Offer("go-back", tr("Back"), self._to_the_list, key="/"),
        ]

    def next_views(self) -> Iterator[tuple[ScreenView, list[Offer]]]:
        """The lobby, and the opening slide too, since nothing is guessed while buttons are live."""
        title = self.order.programme.title
        yield ScreenView(lobby_of(self.evening, ()), subtitle=title, code=join_code(0)), []
        for part in self.order.programme.parts[:1]:
            if part.kind == "slide" and not part.picture:
                yield ScreenView(SlideScene(part.title, part.text, None)), []

    def _save(self) -> None:
        store = self.evening.tonight.store
        if self._path is None:
            self._path, self.order.programme.description = store.new_plan_path(), ""
        store.write_plan(self._path, self.order.programme)

    def _start(self) -> None:
        self.evening.tonight.begin(self.order.programme)
        running.show_current(self.evening)

    def _delete(self) -> None:
        assert self._path
        try:
            self._path.unlink(missing_ok=True)
        except OSError as error:
            raise Refused(
                tr("It could not be deleted: {reason}", reason=reason_of(error))
            ) from None
        self._to_the_list()

    def _to_the_list(self) -> None:
        self.evening.navigator.go(EveningsPage(self.evening, self._menu))


class _LeaguesPage(MenuPage):
    title = tr("Leagues")

    def __init__(self, evening: Evening, back: Page, names: list[str]) -> None:
        super().__init__(evening, back)
        self._names = names

    def items(self) -> list[Item]:
        return [
            Item(self.link(f"league-{number}", name, partial(LeaguePage, self.evening, self, name)))
            for number, name in enumerate(self._names, 1)
        ]
