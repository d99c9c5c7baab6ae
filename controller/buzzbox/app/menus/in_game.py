"""What the pages of an open game share: its commands, and the way back into it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from msgspec.structs import replace as replace_fields

from buzzbox.app.evening import Evening
from buzzbox.app.menus.base import EveningPage
from buzzbox.app.menus.menu import Item, MenuPage, way_back
from buzzbox.app.page import Page
from buzzbox.core import audiences
from buzzbox.core.command import HOST, PHONE, Offer, Value, altered, find_offer
from buzzbox.core.errors import Refused
from buzzbox.core.messages import tr
from buzzbox.core.scenes import Scene
from buzzbox.core.undo import NO_STEPS
from buzzbox.core.view import ScreenView


class GameControls:
    """The match's commands, with what the box must do around some of them."""

    def __init__(self, evening: Evening) -> None:
        assert evening.games.session
        self._evening, self.session = evening, evening.games.session
        self.match = self.session.match

    def commands(self) -> list[Offer]:
        around: dict[str, Callable[..., None]] = {
            "button": self._move,
            "join": self._join,
            "add-member": self._add_member,
        }
        return [
            altered(offer, run=partial(around[offer.name], offer))
            if offer.name in around
            else offer
            for offer in self.match.offers()
        ]

    def command(self, name: str) -> Offer:
        return next(offer for offer in self.commands() if offer.name == name)

    def with_the_rest(self, offers: list[Offer]) -> list[Offer]:
        """Add every command that a page's keys leave out, for the host's phone to list."""
        taken = {"pause", "resume", *(offer.name for offer in offers)}
        rest = [altered(o, key="") for o in self.commands() if o.name not in taken]
        approve, refuse, free = self.session.claims.offers(self._evening.now_us)
        # A phone that is waiting comes first, where a long board cannot hide it.
        waiting = [altered(offer, key=PHONE) for offer in (approve, refuse)]
        first, last = ([o for o in some if o.name not in taken] for some in (waiting, [free]))
        return [*first, *offers, *rest, *last]

    def next_views(self) -> Iterator[tuple[ScreenView, list[Offer]]]:
        """The game, as resuming it would show it."""
        match = self.match
        view = replace_fields(audiences.screen(match), scene=match.stage.scene)
        yield view, match.game.offers(match.current, HOST)

    def pause_for(self, page: Callable[[], Page]) -> None:
        self.command("pause").run()
        self._evening.navigator.go(page())

    def resume(self) -> None:
        self.command("resume").run()
        self._evening.navigator.go(self._evening.navigator.routes.game())

    def _move(self, offer: Offer, *values: Value) -> None:
        if values[-1] not in self._evening.venue.buttons():
            raise Refused(tr("This box has no button {values}", values=values[-1]))
        offer.run(*values)

    def _join(self, offer: Offer, *values: Value) -> None:
        """A latecomer needs a button, so the host is asked for one straight away."""
        seats = len(self.match.seats)
        offer.run(*values)
        if len(self.match.seats) > seats and self.match.game.on_buttons:
            self._ask_for_a_button(seats + 1)

    def _add_member(self, offer: Offer, seat: int, name: str) -> None:
        offer.run(seat, name)
        self._ask_for_a_button(seat, len(self.match.seats[seat - 1].members))

    def _ask_for_a_button(self, *player: int) -> None:
        self.pause_for(self._evening.navigator.routes.players_menu)
        move = find_offer("button", self._evening.navigator.page.offers())
        self._evening.keys.begin(move, player)


class InGameMenu(MenuPage):
    def __init__(self, evening: Evening, back: Page | None = None) -> None:
        super().__init__(evening, back)
        self.game = GameControls(evening)

    def keys(self) -> list[Offer]:
        carry_on = Offer("carry-on", tr("Resume"), self.game.resume, key="enter")
        return [carry_on, *super().keys(), replace(carry_on, name="resume", key="*")]

    def all_offers(self) -> list[Offer]:
        """The other commands work in the pause, but a finished game must show its results."""
        offers = self.game.with_the_rest(self.offers())
        return [self.resuming(o) if o.name == "finish" and not o.key else o for o in offers]

    def next_views(self) -> Iterator[tuple[ScreenView, list[Offer]]]:
        return self.game.next_views()

    def items_for(self, wanted: Callable[[Offer], bool]) -> list[Item]:
        offers = (offer for offer in self.game.commands() if wanted(offer) and not offer.hidden)
        return [Item(self.resuming(offer)) for offer in offers]

    def resuming(self, offer: Offer) -> Offer:
        """A command that changes the game also resumes it."""

        def run(*values: Value) -> None:
            self.game.resume()
            offer.run(*values)

        return offer if offer.name in NO_STEPS else altered(offer, run=run)


class ScenePage(EveningPage):
    """A scene to look at while the game waits."""

    def __init__(
        self, evening: Evening, scene: Callable[[], Scene], title: str, subtitle: str
    ) -> None:
        super().__init__(evening)
        self._game = GameControls(evening)
        self._scene, self._title, self._subtitle = scene, title, subtitle

    def offers(self) -> list[Offer]:
        menu = way_back(self.evening, self.evening.navigator.routes.pause_menu(), "*")
        return [
            Offer("resume", tr("Back to the game"), self._game.resume, key="enter"),
            replace(menu, label=tr("Menu")),
        ]

    def next_views(self) -> Iterator[tuple[ScreenView, list[Offer]]]:
        return self._game.next_views()

    def view(self) -> ScreenView:
        view = audiences.screen(self._game.match)
        return replace_fields(view, scene=self._scene(), title=self._title, subtitle=self._subtitle)
