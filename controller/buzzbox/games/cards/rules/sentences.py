"""Putting answers into a prompt's blanks so that the sentence reads properly."""

import re
from functools import lru_cache

from buzzbox.core.formulas import OPENING, around_formulas

MOST_BLANKS = 3
_BLANK = re.compile(r"_+")
_CUT = "\uffff"  # no text holds this
_SENTENCE_ENDED = re.compile(r"(^|[.!?][\"”’)]*\s+|[:,]\s+[\"“‘])[\s\"“‘(]*$")
_TITLES = re.compile(r"\b(Mr|Mrs|Ms|Dr|St|v|vs|e\.g|i\.e)\.\s+$")


def pieces(prompt: str) -> list[str]:
    """The text around the blanks. A prompt with none has one at its end."""
    # An underscore in a formula makes a subscript.
    found = around_formulas(prompt, lambda words: _BLANK.sub(_CUT, words)).split(_CUT)
    return found if len(found) > 1 else [f"{prompt} ", "."]


@lru_cache(maxsize=16)  # every step asks this for each phone
def blanks(prompt: str) -> int:
    return len(pieces(prompt)) - 1


@lru_cache(maxsize=1024)  # every step sends each phone its whole hand again
def as_it_reads(answer: str, prompt: str, blank: int) -> str:
    """With a capital at a sentence's start, and no full stop or stray capital inside one."""
    around = pieces(prompt)
    before, after = "x".join(around[: blank + 1]), around[blank + 1]
    abbreviated = re.search(r"(\.\w\.|\.\.\.|\b(Inc|Ltd|Jr|etc)\.)$", answer)
    if answer.endswith(".") and (after.startswith(".") or (after.strip() and not abbreviated)):
        answer = answer[:-1] if not answer.endswith("...") else answer
    elif answer.endswith(("!", "?")) and after.startswith((".", "!", "?")):
        answer = answer.rstrip("!?")
    if answer.startswith(OPENING):
        return answer
    if _SENTENCE_ENDED.search(before) and not _TITLES.search(before):
        # Not “iPhone”, which is spelt so on purpose.
        return re.sub(r"^(\W*)(\w)(?![A-Z])", lambda m: m[1] + m[2].upper(), answer, count=1)
    # Only where it is plain that the capital is no name's.
    return re.sub(r"^(A|An|The|My|Your|Some)(?= [a-z])", lambda m: m[1].lower(), answer)


def just_the_answers(sentence: tuple[str, ...]) -> str:
    return "\u00a0/ ".join(sentence[1::2])


def filled(prompt: str, answers: list[str]) -> tuple[str, ...]:
    """Prompt and answers in turn: the odd items are the answers."""
    first, *rest = pieces(prompt)
    pairs = ((as_it_reads(answer, prompt, n), rest[n]) for n, answer in enumerate(answers))
    return first, *(part for pair in pairs for part in pair)
