"""Who is playing. Seats count from 1."""

from collections.abc import Sequence

from msgspec import Struct

from buzzbox.core.command import Words
from buzzbox.core.errors import Refused, Unusable

LONGEST_NAME = 24
DEFAULT_NAMES = (
    *("Otter", "Heron", "Fox", "Panda", "Lynx", "Koala", "Puffin", "Badger", "Gecko", "Moose"),
    *("Robin", "Zebra", "Walrus", "Llama", "Bison", "Yak", "Toucan", "Hare", "Seal", "Wren"),
)


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str
    button: str = ""
    muted: bool = False
    phone: str = ""  # the hash of the token that speaks for it


def default_name(taken: Sequence[str]) -> str:
    return next((name for name in DEFAULT_NAMES if name not in taken), "Player")


def seats_named(names: Sequence[str]) -> list[Seat]:
    """Seats on buttons 1, 2, 3 and so on."""
    try:
        return [Seat(ask_name().read(name), str(n)) for n, name in enumerate(names, 1)]
    except Refused as refusal:
        raise Unusable(f"--players: {refusal}") from None


def ask_name(default: str = "") -> Words:
    return Words("The name", LONGEST_NAME, default)
