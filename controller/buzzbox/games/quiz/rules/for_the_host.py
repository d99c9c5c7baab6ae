"""What the host's page shows: the answer, who has yet to give one, and the marking."""

from buzzbox.core.ledger import RIGHT, WRONG, verdict_word
from buzzbox.core.messages import listed, tr
from buzzbox.core.view import Brief, Note, Piece
from buzzbox.core.wording import in_words
from buzzbox.games.quiz.rules import scoring, views
from buzzbox.games.quiz.rules.likeness import essence
from buzzbox.games.quiz.rules.pack import LETTERS
from buzzbox.games.quiz.rules.state import (
    HALF,
    Quiz,
    answer_count,
    expected,
    is_auto,
    is_buzzed,
    playing,
    question_up,
    slot_of,
    this_round,
)

_MOST_NAMES = 40


def brief(table: Quiz) -> Brief:
    state = table.state
    match state.phase:
        case "lobby":
            code = Note(tr("The code to join"), table.join_code)
            return Brief(
                tr("{count} joined", count=len(playing(table))), () if state.locked else (code,)
            )
        case "round":
            texts = filter(None, [this_round(table).intro, views.jokers_played(table)])
            return Brief(table.pack.round_title(state.round), tuple(Note("", t) for t in texts))
        case "standings":
            return Brief(tr("Standings"))
        case "over":
            return Brief()
        case "asking":
            count = tr(
                "{number} of {total} have answered",
                number=answer_count(table),
                total=len(expected(table)),
            )
            return Brief(count, (*_question(table), *_awaited(table)))
        case "marking":
            groups = _groups(table)
            return Brief(
                tr("Mark {count:,} answers", one="Mark {count:,} answer", count=len(groups)),
                (*_question(table), *groups),
            )
        case "revealed":
            return Brief(tr("The answer is up"), (*_question(table), *_groups(table)))
        case "checking":
            return Brief(tr("They are checking their answers"), _question(table))
    status = (
        tr("{name} has the floor", name=table.name(state.answering))
        if state.answering
        else tr("The buttons are live")
    )
    return Brief(status, _question(table))


def _question(table: Quiz) -> tuple[Note, ...]:
    """With no host, whoever holds the host's page may well be playing."""
    asked, media = question_up(table), table.remembered(views.media_up)
    shown = table.remembered(views.items_up)
    marks = LETTERS if asked.options else range(1, len(shown) + 1)  # as the room sees them
    items = (f"{mark}. {text}" for mark, text in zip(marks, shown, strict=False))
    question = Note("", asked.question, tuple(items))
    if media and media.kind != "sound":
        question = Note("", asked.question, question.lines, picture=media.number)
    if is_auto(table) and table.state.phase != "revealed":
        return (question,)
    also = [tr("Also: {names}", names="; ".join(asked.accept))] if asked.accept else []
    also += [tr("Nearest wins")] if asked.nearest else []
    return question, Note(
        tr("Answer"), asked.shown_answer, (*also, *filter(None, [asked.note])), prominent=True
    )


def _awaited(table: Quiz) -> tuple[Note, ...]:
    answered = table.posts[slot_of(table)]
    names = [table.name(seat) for seat in expected(table) if seat not in answered]
    more = (
        tr(", and {count} more", count=len(names) - _MOST_NAMES) if len(names) > _MOST_NAMES else ""
    )
    return (
        (Note(tr("Not answered yet"), "", (listed(names[:_MOST_NAMES]) + more,)),) if names else ()
    )


def _groups(table: Quiz) -> tuple[Note, ...]:
    if is_buzzed(table):
        return ()
    state, rulings = table.state, scoring.rulings_up(table)
    shown, notes = set(map(essence, state.shown)), []
    for group in scoring.doubtful_groups(table):
        seat = group.seats[0]
        now = rulings[seat].verdict if seat in rulings else state.marks.get(group.key, WRONG)
        buttons = [
            Piece(
                verdict_word(verdict).capitalize(),
                "chosen" if verdict == now else "",
                f"mark {seat} {verdict}",
            )
            for verdict in (RIGHT, HALF, WRONG)
        ]
        if state.phase == "revealed":
            buttons.append(
                Piece(tr("On TV"), "chosen" if group.key in shown else "", f"show {seat}")
            )
        who = in_words([table.name(each) for each in group.seats])
        label = tr("Near miss  ·  {who}", who=who) if group.closeness >= scoring.NEAR else who
        notes.append(Note(label, group.text, buttons=tuple(buttons)))
    return tuple(notes)
