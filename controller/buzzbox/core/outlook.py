"""The tables that are one likely move away, so that their scenes can be drawn beforehand.

Each move is made on a draft that is thrown away, so the match does not change.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from buzzbox.core.command import HOST, Amount, Offer, Pick, Value, find_offer
from buzzbox.core.draft import Draft
from buzzbox.core.game import AnyGame, AnyTable
from buzzbox.core.match import Match
from buzzbox.core.settling import settle

_KEYS = "enter", "+", "-", "digits", "."  # the likeliest first
_MOST_MOVES = 36  # a board's thirty clues, and a few more

_Move = Callable[[AnyTable], None]


def next_tables(match: Match) -> Iterator[AnyTable]:
    """Stop reading it once the match has moved."""
    for move in islice(_moves(match.game, match.current), _MOST_MOVES):
        table = match.table()
        try:
            move(table)
            settle(match.game, Draft("", table), match.current)
        except Exception:  # the real move will meet the same fault, and report it
            continue
        yield table


def _moves(game: AnyGame, table: AnyTable) -> Iterator[_Move]:
    offers = [offer for offer in game.offers(table, HOST) if not offer.blocked]
    for key in _KEYS:
        for offer in (offer for offer in offers if offer.key == key):
            for values in [[]] if offer.optional else _ways_to_give(offer, []):
                yield partial(_give, game, HOST, offer.name, values)
    if table.state.timer and table.state.timer.running:
        yield partial(_ring, game)
    if not game.is_for_crowds:
        yield from _last_seats_moves(game, table, {offer.name for offer in offers})


def _last_seats_moves(game: AnyGame, table: AnyTable, hosts: set[str]) -> Iterator[_Move]:
    """If only one seat has yet to choose, its choice is likely to change the scene."""
    choices = [
        (seat, offer)
        for seat in table.numbers
        for offer in game.offers(table, seat)
        if not offer.blocked and offer.name not in hosts and isinstance(offer.ask_after([]), Pick)
    ]
    for seat, offer in choices if len(choices) == 1 else ():
        for values in _ways_to_give(offer, []):
            yield partial(_give, game, seat, offer.name, values)


def _ways_to_give(offer: Offer, values: list[Value]) -> Iterator[list[Value]]:
    """One amount stands for all. A command that names a seat or takes words is not guessed at."""
    match offer.ask_after(values):
        case None:
            yield values
        case Pick(of_seats=False, options=options):
            for value in options:
                yield from _ways_to_give(offer, [*values, value])
        case Amount(low=low):
            yield from _ways_to_give(offer, [*values, low])


def _give(game: AnyGame, actor: int, name: str, values: list[Value], table: AnyTable) -> None:
    find_offer(name, game.offers(table, actor)).run(*values)


def _ring(game: AnyGame, table: AnyTable) -> None:
    timer = table.state.timer
    table.now_us = timer.next_ring_us
    timer.rung += 1
    game.timer_rang(table)
