"""What a rule is handed: a draft of the game's state, and everything that it may consult.

Rules change the draft in place. The match keeps it only if the rule returns, so from outside a
rule is pure, and one that refuses or fails has changed nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from buzzbox.core.command import Pick
from buzzbox.core.draw import Draw, drawn
from buzzbox.core.errors import Refused
from buzzbox.core.pack import Pack
from buzzbox.core.race import Race
from buzzbox.core.seats import Seat
from buzzbox.core.timeline import SECOND
from buzzbox.core.timer import Timer

FANFARE = "winner"
OVER = "over"


class State(Struct, kw_only=True, omit_defaults=True):
    """The part of every game's state that the match understands. All of it is undone together."""

    phase: str
    scores: list[int]
    timer: Timer | None = None
    race: Race | None = None  # the current one
    photo: Race | None = None  # the last that somebody won
    turn: int = 0  # a game raises it when taps made before would mean something else, in one phase


PackT = TypeVar("PackT", bound=Pack)
SettingsT = TypeVar("SettingsT")
StateT = TypeVar("StateT", bound=State)


@dataclass
class Table(Generic[PackT, SettingsT, StateT]):
    pack: PackT
    settings: SettingsT
    seed: int
    state: StateT
    seats: list[Seat]
    now_us: int
    cues: list[str] = field(default_factory=list)  # names of sounds
    notices: list[str] = field(default_factory=list)  # for the room
    draws: list[Draw] = field(default_factory=list)

    @property
    def numbers(self) -> range:
        return range(1, len(self.seats) + 1)

    def name(self, seat: int) -> str:
        return self.seats[seat - 1].name

    def score(self, seat: int) -> int:
        return self.state.scores[seat - 1]

    def leaders(self, among: Sequence[int] | None = None) -> list[int]:
        seats = self.numbers if among is None else among
        best = max(map(self.score, seats), default=0)
        return [seat for seat in seats if self.score(seat) == best]

    def end(self) -> None:
        """The game is over. A game with more to clear away does that first."""
        self.state.phase, self.state.race, self.state.timer = OVER, None, None
        self.cues.append(FANFARE)

    def award(self, seat: int, points: int) -> None:
        self.state.scores[seat - 1] += points

    def add_seat(self, name: str) -> None:
        self.seats.append(Seat(name))
        self.state.scores.append(0)

    def free_phone(self, seat: int) -> None:
        self.seats[seat - 1] = replace(self.seats[seat - 1], phone="")

    def check_name_free(self, name: str, among: Sequence[int]) -> None:
        if any(self.name(seat).casefold() == name.casefold() for seat in among):
            raise Refused(
                "Somebody has that name already. If it is you, ask at the keypad to move phones"
            )

    def ask_seat(
        self, among: Sequence[int] | None = None, excuse: str = "", label: str = "Seat"
    ) -> Pick:
        """Ask for a seat; `excuse` follows the name of one that is not `among` them."""
        allowed = self.numbers if among is None else among
        return Pick(
            label,
            {seat: self.name(seat) for seat in allowed},
            {seat: f"{self.name(seat)} {excuse}" for seat in self.numbers if seat not in allowed},
        )

    def draw(self, occasion: str, seats: Sequence[int]) -> int:
        winner = drawn(self.seed, occasion, seats)
        self.draws.append(Draw(occasion, tuple(seats), winner))
        return winner

    def start_timer(self, *marks_s: float) -> None:
        self.state.timer = Timer(self.now_us, [round(mark * SECOND) for mark in marks_s])

    def take_winner(self) -> int | None:
        """If the race has just been won: keep it for the photo finish, and sound the winner."""
        race = self.state.race
        if race is None or race.winner is None:
            return None
        self.state.race, self.state.photo = None, race
        self.cues.append(f"seat-{race.winner}")
        if len(race.tickets) > 1 or race.tied:
            self.cues.append("draw")
        return race.winner
