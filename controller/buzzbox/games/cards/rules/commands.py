"""What the keypad and each seat may do in each phase."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from buzzbox.core.command import HOST, Offer, Pick
from buzzbox.core.messages import tr
from buzzbox.core.seats import ask_name, default_name
from buzzbox.core.table import OVER
from buzzbox.games.cards.rules import dealing, people, rounds, sentences
from buzzbox.games.cards.rules.state import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    Cards,
    may_play,
    on_paper,
    prompt_text,
    seated,
    texts_of,
)

_HOSTS_PHONE = ("start", "skip", "next", "remove")
_JUDGES_PHONE = ("choose", "show", "next")


def undoable(table: Cards) -> Collection[str] | None:
    """On phones, going further back would show people cards that they should not have seen."""
    return None if on_paper(table) else ("choose", "remove", "finish")


def kept_by_undo(table: Cards, seat: int) -> list[Offer]:
    """Only what a player did for themselves: going on from a phone is taken back with the rest."""
    return _own_offers(table, seat) if seat in seated(table) and table.state.phase != OVER else []


def offers(table: Cards, actor: int) -> list[Offer]:
    state = table.state
    if actor == HOST:
        return _phase_offers(table) + _any_time_offers(table)
    if actor not in seated(table) or state.phase == OVER:
        return []
    roles = (state.host, _HOSTS_PHONE), (state.judge, _JUDGES_PHONE)
    names = [name for seat, its_commands in roles if seat == actor for name in its_commands]
    keypad = offers(table, HOST) if names else []
    found = _own_offers(table, actor) + [offer for offer in keypad if offer.name in names]
    if actor == state.host:
        found.append(Offer("finish", tr("Finish the game"), table.end, confirm=tr("Finish now?")))
    on_a_phone = {
        "skip": partial(replace, key=""),
        "choose": partial(replace, confirm=tr("Is this the winner?")),
        "remove": partial(
            replace, confirm=tr("Remove them for good? The keypad can move a dead phone.")
        ),
    }
    return [on_a_phone[o.name](o) if o.name in on_a_phone else o for o in found]


def _own_offers(table: Cards, seat: int) -> list[Offer]:
    state, found = table.state, []
    if state.phase == "playing" and seat in state.plays:
        found.append(
            Offer("retract", tr("Take it back"), partial(dealing.take_back, table, seat), key=".")
        )
    elif state.phase == "playing" and seat in may_play(table) and not on_paper(table):
        hand = dict(zip(state.hands[seat], texts_of(table, state.hands[seat]), strict=True))

        def another(*picked: int) -> Pick:
            return Pick(
                tr("Card"), {card: text for card, text in hand.items() if card not in picked}
            )

        asks = [another] * sentences.blanks(prompt_text(table))
        found.append(
            Offer(
                "play",
                tr("Play", context="a card from your hand"),
                partial(rounds.play, table, seat),
                asks,
            )
        )
    here = "" if seat in state.sitting_out else tr("You are not sitting out")
    return [
        *found,
        Offer(
            "back", tr("I’m back"), partial(people.come_back, table, seat), key="+", blocked=here
        ),
        Offer(
            "leave",
            tr("Leave the game"),
            partial(people.leave, table, seat),
            confirm=tr("Leave for good?"),
        ),
    ]


def _phase_offers(table: Cards) -> list[Offer]:
    state = table.state
    match state.phase:
        case "lobby":
            short = FEWEST_PLAYERS - len(seated(table))
            blocked = (
                tr("It takes three players: {count} more to join", count=short) if short > 0 else ""
            )
            move = partial(rounds.start, table)
            judge = [table.ask_seat(seated(table), _gone, tr("The first judge"))]
            start = Offer("start", tr("Start the game"), move, key="enter", blocked=blocked)
            if not on_paper(table):
                return [start]
            nominate = Offer(
                "nominate", tr("Start with this judge"), move, judge, "digits", blocked=blocked
            )
            return [replace(start, asks=judge, optional=True), nominate]
        case "playing" if on_paper(table):
            who = table.ask_seat(
                may_play(table),
                lambda name: tr("{name} cannot win this round", name=name),
                tr("The round’s winner"),
            )
            return [
                Offer(
                    "award", tr("Who won the round?"), partial(rounds.award, table), [who], "digits"
                ),
                Offer(
                    "countdown", tr("Start the timer"), partial(rounds.start_timer, table), key="+"
                ),
            ]
        case "playing":
            move = partial(rounds.skip_the_slow, table)
            return [
                _skip(
                    tr("Go on without the rest"),
                    move,
                    tr("Go on without those who have not played?"),
                )
            ]
        case "judging":
            prompt = prompt_text(table)
            read = {
                s.number: sentences.filled(prompt, texts_of(table, s.cards))
                for s in state.submissions
            }
            which = Pick(
                tr("The winning exhibit"),
                {number: tr("exhibit {number}", number=number) for number in read},
                private={
                    number: f"{number}. {sentences.just_the_answers(parts)}"
                    for number, parts in read.items()
                },
            )
            shown = rounds.sentences_shown(table)
            all_up = tr("They are all up") if shown > len(read) else ""
            return [
                Offer(
                    "choose",
                    tr("Choose the winner"),
                    partial(rounds.choose, table),
                    [which],
                    "digits",
                ),
                Offer(
                    "show",
                    tr("Show the next") if shown < len(read) else tr("Show them all"),
                    partial(rounds.show_next, table),
                    key="enter",
                    blocked=all_up,
                ),
                _skip(tr("Void the round"), partial(rounds.void, table), tr("Void this round?")),
            ]
        case "result":
            return [Offer("next", tr("Next round"), partial(rounds.next_round, table), key="enter")]
    return []


def _skip(label: str, move: partial[None], question: str) -> Offer:
    return Offer("skip", label, move, key=".", menu="game", confirm=question)


def _any_time_offers(table: Cards) -> list[Offer]:
    state, here = table.state, seated(table)
    who, nobody = [table.ask_seat(here, _gone)], "" if here else tr("Nobody has joined")
    over = tr("That game has finished") if state.phase == OVER else ""
    shut = over or (tr("The host has locked this game") if state.locked else "")
    full = (
        tr("All {count} seats are taken", count=MOST_PLAYERS) if len(here) >= MOST_PLAYERS else ""
    )
    name = [ask_name(default_name([table.name(seat) for seat in here]))]
    join = Offer(
        "join", tr("Add a player"), partial(people.join, table), name, blocked=shut or full
    )
    free, remove = partial(people.free_seat, table), partial(people.leave, table)
    mishaps = [
        Offer(
            "reseat", tr("Move a player to another phone"), free, who, menu="first", blocked=nobody
        ),
        Offer("remove", tr("Remove a player"), remove, who, menu="first", blocked=over or nobody),
    ]
    found = [
        replace(join, key="+" if state.phase == "lobby" else ""),
        Offer(
            "back",
            tr("Bring a player back in"),
            partial(people.come_back, table),
            who,
            blocked=nobody,
        ),
        Offer(
            "host", tr("Make a player host"), partial(people.make_host, table), who, blocked=nobody
        ),
    ]
    locking, hiding = partial(people.lock, table), partial(people.hide_code, table)
    toggles = [
        Offer(
            "lock",
            tr("Lock the game"),
            partial(locking, True),
            menu="" if state.locked else "players",
        ),
        Offer(
            "unlock",
            tr("Unlock the game"),
            partial(locking, False),
            menu="players" if state.locked else "",
        ),
        Offer("show-code", tr("Show the code"), partial(hiding, False), menu="players")
        if state.code_hidden
        else Offer("hide-code", tr("Hide the code"), partial(hiding, True), menu="players"),
    ]
    return mishaps + [replace(offer, menu="players") for offer in found] + toggles


def _gone(name: str) -> str:
    return tr("{name} has left", name=name)
