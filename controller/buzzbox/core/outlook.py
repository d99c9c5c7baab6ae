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

_KEYS = "enter", "+", "-", "digits", "."  # the likeliest first
_MOST_MOVES = 36  # a board's thirty clues, and a few more

_Move = Callable[[Draft], None]


def next_tables(match: Match) -> Iterator[AnyTable]:
    """Stop reading it once the match has moved."""
    return filter(None, islice(_outcomes(match), _MOST_MOVES))


def _outcomes(match: Match) -> Iterator[AnyTable | None]:
    game, table = match.game, match.current
    offers = [offer for offer in game.offers(table, HOST) if not offer.blocked]
    for key in _KEYS:
        for offer in (offer for offer in offers if offer.key == key):
            for values in [[]] if offer.optional else _ways_to_give(offer, []):
                yield match.after_move(partial(_give, game, HOST, offer.name, values))
    yield match.after_ring()
    for offer in offers:  # such as ending the round, from the pause menu
        if offer.menu == "game" and not (offer.key or offer.asks):
            yield match.after_move(partial(_give, game, HOST, offer.name, []))
    if not game.is_for_crowds:
        yield from map(match.after_move, _last_seats_moves(game, table, {o.name for o in offers}))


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


def _give(game: AnyGame, actor: int, name: str, values: list[Value], draft: Draft) -> None:
    find_offer(name, game.offers(draft.table, actor)).run(*values)
