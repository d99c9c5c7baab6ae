"""Keeps the names that earlier releases offered, for programs that still import them.

Nothing of ours uses them. A module that has moved is stood in for by one that forwards every name,
and a name that has left its module is fetched from its new place when somebody asks for it.
"""

import re
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING

# Every process loads this module, and importing the real base class takes a fortieth of a second.
if TYPE_CHECKING:
    from importlib.abc import Loader
else:
    Loader = object

_SURVEY_FORMATS = "form_responses|friendly_feud|protoqa|survey_sheet"
# The first pattern that fits a module's old name gives its new one. Both leave out `buzzbox.`.
_MOVED_MODULES = {
    r"core\.frame": "wire.screen",
    r"core\.wire": "wire.phones",
    r"daemon\.(home|session)": r"app.\1",
    r"games\.(trivia|survey|cards)\.(\w+)": r"games.\1.rules.\2",
    r"hardware\.plug_ins": "hardware.attached",
    r"hardware\.serial_box\.clock_fit": "core.clock_fit",
    r"hardware\.vitals": "hardware.button_health",
    r"lettering(.*)": r"text\1",
    r"packs\.deck": "games.cards.printing",
    r"packs\.paper": "text.paper",
    r"packs\.importing\.building": "games.trivia.formats.building",
    r"packs\.importing\.formats": "packs.importing",
    r"packs\.importing\.formats\.(card\w+)": r"games.cards.formats.\1",
    rf"packs\.importing\.formats\.({_SURVEY_FORMATS})": r"games.survey.formats.\1",
    r"packs\.importing\.formats\.(\w+)": r"games.trivia.formats.\1",
    r"(?:rehearsal|setup)(.*)": r"tools\1",
}


def _all_in(module: str, names: str) -> dict[str, str]:
    return {name: f"{module}:{name}" for name in names.split()}


# By old module: each old name, and where it is now.
_MOVED_NAMES = {
    "core.game": {"Leaf": "core.game:PackPart"},
    "core.house": {
        "SCORE_LIMIT": "core.corrections:SCORE_LIMIT",
        "seat_offers": "core.seat_commands:offers",
    },
    "core.match": {"NO_STEPS": "core.undo:NO_STEPS", "Undo": "core.history:Undo"},
    "core.pack": {
        "SheetRow": "core.pack:AnswerRow",
        "SheetTable": "core.pack:AnswerTable",
        "SheetPart": "core.pack:AnswerSection",
        "Deck": "games.cards.rules.pack:Deck",
    },
    "core.scenes": {
        **_all_in("games.trivia.rules.scenes", "CategoriesScene Cell BoardScene WagerScene"),
        **_all_in("games.trivia.rules.scenes", "Slip SlipsScene"),
        **_all_in("games.survey.rules.scenes", "Plate SurveyScene TallyScene"),
        **_all_in("games.cards.rules.scenes", "PromptScene Exhibit ExhibitsScene"),
        "Ledger": "games.cards.rules.scenes:Hours",
    },
    "core.timeline": {"Errand": "core.timeline:PhoneCommand"},
    "core.view": _all_in("games.cards.rules.briefs", "Card"),
    "core.wire": {"Ask": "wire.phones:PhoneRequest"},
    "daemon.home": _all_in("app.preferences", "Preferences LOUDEST"),
    "daemon.launch": {"Wishes": "daemon.launch:LaunchOptions"},
    "hardware.vitals": {"Vitals": "hardware.button_health:ButtonHealth"},
    "packs.importing.building": {
        **_all_in("games.survey.formats.building", "TOP_ANSWERS question"),
        **_all_in("games.cards.formats.building", "cards"),
    },
    "packs.importing.tables": {
        "Table": "packs.importing.tables:Spreadsheet",
        "Header": "packs.importing.tables:HeaderRow",
    },
    "packs.reading": {"Reading": "packs.reading:CheckedPack"},
    "saves.file": {"Header": "saves.file:SaveHeader"},
    "setup.doctor": {"Result": "core.scenes:Check"},
}


def keep_former_names() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, old = name.partition(".")
        if package != "buzzbox" or not ((new := _new_module(old)) or old in _MOVED_NAMES):
            return None
        real = PathFinder.find_spec(name, path)
        if real and real.has_location:  # a folder of stale bytecode has none
            if old in _MOVED_NAMES:
                real.loader = _Forwarding(old, loader=real.loader)
            return real
        if new and find_spec(f"buzzbox.{new}"):
            return ModuleSpec(name, _Forwarding(old, new), is_package=True)
        return None


class _Forwarding(Loader):
    def __init__(self, old: str, new: str = "", loader: Loader | None = None) -> None:
        self._old, self._new, self._loader = old, new, loader

    def create_module(self, spec: ModuleSpec) -> None:
        """Python makes the usual kind."""

    def exec_module(self, module: ModuleType) -> None:
        if self._loader and module.__spec__:
            module.__loader__ = module.__spec__.loader = self._loader
            self._loader.exec_module(module)
        vars(module)["__getattr__"] = partial(_fetch, self._old, self._new)


def _new_module(old: str) -> str:
    fits = ((re.fullmatch(pattern, old), new) for pattern, new in _MOVED_MODULES.items())
    return next((found.expand(new) for found, new in fits if found), "")


def _fetch(old_module: str, new_module: str, name: str) -> object:
    module, _, new_name = _MOVED_NAMES.get(old_module, {}).get(name, "").partition(":")
    if not (module or new_module):
        raise AttributeError(f"module 'buzzbox.{old_module}' has no attribute {name!r}")
    return getattr(import_module(f"buzzbox.{module or new_module}"), new_name or name)
