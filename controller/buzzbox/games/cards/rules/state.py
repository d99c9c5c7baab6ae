"""The card game's settings and state, and what can be read straight off them.

There is no draw pile in the state. It is whatever is in no hand, no play and not discarded, so a
card cannot be in two places.
"""

from dataclasses import dataclass

from msgspec import Struct

from buzzbox.core.messages import tr
from buzzbox.core.settings import WORD, Setting, one_of, whole
from buzzbox.core.table import State, Table
from buzzbox.games.cards.rules.pack import CardsPack, Edition

FEWEST_PLAYERS, MOST_PLAYERS = 3, 20
HOURS_A_POINT = 400

SETTINGS = (
    Setting(
        "edition",
        tr("Edition"),
        tr("Each adds its own cards."),
        WORD,
        (tr("general", context="a setting’s value"),),
    ),
    Setting(
        "mode",
        tr("Mode"),
        tr("To a score; for set rounds; or at a table, with printed cards."),
        one_of("score", "rounds", "table"),
        (
            tr("score", context="a setting’s value"),
            tr("rounds", context="a setting’s value"),
            tr("table", context="a setting’s value"),
        ),
    ),
    Setting(
        "target", tr("Points to win"), tr("A point is 400 hours."), whole(), ("5", "7", "10", "3")
    ),
    Setting(
        "rounds",
        tr("Rounds", context="how many are played"),
        tr("For the rounds mode."),
        whole(),
        ("10", "15", "20", "5"),
    ),
    Setting(
        "seconds",
        tr("Timer"),
        tr("Seconds to choose. It only advises; 0 for none."),
        whole(0),
        ("60", "90", "0", "30"),
    ),
    Setting(
        "story",
        tr("Story"),
        tr("A law firm that bills hours, or a plain judge who gives laughs."),
        one_of("firm", "plain"),
        (
            tr("firm", context="a setting’s value"),
            tr("plain", context="a setting’s value: no story"),
        ),
    ),
)


@dataclass(frozen=True)
class Settings:
    edition: str
    mode: str
    target: int
    rounds: int
    seconds: int
    story: str = "firm"

    @property
    def is_plain(self) -> bool:
        return self.story == "plain"


class Submission(Struct, forbid_unknown_fields=True):
    number: int
    seat: int
    cards: list[int]


class CardsState(State, kw_only=True, omit_defaults=True):
    round: int = 1
    host: int | None = None
    judge: int | None = None
    left: list[int] = []
    sitting_out: list[int] = []
    late: list[int] = []  # they play from the next round
    locked: bool = False
    code_hidden: bool = False
    sudden_death: bool = False
    # Cards are numbered from 1, in the edition's order.
    prompt: int | None = None
    used_prompts: list[int] = []
    hands: dict[int, list[int]] = {}
    plays: dict[int, list[int]] = {}
    submissions: list[Submission] = []
    discards: list[int] = []
    dealt: int = 0
    skipped_ahead: int = 0  # sentences that were shown before their time
    chosen: int | None = None


Cards = Table[CardsPack, Settings, CardsState]


def on_paper(table: Cards) -> bool:
    return table.settings.mode == "table"


def deck(table: Cards) -> Edition:
    return table.remembered(_deck)


def _deck(table: Cards) -> Edition:
    return table.pack.cards(table.settings.edition)


def prompt_text(table: Cards) -> str:
    return deck(table).prompts[table.state.prompt - 1] if table.state.prompt else ""


def texts_of(table: Cards, cards: list[int]) -> list[str]:
    answers = deck(table).answers
    return [answers[card - 1] for card in cards]


def seated(table: Cards) -> list[int]:
    return [seat for seat in table.numbers if seat not in table.state.left]


def may_play(table: Cards) -> list[int]:
    state = table.state
    return [seat for seat in seated(table) if seat != state.judge and seat not in state.late]


def awaited(table: Cards) -> list[int]:
    state = table.state
    if state.phase != "playing" or on_paper(table):
        return []
    return [seat for seat in may_play(table) if seat not in (*state.plays, *state.sitting_out)]


def clockwise(after: int, among: list[int]) -> int | None:
    return next((seat for seat in among if seat > after), min(among, default=None))


def leaders(table: Cards) -> list[int]:
    return table.leaders(seated(table))


def contenders(table: Cards) -> list[Submission]:
    """The exhibits that can win. Those of the judge and of leavers stay up only as cover."""
    state = table.state
    return [s for s in state.submissions if s.seat != state.judge and s.seat not in state.left]
