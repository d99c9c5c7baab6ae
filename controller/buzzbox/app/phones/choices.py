"""Offers as a browser is sent them."""

from collections.abc import Sequence

from msgspec.structs import replace

from buzzbox.core.command import Amount, ExactWords, Offer, Pick, Value
from buzzbox.core.game import CROWD
from buzzbox.core.scenes import MenuItem
from buzzbox.wire.phones import Choice, Option, Prompt


def choices_of(offers: Sequence[Offer], items: Sequence[MenuItem] = ()) -> tuple[Choice, ...]:
    listed, blank = {item.key: item for item in items}, MenuItem("", "")
    return tuple(
        Choice(
            offer.name,
            offer.label,
            offer.key,
            listed.get(offer.key, blank).detail,
            listed.get(offer.key, blank).tag,
            offer.confirm,
            None if offer.optional else _prompt(offer, []),
            offer.tone,
        )
        for offer in offers
        if not (offer.blocked or offer.hidden)
    )


def _prompt(offer: Offer, values: list[Value]) -> Prompt | None:
    ask = offer.ask_after(values)
    if ask is None:
        return None
    if isinstance(ask, Pick) and ask.of_seats and len(ask.options) + len(ask.excuses) > CROWD:
        # The sheet lists the seats already, and what is asked next is the same for each.
        then = _prompt(offer, [*values, next(iter(ask.options))]) if ask.options else None
        seats = tuple(ask.options) if ask.excuses else ()
        return Prompt("seat", ask.label, then=then and replace(then, default=""), seats=seats)
    if isinstance(ask, Pick):
        is_last, done = len(values) + 1 == len(offer.asks), ask.done or ()
        options = [
            Option(
                value,
                ask.private.get(value, label),
                None if is_last else _prompt(offer, [*values, value]),
                value in done,
            )
            for value, label in ask.options.items()
        ]
        spent = (Option(*item) for item in ask.private.items() if item[0] not in ask.options)
        return Prompt("pick", ask.label, tuple(options), tuple(spent), ask.done is not None)
    if isinstance(ask, Amount):
        then = _prompt(offer, [*values, ask.low])
        return Prompt(
            "amount",
            ask.label,
            low=ask.low,
            high=ask.high,
            then=then,
            scale=ask.scale,
            halves=ask.halves,
        )
    return Prompt(
        "words",
        ask.label,
        high=ask.longest,
        default=ask.default,
        counts_unsent=ask.counts_unsent,
        exact=isinstance(ask, ExactWords),
    )
