"""What the card game tells the host and each seat in private. Only a seat is told its own cards."""

from msgspec import Struct

from buzzbox.core.command import HOST
from buzzbox.core.draw import join_code
from buzzbox.core.messages import layout, listed, tr
from buzzbox.core.table import OVER
from buzzbox.core.view import Brief, Note
from buzzbox.core.wording import in_words
from buzzbox.games.cards.rules import rounds, sentences
from buzzbox.games.cards.rules.state import (
    FEWEST_PLAYERS,
    Cards,
    awaited,
    on_paper,
    prompt_text,
    seated,
    texts_of,
)
from buzzbox.games.cards.rules.views import amount, read_out, winning_submission


class Card(Struct, frozen=True):
    id: int
    text: str


def brief(table: Cards, actor: int) -> Brief:
    state, prompt, notes = table.state, prompt_text(table), []
    if winner := winning_submission(table):
        notes = [Note(tr("The winning sentence"), "".join(read_out(table, winner)))]
    elif state.phase == "judging" and actor not in (HOST, state.judge):
        shown = state.submissions[: rounds.sentences_shown(table)]  # in step with the television
        notes = [
            Note(
                tr("Exhibit {number}", number=s.number),
                sentences.just_the_answers(read_out(table, s)),
            )
            for s in shown
        ]
    elif state.phase == "judging" and actor == HOST:
        notes = [Note(tr("The prompt"), "____".join(sentences.pieces(prompt)))]
    elif state.phase == "lobby" and actor != HOST:
        notes = [Note(tr("At the table"), listed(map(table.name, seated(table))))]
    elif actor in state.plays:
        mine = sentences.filled(prompt, texts_of(table, state.plays[actor]))
        notes = [Note(tr("You played"), "".join(mine))]
    if actor == HOST:
        code = [] if on_paper(table) else [Note(tr("Join code"), join_code(table.seed))]
        return Brief(_for_everyone(table), (*notes, *code))
    cards = state.hands.get(actor, [])
    hand = tuple(map(Card, cards, texts_of(table, cards)))
    choosing = prompt and state.phase == "playing" and actor not in state.plays
    places = range(sentences.blanks(prompt) if choosing else 0)
    return Brief(
        _for_a_seat(table, actor),
        tuple(notes),
        hand=hand,
        # The prompt around its blanks, and how each card of the hand reads in each blank.
        pieces=tuple(sentences.pieces(prompt)) if choosing or state.phase == "judging" else (),
        fills={
            card.id: tuple(sentences.as_it_reads(card.text, prompt, n) for n in places)
            for card in hand
        },
        score=amount(table.settings, table.score(actor)),
    )


def _for_a_seat(table: Cards, seat: int) -> str:
    state, playing = table.state, table.state.phase == "playing" and not on_paper(table)
    if seat in state.left:
        return tr("You have left this game.")
    if state.phase == OVER and seat in table.winners:
        return tr("You won!")
    if (winner := winning_submission(table)) and state.phase != OVER:
        if winner.seat == seat:
            return tr("{prize} to you!", prize=_prize(table))
        if seat in (state.host, state.judge):
            return tr(
                "{prize} to {name}. Go on when the room is ready.",
                prize=_prize(table),
                name=table.name(winner.seat),
            )
    if state.phase == "lobby" and seat == state.host and len(seated(table)) >= FEWEST_PLAYERS:
        return tr("You are the host. Start when everyone is in.")
    if seat == state.judge and state.phase in ("playing", "judging"):
        shown, count = rounds.sentences_shown(table), len(state.submissions)
        judging = (
            tr("Exhibit {shown} of {number} is up.", shown=shown, number=count)
            if shown <= count
            else tr("Choose the winner.")
        )
        task = _for_everyone(table) if playing else judging
        return layout(
            "{} {}",
            tr("You are the judge.")
            if table.settings.is_plain
            else tr("You are the Managing Partner."),
            task,
        )
    if playing and seat in state.late:
        return tr("You are in. You play from the next round.")
    if playing and seat not in state.plays:
        count = sentences.blanks(prompt_text(table))
        out = " " + tr("You are sitting out until you do.") if seat in state.sitting_out else ""
        return tr("Play {count} cards, in order.", one="Play a card.", count=count) + out
    return table.remembered(_for_everyone)


def _for_everyone(table: Cards) -> str:
    state = table.state
    judge, host = (table.name(seat) if seat else "" for seat in (state.judge, state.host))
    if state.phase == "lobby":
        short = FEWEST_PLAYERS - len(seated(table))
        return (
            tr("Waiting for {count} more to join.", count=short)
            if short > 0
            else tr("Waiting for {host} to start.", host=host)
        )
    if state.phase == OVER:
        return (
            tr("Won by {names}.", names=in_words([table.name(seat) for seat in table.winners]))
            if table.winners
            else tr("Won by nobody.")
        )
    if waiting := awaited(table):
        return tr("Waiting for {names}.", names=in_words([table.name(seat) for seat in waiting]))
    if winner := winning_submission(table):
        goes_on = host if state.judge in state.left else judge
        return tr(
            "{prize} to {name}. Waiting for {host} to go on.",
            prize=_prize(table),
            name=table.name(winner.seat),
            host=goes_on,
        )
    return tr("Waiting for {judge} to choose.", judge=judge)


def _prize(table: Cards) -> str:
    return amount(table.settings, 1)
