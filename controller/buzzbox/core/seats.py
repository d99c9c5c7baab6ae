"""Who is playing. Seats count from 1, and so do a team's members.

A *player* is whoever has a button: a member of a team, or a seat that has no members, which is
then its own member 0.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, count

from msgspec import Struct
from msgspec.structs import replace

from buzzbox.core.command import Words
from buzzbox.core.errors import Refused, Unusable
from buzzbox.core.messages import Language, message, said, tr
from buzzbox.core.names import Name, why_taken
from buzzbox.core.names import same_name as same_name

LONGEST_NAME = 24
MOST_MEMBERS = 8
MOST_PHONE_BUTTONS = 32
_PHONE = "phone:"
DEFAULT_NAMES = (
    tr("Otter", context="a name"),
    tr("Heron", context="a name"),
    tr("Fox", context="a name"),
    tr("Panda", context="a name"),
    tr("Lynx", context="a name"),
    tr("Koala", context="a name"),
    tr("Puffin", context="a name"),
    tr("Badger", context="a name"),
    tr("Gecko", context="a name"),
    tr("Moose", context="a name"),
    tr("Robin", context="a name"),
    tr("Zebra", context="a name"),
    tr("Walrus", context="a name"),
    tr("Llama", context="a name"),
    tr("Bison", context="a name"),
    tr("Yak", context="a name"),
    tr("Toucan", context="a name"),
    tr("Hare", context="a name"),
    tr("Seal", context="a name"),
    tr("Wren", context="a name"),
)
TEAM_NAMES = (
    tr("Owls", context="a name"),
    tr("Hawks", context="a name"),
    tr("Foxes", context="a name"),
    tr("Otters", context="a name"),
    tr("Wolves", context="a name"),
    tr("Herons", context="a name"),
    tr("Bears", context="a name"),
    tr("Lynxes", context="a name"),
    tr("Ravens", context="a name"),
    tr("Tigers", context="a name"),
    tr("Sharks", context="a name"),
    tr("Eagles", context="a name"),
    tr("Pumas", context="a name"),
    tr("Cobras", context="a name"),
    tr("Storks", context="a name"),
    tr("Rhinos", context="a name"),
)


class Member(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One of a team."""

    name: str
    button: str = ""
    muted: bool = False


class Seat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A player or a team, and what they press or tap."""

    name: str
    button: str = ""
    muted: bool = False
    phone: str = ""  # the hash of the token that speaks for it
    approved: bool = False  # the host, not just a press of its button, let that phone in
    joined_at: int = 0  # the step at which it joined from a phone; an undo can change its number
    members: tuple[Member, ...] = ()  # if there are any, they have the buttons

    @property
    def players(self) -> "dict[int, Member | Seat]":
        """By member number."""
        return dict(enumerate(self.members, 1)) or {0: self}

    @property
    def buttons(self) -> list[str]:
        return [player.button for player in self.players.values() if player.button]

    @property
    def has_a_phone(self) -> bool:
        return bool(self.phone) or any(map(is_phone, self.buttons))

    def with_player(self, member: int, **fields: object) -> "Seat":
        if not member:
            return replace(self, **fields)
        members = list(self.members)
        members[member - 1] = replace(members[member - 1], **fields)
        return replace(self, members=tuple(members))


def phone_button(phone: str) -> str:
    """The button that a phone is, from the hash of its token."""
    return _PHONE + phone


def is_phone(button: str) -> bool:
    return button.startswith(_PHONE)


def players(seats: Sequence[Seat]) -> Iterator[tuple[int, int, Member | Seat]]:
    """Each with the number of their seat, and their own in it."""
    for number, seat in enumerate(seats, 1):
        for member, player in seat.players.items():
            yield number, member, player


def owner_of(button: str, seats: Sequence[Seat]) -> tuple[int, int] | None:
    """The seat and the member."""
    return next(((s, m) for s, m, player in players(seats) if player.button == button), None)


def check_room_for_a_phone(seats: Sequence[Seat]) -> None:
    if sum(is_phone(player.button) for *_, player in players(seats)) >= MOST_PHONE_BUTTONS:
        raise Refused(
            tr("{count} phones are buzzers already, which is the most", count=MOST_PHONE_BUTTONS)
        )


def default_name(taken: Sequence[str]) -> str:
    """A message, which is put into the box's language, with `said`, when somebody takes it."""

    def say(language: Language) -> str:
        numbered = (
            tr("Player {number}", number=number) for number in count(len(DEFAULT_NAMES) + 1)
        )
        names: Iterator[str] = (said(name, language) for name in chain(DEFAULT_NAMES, numbered))
        exactly = set(taken)  # this test is far the quicker
        unused = (name for name in names if name not in exactly)
        return next(name for name in unused if not any(same_name(name, other) for other in taken))

    return message(say)


def seats_named(names: Sequence[str], members: Sequence[Sequence[str]] = ()) -> list[Seat]:
    """Players on buttons 1, 2, 3 and so on. `members` has the names in each seat, if any."""
    if members and len(members) != len(names):
        example = "--players Owls,Hawks --members Ann+Bob,Cy+Di"
        raise Unusable(f"--members needs one list for each of --players, as in {example}")
    buttons, seats = map(str, count(1)), []
    for name, team in zip(names, members or [()] * len(names), strict=True):
        seated = tuple(Member(member, next(buttons)) for member in _member_names(team))
        button = "" if seated else next(buttons)
        seats.append(Seat(_read_name(name, "--players"), button, members=seated))
    return seats


def _member_names(texts: Sequence[str]) -> list[str]:
    if len(texts) > MOST_MEMBERS:
        raise Unusable(f"--members: a team has {MOST_MEMBERS} at most, not {len(texts)}")
    names: list[str] = []
    for text in texts:
        if reason := why_taken(name := _read_name(text, "--members"), names):
            raise Unusable(f"--members: {name}: {reason}")
        names.append(name)
    return names


def _read_name(text: str, flag: str) -> str:
    try:
        return ask_name().read(text)
    except Refused as refusal:
        raise Unusable(f"{flag}: {refusal}") from None


def check_names_differ(seats: Sequence[Seat]) -> None:
    for index, seat in enumerate(seats):
        if any(same_name(seat.name, other.name) for other in seats[:index]):
            clash = tr("Two seats are called {name}; give one another name", name=seat.name)
            raise Unusable(f"--players: {seat.name}: Somebody has that name already", clash)


def ask_name(default: str = "") -> Words:
    return Name(tr("The name"), LONGEST_NAME, default)
