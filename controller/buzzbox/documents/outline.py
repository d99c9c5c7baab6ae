"""Reads a YAML file into lists, mappings and plain text, remembering each one's line.

It works from the parser's events, not from a loader, for three reasons: every value must stay as
it was typed (`No`, `007`), a repeated key must be an error, and a hostile file must be stopped
while it is being read.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import yaml

from buzzbox.core.messages import tr
from buzzbox.documents.problems import Flawed, Problem
from buzzbox.documents.text import encoding_of, read_bytes

LARGEST_BYTES = 5_000_000
DEEPEST = 20
MOST_VALUES = 100_000
_GLUED_COMMENT, _CONTROL = re.compile(r" #\w"), re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_TOO_DEEP = tr("this is nested deeper than {deepest}; check the indenting", deepest=DEEPEST)


@dataclass(slots=True)
class Node:
    line: int
    value: "str | list[Node] | dict[str, Node]"
    values: int = 1  # these three count what aliases expand to
    characters: int = 0
    depth: int = 0

    def as_plain(self) -> object:
        if isinstance(self.value, dict):
            return {key: each.as_plain() for key, each in self.value.items()}
        return (
            [each.as_plain() for each in self.value] if isinstance(self.value, list) else self.value
        )


@lru_cache(maxsize=256)  # a pack has a few keys, hundreds of times over
def as_key(text: str) -> str:
    return re.sub(r"[\s-]+", "_", text.lower())


def read_outline(path: Path, encoding: str | None = None) -> tuple[Node, list[Problem]]:
    return outline_from(path, read_bytes(path, LARGEST_BYTES), encoding)


def outline_from(
    path: Path, content: bytes, encoding: str | None = None
) -> tuple[Node, list[Problem]]:
    return _Reader(path, content.decode(encoding_of(path, content, encoding))).read()


class _Reader:
    def __init__(self, path: Path, text: str) -> None:
        self._path, self._text = path, text
        self._events: Iterator[yaml.Event] = yaml.parse(text, Loader=yaml.CBaseLoader)
        self._anchors: dict[str, Node] = {}
        self._problems: list[Problem] = []
        self._values = self._characters = 0

    def read(self) -> tuple[Node, list[Problem]]:
        try:
            documents = [
                self._node(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)
            ]
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark
            if "nesting depth" in (error.problem or ""):  # the scanner ran ahead to its own limit
                raise self._fatal(mark.line + 1 if mark else None, _TOO_DEEP) from None
            if error.context_mark and "scanning" in (error.context or ""):
                mark = error.context_mark  # where the unclosed quote or stray line began
            cure = tr(
                "use plain spaces, and put quotes round text that holds : # or starts with a sign"
            )
            if "escape" in (error.problem or ""):
                cure = tr("use single quotes round text that holds a backslash, as a formula does")
            raise self._fatal(
                mark.line + 1 if mark else None,
                tr("{problem}; {cure}", problem=error.problem, cure=cure),
            ) from None
        except yaml.YAMLError:
            raise self._fatal(
                None, tr("it holds control characters; save it as plain text")
            ) from None
        documents = [document for document in documents if document.value != ""]
        if not documents:
            raise self._fatal(None, tr("the file is empty"))
        if len(documents) > 1:
            raise self._fatal(
                documents[1].line, tr("a second document starts here; remove the “---”")
            )
        return documents[0], self._problems

    def _node(self, event: yaml.Event, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent)
        assert event.start_mark
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._fatal(line, tr("put quotes round text that starts with *"))
            node = self._anchors[event.anchor]
            self._count(line, node.values, node.characters, depth + node.depth)
            return node
        if getattr(event, "tag", None):
            self._problems.append(
                Problem(self._path, line, tr("put quotes round text that starts with !"))
            )
        values, characters = self._values, self._characters
        if isinstance(event, yaml.ScalarEvent):
            self._count(line, 1, len(event.value), depth)
            node = Node(line, self._scalar(event, line))
        else:
            self._count(line, 1, 0, depth + 1)
            children = []
            while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
                children.append(self._node(child, depth + 1))
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = Node(line, children if is_list else self._mapping(children))
            node.depth = 1 + max((child.depth for child in children), default=0)
        node.values, node.characters = self._values - values, self._characters - characters
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _scalar(self, event: yaml.ScalarEvent, line: int) -> str:
        assert event.end_mark
        if not event.style and _GLUED_COMMENT.match(self._text, event.end_mark.index):
            message = tr(
                "YAML drops all after “#”; put quotes round the text if you meant to keep it"
            )
            self._problems.append(Problem(self._path, line, message, warning=True))
        if _CONTROL.search(event.value):
            self._problems.append(
                Problem(self._path, line, tr("remove the control character here"))
            )
        return unicodedata.normalize("NFC", event.value.strip())

    def _mapping(self, children: list[Node]) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.value, str):
                raise self._fatal(key.line, tr("put quotes round text that starts with [ or {"))
            name = as_key(key.value)
            if name in entries:
                message = tr(
                    "“{value}” is given twice; remove one, or start a new item with “- ”",
                    value=key.value,
                )
                self._problems.append(Problem(self._path, key.line, message))
            else:
                entries[name] = Node(key.line, value.value)
        return entries

    def _count(self, line: int, values: int, characters: int, depth: int) -> None:
        self._values += values
        self._characters += characters
        if depth > DEEPEST:
            raise self._fatal(line, _TOO_DEEP)
        if self._values > MOST_VALUES or self._characters > LARGEST_BYTES:
            raise self._fatal(
                line,
                tr(
                    "the file, aliases included, is over {count:,} values or 5 MB; make it smaller",
                    count=MOST_VALUES,
                ),
            )

    def _fatal(self, line: int | None, message: str) -> Flawed:
        return Flawed([Problem(self._path, line, message)])
