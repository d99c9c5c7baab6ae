"""Loads what is slow before a scene needs it: fonts at the start, and libraries as a game opens."""

from collections.abc import Callable
from importlib import import_module

from buzzbox.text.engine import start_engine
from buzzbox.text.font_file import font_file
from buzzbox.text.formula import formula
from buzzbox.wire.screen import Need

LOADERS: dict[Need, Callable[[], object]] = {
    "formulas": lambda: formula(r"\sqrt{x}"),
    "pictures": lambda: import_module("buzzbox.media.posters"),
    "clips": lambda: import_module("buzzbox.screen.clip"),
}


def load_fonts() -> None:
    start_engine()
    for bold in (True, False):
        font_file(bold)
