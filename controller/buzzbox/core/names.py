"""Names as a reader sees them: how long one is, and whether two look alike."""

import pkgutil
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

import msgspec

from buzzbox.core.command import Words
from buzzbox.core.errors import Refused
from buzzbox.core.formulas import OPENING
from buzzbox.core.messages import tr

ISOLATE, END_ISOLATE = "\u2068", "\u2069"
DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_MOST_PARTS = 16  # code points to a character; the longest emoji has ten
# The blank of Braille and the empty note head are symbols to Unicode, but show nothing.
_UNSEEN = r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\U0001d159]"
# The tags after a black flag are unseen, but they choose which flag it is.
_UNSEEN_OUTSIDE_FLAGS = rf"(?<!\U0001f3f4[\U000e0020-\U000e007e]*){_UNSEEN}"
_PERSIAN_KEYS = {ord("ی"): "ي", ord("ک"): "ك"}  # the same letters, from another keyboard
_ALIKE_IN_ASCII = str.maketrans("I|0", "llO")


@dataclass(frozen=True)
class Name(Words):
    """A person's or a team's. Its `longest` counts what a reader sees as characters."""

    def read(self, text: str) -> str:
        # People paste these in unawares, with a name from their contacts.
        name = " ".join(DIRECTION_CONTROLS.sub("", text).split())
        if name.isascii() or len(name) > self.longest * _MOST_PARTS:
            return super().read(name)
        import regex  # the daemon can do without it until a name needs it

        name = Words(self.label, self.longest * _MOST_PARTS).read(name)
        if len(regex.findall(r"\X", name)) > self.longest:
            raise Refused(
                tr(
                    "{label} must have 1 to {count} characters",
                    label=self.label,
                    count=self.longest,
                )
            )
        if not regex.sub(rf"{_UNSEEN}|[\s\p{{M}}]", "", name):
            raise Refused(tr("{label} must have something that can be seen", label=self.label))
        return name


def reads_right_to_left(text: str) -> bool:
    """Whether any of it does."""
    return any(unicodedata.bidirectional(character) in ("R", "AL") for character in text)


def set_apart(name: str) -> str:
    """If it could reorder a sentence, or be read as a formula, it is marked so that it cannot."""
    directed = not name.isascii() and (reads_right_to_left(name) or DIRECTION_CONTROLS.search(name))
    if directed or OPENING in name or "\\)" in name:
        return ISOLATE + DIRECTION_CONTROLS.sub("", name) + END_ISOLATE
    return name


def why_taken(name: str, taken: Iterable[str]) -> str:
    """Nothing, if it is free."""
    clash = next((other for other in taken if same_name(name, other)), None)
    if clash is None or clash.casefold() == name.casefold():
        return tr("Somebody has that name already") if clash else ""
    return tr("That looks too like {clash}, who has that name already", clash=clash)


def same_name(one: str, other: str) -> bool:
    ours, theirs = _looks(one), _looks(other)
    return ours[0] == theirs[0] or ours[1] == theirs[1]


def looks_of(name: str) -> str:
    """A key that is the same for a name in any letter case, and for its lookalikes."""
    return _looks(name)[1]


@lru_cache(maxsize=1024)
def _looks(name: str) -> tuple[str, str]:
    """As it is written, and whatever its case. One would not do: `Ian` is not `Lan`."""
    if not name.isascii():
        import regex

        name = regex.sub(_UNSEEN_OUTSIDE_FLAGS, "", unicodedata.normalize("NFKD", name))
    name = " ".join(name.split())
    return _skeleton(name).translate(_ALIKE_IN_ASCII), _skeleton(name.casefold()).casefold()


def _skeleton(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFD", text.translate(_models()))


class _Lookalike(msgspec.Struct):
    c: str


@cache
def _models() -> dict[int, str]:
    """For each character that Unicode lists as confusable, the one that it is taken for."""
    # The package's own loader takes 16 MB, for names and categories that we do not need.
    listed = pkgutil.get_data("confusable_homoglyphs", "confusables.json") or b"{}"
    table = msgspec.json.decode(listed, type=dict[str, msgspec.Raw])
    models = {}
    for key, entry in table.items():
        letter, alike = key.strip("\u200e"), msgspec.json.decode(entry, type=list[_Lookalike])
        # The list goes both ways. A model has many entries, or is one of a pair.
        if len(letter) == len(alike) == 1 and not letter.isascii():
            model = alike[0].c.strip("\u200e")
            paired = len(msgspec.json.decode(table.get(alike[0].c, b"[]"), type=list[msgspec.Raw]))
            if _misleads(letter, model):
                models[ord(letter)] = min(letter, model) if paired == 1 else model
    return models | _PERSIAN_KEYS


def _misleads(letter: str, model: str) -> bool:
    """Those who read a script can tell its letters apart: Ido and Idan differ only so."""
    scripts = {unicodedata.name(each[0], "").partition(" ")[0] for each in (letter, model)}
    return not reads_right_to_left(letter) and (model.isascii() or len(scripts) > 1)
