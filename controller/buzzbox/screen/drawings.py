"""What `Canvas.steady` has recorded, so that a part of a scene is laid out only once."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Any, NamedTuple

_MOST_DRAWINGS = 300


class Drawing(NamedTuple):
    layers: list[Any]
    words: list[Any]
    parts: dict[Hashable, "Drawing"]  # the steady drawings inside it


class Drawings:
    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, Drawing] = OrderedDict()
        self._leaving: dict[Hashable, Drawing] = {}

    def get(self, key: Hashable) -> Drawing | None:
        if drawing := self._kept.get(key):
            self._kept.move_to_end(key)
        elif drawing := self._leaving.get(key):
            self._keep_whole(key, drawing)
        return drawing

    def keep(self, key: Hashable, drawing: Drawing) -> None:
        self._kept[key] = drawing
        if len(self._kept) > _MOST_DRAWINGS:
            self._kept.popitem(last=False)

    def start_sifting(self) -> None:
        """Only those that are used meanwhile stay. The others would keep old sprites in memory."""
        self._leaving, self._kept = self._kept, OrderedDict()

    def finish_sifting(self) -> None:
        self._leaving = {}

    def _keep_whole(self, key: Hashable, drawing: Drawing) -> None:
        """With its parts, since most of them will be wanted when one of them changes."""
        for part in drawing.parts.items():
            self._keep_whole(*part)
        self.keep(key, drawing)
