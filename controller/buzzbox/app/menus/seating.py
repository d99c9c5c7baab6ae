"""Players press their buttons to join. Then one screen gives the rules, and the game starts."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from msgspec.structs import replace as replace_fields

from buzzbox.app.evening import Evening
from buzzbox.app.menus.base import EveningPage
from buzzbox.app.menus.menu import way_back
from buzzbox.app.plan import Plan
from buzzbox.app.roster import Roster
from buzzbox.app.session import new_match
from buzzbox.core import audiences
from buzzbox.core.command import PHONE, Ask, Offer, Pick
from buzzbox.core.errors import Unusable
from buzzbox.core.messages import tr
from buzzbox.core.scenes import RulesScene, Scene, SeatingScene
from buzzbox.core.seats import Seat, ask_name, owner_of
from buzzbox.core.timeline import Heat
from buzzbox.core.view import OPENING, Brief, Lamps, Note, ScreenView, SeatTile
from buzzbox.saves.file import peek
from buzzbox.saves.folder import last_played


def first_page(evening: Evening, back: EveningPage) -> EveningPage:
    return (SeatingPage if evening.games.plan.needs_seating else RulesPage)(evening, back)


class _BeforeTheGame(EveningPage):
    def __init__(self, evening: Evening, back: EveningPage, plan: Plan | None = None) -> None:
        """Another `plan` than the evening's is for guessing how the page would look."""
        super().__init__(evening)
        self._plan = plan or evening.games.plan
        assert self._plan.pack
        self._back, self._opened = back, self._plan.pack
        self._game = self._opened.game

    @property
    def seats(self) -> Sequence[Seat]:
        return self._plan.seats

    @property
    def game_package(self) -> str:
        return self._game.package

    def _view(self, scene: Scene, seats: tuple[SeatTile, ...] = ()) -> ScreenView:
        pack = self._opened.pack
        return ScreenView(
            scene,
            self._game.title,
            pack.title,
            pack.code and tr("Pack {code}", code=pack.code),
            seats,
        )


class SeatingPage(_BeforeTheGame):
    def __init__(self, evening: Evening, back: EveningPage, plan: Plan | None = None) -> None:
        super().__init__(evening, back, plan)
        self._roster = Roster(self._plan.seats, self._game, self._greet, evening.say)
        self.roster = self._roster if self._game.on_buttons else None
        self._pressed: tuple[int, int] | None = None
        self._presses = 0
        self._last_game: Sequence[Seat] = ()
        # A guess is made after every key, and can do without reading the last save.
        if plan is None and (path := last_played(evening.venue.home.saves)):
            with suppress(Unusable):
                self._last_game = peek(path).match.seats

    def offers(self) -> list[Offer]:
        roster, fewest = self._roster, self._game.seats[0]
        nobody = "" if self.seats else tr("Nobody is seated yet")
        too_few = (
            ""
            if len(roster.taken) >= fewest
            else (
                tr(
                    "It takes {count} teams, each with a player: press a button to join",
                    count=fewest,
                )
                if roster.open_team
                else tr("It takes {count} players: press a button to join", count=fewest)
            )
        )
        known = roster.recalled(self._last_game) != self.seats
        approve, refuse, _ = roster.claims.offers(self.evening.now_us)
        return [
            Offer("next", tr("Everyone is in"), self._show_rules, key="enter", blocked=too_few),
            *(self._team_offers() if roster.open_team else self._solo_offers(nobody)),
            Offer("remove", tr("Remove the last"), self._remove_last, key="-", blocked=nobody),
            # A phone that is waiting has the use of this key.
            replace(approve, key=".")
            if not approve.blocked
            else Offer(
                "names",
                tr("Last game’s names"),
                self._recall_names,
                key=".",
                blocked="" if known else tr("The last game has no other names for these buttons"),
            ),
            refuse,
            Offer(
                "unseat", tr("Remove somebody"), self._remove, self._ask_player(), blocked=nobody
            ),
            way_back(self.evening, self._back),
        ]

    def all_offers(self) -> list[Offer]:
        listed = ("approve-phone", "refuse-phone", "rename-player")
        offers = sorted(self.offers(), key=lambda offer: offer.name not in listed[:2])
        return [replace(o, key=PHONE) if o.name in listed else o for o in offers]

    def _solo_offers(self, nobody: str) -> list[Offer]:
        roster, seats = self._roster, self.seats
        asks = self._ask_seat(tr("Rename")), lambda seat: ask_name(seats[seat - 1].name)
        teams = Offer(
            "teams", tr("Play in teams"), partial(self._regroup, roster.make_teams), key="*"
        )
        return [
            Offer("rename", tr("Rename"), self._rename, asks, key="digits", blocked=nobody),
            Offer("add", tr("Add a seat"), self._add, key="+", blocked=roster.full),
            *([teams] if self._game.on_buttons else []),
        ]

    def _team_offers(self) -> list[Offer]:
        roster, seats = self._roster, self.seats
        team, member = self._ask_player()

        def ask_anybody(seat: int) -> Pick:
            return member(seat) or Pick(tr("Member"), {0: tr("The team itself")}, default=0)

        def ask_their_name(seat: int, number: int) -> Ask:
            return ask_name((seats[seat - 1].players[number] if number else seats[seat - 1]).name)

        def ask_member(seat: int) -> Pick:
            return Pick(tr("Member"), {n: m.name for n, m in enumerate(seats[seat - 1].members, 1)})

        manned = {number: seat.name for number, seat in enumerate(seats, 1) if seat.members}
        moving = Pick(tr("From"), manned, teams=manned), ask_member, self._ask_seat(tr("To"))
        new_name = team, lambda seat: ask_name(seats[seat - 1].name)
        renaming = replace(team, teams=team.options), ask_anybody, ask_their_name
        alone = partial(self._regroup, roster.break_up_teams)
        return [
            Offer("team", tr("Presses join"), self._open_team, [team], key="digits"),
            Offer("add", tr("Next team"), roster.next_team, key="+"),
            Offer("rename-player", tr("Rename anybody"), roster.rename, renaming, key="0"),
            Offer("rename", tr("Rename a team"), self._rename, new_name, hidden=True),
            Offer(
                "move",
                tr("Move to another team"),
                self._move,
                moving,
                blocked="" if manned else tr("No team has a member yet"),
            ),
            Offer("teams", tr("No teams"), alone, key="*"),
        ]

    def view(self) -> ScreenView:
        venue, roster = self.evening.venue, self._roster
        advice = tr("You will hear your own sound")
        if venue.button_keys:
            advice = tr(
                "On this keyboard the buttons are {names}",
                names=" ".join(venue.button_keys.upper()),
            )
        places = max(len(self.seats), len(venue.buttons()), self._game.seats[0])
        places = len(self.seats) if roster.open_team else min(places, self._game.seats[-1])
        seat, member = self._pressed or (None, 0)
        scene = SeatingScene(places, advice, seat, self._presses, roster.open_team, member)
        code = self._plan.join_code if self.roster else ""
        return replace_fields(self._view(scene, audiences.plain_tiles(self.seats)), code=code)

    def brief(self) -> Brief:
        code = Note(tr("With no button, join by phone. The code is"), self._plan.join_code)
        notes = (code,) if self.roster else ()
        if team := self._roster.open_team:
            return Brief(tr("A press now joins {name}", name=self.seats[team - 1].name), notes)
        return Brief(tr("Each player or team presses their button to join"), notes)

    def lamps(self) -> Lamps:
        if self._pressed is None:
            return Lamps(live=True)
        seat, member = self._pressed
        return Lamps(steady=(seat,), live=True, members={seat: member} if member else {})

    def pressed(self, heat: Heat) -> None:
        self._roster.press(heat.press.button)

    def _ask_seat(self, label: str) -> Pick:
        return Pick(label, {number: seat.name for number, seat in enumerate(self.seats, 1)})

    def _ask_player(self) -> tuple[Pick, Callable[[int], Pick | None]]:
        def ask_member(seat: int) -> Pick | None:
            names = {n: member.name for n, member in enumerate(self.seats[seat - 1].members, 1)}
            return (
                Pick(tr("Member"), names | {0: tr("The team itself")}, default=0) if names else None
            )

        teams = [number for number, seat in enumerate(self.seats, 1) if seat.members]
        label = tr("Team") if self._roster.open_team else tr("Seat")
        return replace(self._ask_seat(label), teams=teams), ask_member

    def _add(self) -> None:
        spare = (b for b in self.evening.venue.buttons() if not owner_of(b, self.seats))
        self._roster.join(next(spare, ""))

    def _greet(self, seat: int, member: int) -> None:
        self._pressed, self._presses = (seat, member), self._presses + 1
        self.evening.announcer.cue(f"seat-{seat}")

    def _open_team(self, seat: int) -> None:
        self._roster.open_team = seat

    def _regroup(self, change: Callable[..., None], *values: int) -> None:
        """Afterwards the last to press may have another number, or none."""
        change(*values)
        self._pressed = None

    def _remove_last(self) -> None:
        self._regroup(self._roster.remove_last)

    def _remove(self, *player: int) -> None:
        self._regroup(self._roster.remove, *player)

    def _move(self, *values: int) -> None:
        self._regroup(self._roster.move, *values)

    def _rename(self, seat: int, name: str) -> None:
        self._roster.rename(seat, 0, name)

    def _recall_names(self) -> None:
        self._roster.seats[:] = self._roster.recalled(self._last_game)

    def _show_rules(self) -> None:
        self._regroup(self._roster.drop_empty_teams)
        self.evening.navigator.go(RulesPage(self.evening, self))


class RulesPage(_BeforeTheGame):
    def __init__(self, evening: Evening, back: EveningPage) -> None:
        super().__init__(evening, back)
        evening.announcer.cue(OPENING)

    @property
    def seats(self) -> Sequence[Seat]:
        return super().seats if self._game.on_buttons else ()

    def offers(self) -> list[Offer]:
        start = Offer("start", self.start_label(), self._start, key="enter")
        return [start, way_back(self.evening, self._back)]

    def view(self) -> ScreenView:
        rules = self._game.rules(self._game.read_settings(self._plan.settings))
        return self._view(RulesScene(tr("How to play"), rules))

    def next_views(self) -> Iterator[tuple[ScreenView, list[Offer]]]:
        """The first scene, of a match that is thrown away and has a seed of its own."""
        if len(seats := self.first_seats()) >= self._game.seats[0]:
            match = new_match(self._opened, self._plan.settings, seats, 0, 0).match
            yield audiences.screen(match), match.offers()

    def first_seats(self) -> list[Seat]:
        return self._plan.seats_to_start_with(self.evening.venue.buttons())

    def start_label(self) -> str:
        return tr("Start the game") if self._game.seats[0] else tr("Let the players join")

    def start_game(self) -> None:
        self.evening.games.start(self.evening.now_us)

    def _start(self) -> None:
        self.start_game()
        self.evening.navigator.go(self.evening.navigator.routes.game())
