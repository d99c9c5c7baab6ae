"""Puts the app together. This is all of it that the daemon, or a test, needs to drive."""

from collections.abc import Callable, Sequence

from buzzbox.app.evening import Evening
from buzzbox.app.frames import build_frame
from buzzbox.app.inputs import InputRouter
from buzzbox.app.menus import front, paused, playing
from buzzbox.app.menus.evenings import running
from buzzbox.app.menus.evenings.tonight_menu import TonightMenu
from buzzbox.app.navigation import Routes
from buzzbox.app.phones.gateway import PhoneGateway
from buzzbox.app.venue import Venue
from buzzbox.core.messages import joined, reworded, tr
from buzzbox.core.seats import is_phone, owner_of
from buzzbox.core.wording import of_team
from buzzbox.registry import GAMES
from buzzbox.wire.screen import Frame


class App:
    def __init__(
        self, venue: Venue, now_us: int, light_lamps: Callable[[], None] = lambda: None
    ) -> None:
        routes = Routes(
            main_menu=lambda: front.MainMenu(self.evening),
            game=lambda: playing.GamePage(self.evening),
            pause_menu=lambda: paused.PauseMenu(self.evening),
            players_menu=lambda: paused.PlayersMenu(self.evening, paused.PauseMenu(self.evening)),
            tonight_menu=lambda back: TonightMenu(self.evening, back),
            after_game=lambda: running.after_game(self.evening),
            table_to_come=lambda: running.table_to_come(self.evening),
        )
        self.evening: Evening = Evening(venue, routes, now_us)
        self.evening.announcer.standing_news = (
            _left_out(GAMES.problems) or self.evening.themes.fault
        )
        inputs = InputRouter(self.evening, light_lamps)
        self.handle, self.give = inputs.handle, inputs.give
        self.gateway = PhoneGateway(self.evening, inputs)

    def frame(self) -> Frame:
        return build_frame(self.evening)

    def unconnected(self) -> list[str]:
        """The players whose buttons are not there."""
        there = self.evening.venue.buttons()
        return [
            name
            for button, name in self.owners().items()
            if button not in there and not is_phone(button)
        ]

    def owners(self) -> dict[str, str]:
        """The name of each button's player."""
        page, match = self.evening.navigator.page, self.evening.games.match

        def name(seat: int, member: int) -> str:
            team = page.seats[seat - 1]
            return of_team(team.members[member - 1].name if member else "", team.name)

        name_of = match.player_name if match else name
        return {button: name_of(*owner) for button, owner in page.buttons.items()}

    def buttons_lost(self, buttons: Sequence[str], why: str) -> None:
        """A race must not go on while somebody cannot press."""
        games = self.evening.games
        seats = games.match.seats if games.match else ()
        someones = any(owner_of(button, seats) for button in buttons)
        if someones and games.pause(self.evening.now_us):
            why = tr("{why}, so the game is paused", why=why)
        self.evening.announcer.tell(why, "refusal")


def _left_out(problems: Sequence[str]) -> str:
    """A banner has room for one reason."""
    if len(problems) > 1:
        return tr(
            "{count} games are left out; “Check the box”, under set-up, names them",
            count=len(problems),
        )
    return reworded(joined("", problems), lambda words: words[:200])[:200]
