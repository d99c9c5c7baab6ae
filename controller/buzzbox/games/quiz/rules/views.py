"""What the room sees of a quiz."""

from collections import Counter
from collections.abc import Iterator

from msgspec import UNSET

from buzzbox.core.ledger import RIGHT, WRONG, verdict_word
from buzzbox.core.messages import layout, tr
from buzzbox.core.pack import media_kind
from buzzbox.core.ranking import standings
from buzzbox.core.scenes import (
    Floor,
    LobbyScene,
    Media,
    ResultsScene,
    Rule,
    Scene,
    Standing,
    Status,
)
from buzzbox.core.table import OVER
from buzzbox.core.view import Badge, Stage
from buzzbox.core.wording import figure, in_words
from buzzbox.games.quiz.rules import scoring
from buzzbox.games.quiz.rules.pack import MediaKey, Question
from buzzbox.games.quiz.rules.scenes import Line, QuestionScene, RoundScene, StandingsScene, Tally
from buzzbox.games.quiz.rules.state import (
    HALF,
    JOKERS,
    MOST_SEATS,
    Quiz,
    Settings,
    answer_count,
    answers,
    expected,
    is_auto,
    is_buzzed,
    items_as_shown,
    playing,
    question_up,
    reveals_at_the_end,
    slot_of,
    this_round,
)

QUESTION_PHASES = ("asking", "checking", "marking", "revealed", "open", "answering")
_HOW_TO_ANSWER = {
    "text": tr("Type your answer"),
    "choice": tr("Choose one"),
    "number": tr("Give a number"),
    "nearest": tr("The nearest number wins"),
    "order": tr("Put them in order"),
}


def stage(table: Quiz) -> Stage:
    state = table.state
    return Stage(
        _scene(table),
        tr("Results") if state.phase == OVER else "" if state.phase == "lobby" else where(table),
        badges=table.remembered(_badges),
        code="" if state.locked or state.phase == OVER else table.remembered(_code),
        hides_timer=state.phase not in ("asking", "checking"),
        takes_presses=state.phase == "lobby" and not state.locked,
    )


def _code(table: Quiz) -> str:
    return table.join_code


def _badges(table: Quiz) -> dict[int, Badge]:
    return dict.fromkeys(
        table.state.removed, Badge(tr("Left", context="has left the game"), out=True)
    )


def where(table: Quiz) -> str:
    state = table.state
    if state.tied:
        return tr("Tie-break")
    if state.phase in QUESTION_PHASES:
        return tr(
            "Round {round}, question {question} of {total}",
            round=state.round,
            question=state.question,
            total=len(this_round(table).questions),
        )
    return tr("Round {number} of {total}", number=state.round, total=len(table.pack.rounds))


def _scene(table: Quiz) -> Scene:
    match table.state.phase:
        case "lobby":
            heading = (
                tr("Join, then start it from any phone.") if is_auto(table) else table.pack.title
            )
            return LobbyScene(
                tuple(playing(table)),
                MOST_SEATS - len(table.state.removed),
                tr("The door is locked"),
                heading,
            )
        case "round":
            return _round(table)
        case "standings":
            return _standings(table)
        case "over":
            return _results(table)
    return _question(table)


def _round(table: Quiz) -> RoundScene:
    state, played = table.state, this_round(table)
    remarks = [tr("{count:,} questions", one="{count:,} question", count=len(played.questions))]
    if is_buzzed(table):
        left_out = len(playing(table)) > len(state.buzzers)
        only = tr(
            "Only the {count} highest play it, with equal scores going to lot",
            count=len(state.buzzers),
        )
        remarks += [tr("The first to buzz answers aloud"), *([only] if left_out else [])]
    elif reveals_at_the_end(table):
        remarks.append(tr("The answers come at the end, and you can change yours until then"))
    jokers = jokers_played(table) or tr("Play your joker now, to double this round")
    title = table.pack.round_title(state.round)
    return RoundScene(
        state.round, title, played.intro, tuple(remarks), jokers * table.settings.jokers
    )


def jokers_played(table: Quiz) -> str:
    """On this round, in words. Empty if nobody has."""
    posts, number = table.posts[JOKERS], str(table.state.round)
    names = [table.name(seat) for seat, post in posts.items() if post.text == number]
    return tr("Jokers: {names}", names=in_words(names)) if names else ""


def items_up(table: Quiz) -> tuple[str, ...]:
    asked = question_up(table)
    return tuple(items_as_shown(table, slot_of(table)) if asked.order else asked.options)


def media_up(table: Quiz) -> Media | None:
    asked, phase = question_up(table), table.state.phase
    key: MediaKey = "answer_media" if phase == "revealed" and asked.answer_media else "media"
    number, kind = table.pack.media_number(asked, key), media_kind(getattr(asked, key))
    plays = phase in ("asking", "open") or key == "answer_media"
    return Media(kind, number, plays) if kind and number is not UNSET else None


def _question(table: Quiz) -> QuestionScene:
    state, asked = table.state, question_up(table)
    title = (
        tr("Tie-break")
        if state.tied
        else layout("{}  ·  {}", state.question, table.pack.round_title(state.round))
    )
    heading = (
        layout(
            "{}  ·  {}", title, tr("{count:,} points", one="{count:,} point", count=asked.points)
        )
        if asked.points != 1 and not state.tied
        else title
    )
    kind, media = asked.kind, table.remembered(media_up)
    if state.phase != "revealed":
        floor = Floor(state.answering, tr("Has the floor")) if state.answering else None
        items = table.remembered(items_up)
        return QuestionScene(
            heading, asked.question, kind, items, media, _status(table, asked), floor
        )
    tallies, quoted = table.remembered(_how_the_room_answered)
    return QuestionScene(
        heading,
        asked.question,
        kind,
        tuple(asked.order or (() if is_buzzed(table) else asked.options)),
        media,
        answer=asked.shown_answer,
        tallies=tallies,
        note=asked.note,
        quoted=quoted,
    )


def _status(table: Quiz, asked: Question) -> Status:
    state = table.state
    if state.phase in ("open", "answering"):
        return Status(tr("Buzz!"), tr("The first press wins"), live=True)
    if state.phase == "checking":
        return Status(tr("Check your answers"), tr("You can still change any of this round"))
    if state.phase == "marking":
        return Status(tr("Pens down"), tr("The host is marking"))
    only = (
        tr("For {names}.", names=in_words([table.name(seat) for seat in state.tied])) + " "
        if state.tied
        else ""
    )
    count = tr(
        "{number} of {total} have answered", number=answer_count(table), total=len(expected(table))
    )
    return Status(count, only + _HOW_TO_ANSWER[asked.kind], live=True)


def _how_the_room_answered(table: Quiz) -> tuple[tuple[Tally, ...], tuple[str, ...]]:
    asked, rulings = question_up(table), scoring.rulings_up(table)
    right = [ruling for ruling in rulings.values() if ruling.verdict == RIGHT]
    names = in_words([table.name(ruling.seat) for ruling in right])
    if is_buzzed(table):
        return (), (tr("{names} had it", names=names) if right else tr("Nobody had it"),)
    if asked.kind == "choice":
        counts = Counter(int(post.text) for post in answers(table, slot_of(table)).values())
        return tuple(
            Tally(text, counts[n], RIGHT if n in asked.right_options else WRONG)
            for n, text in enumerate(asked.options, 1)
        ), ()
    if asked.kind == "nearest":
        guesses = in_words(list(dict.fromkeys(ruling.said for ruling in right))[:2])
        return (), (
            tr("Nearest: {names}, with {guesses}", names=names, guesses=guesses)
            if right
            else tr("Nobody answered"),
        )
    verdicts = Counter(ruling.verdict for ruling in rulings.values())
    tallies = [
        Tally(verdict_word(v).capitalize(), verdicts[v], v)
        for v in (RIGHT, HALF, WRONG)
        if verdicts[v] or v != HALF
    ]
    silent = max(0, len(expected(table)) - len(rulings))
    tallies += [Tally(tr("No answer"), silent)] if silent else []
    return tuple(tallies), tuple(layout("“{}”", text) for text in table.state.shown)


def places(table: Quiz) -> dict[int, int]:
    """By seat, best first."""
    merits = scoring.merits(table)
    return {each.seat: each.place or 0 for each in standings(merits, merits.__getitem__)}


def _standings(table: Quiz) -> StandingsScene:
    state, now = table.state, table.remembered(places)
    before = dict(enumerate(state.before_round, 1))
    earlier = sorted(sorted(now), key=lambda seat: before.get(seat, 0), reverse=True)
    was_at = {seat: index for index, seat in enumerate(earlier)}

    def note(seat: int) -> str:
        gained = (table.score(seat) - before.get(seat, 0)) / 2
        joker = tr("Joker") + "  " if scoring.doubling(table, seat) > 1 else ""
        return joker + (layout("+{}", figure(gained)) if gained > 0 else "")

    lines = (Line(seat, place, note(seat), was_at[seat]) for seat, place in now.items())
    return StandingsScene(
        tr("After {round_title}", round_title=table.pack.round_title(state.round)), tuple(lines)
    )


def _results(table: Quiz) -> ResultsScene:
    winners = scoring.winners(table)
    ranked = [Standing(seat, place, "") for seat, place in places(table).items()]
    ranked += [
        Standing(seat, None, tr("Left", context="has left the game"))
        for seat in table.state.removed
    ]
    by_tiebreak = len(winners) < len(table.leaders(playing(table)))
    return ResultsScene(
        tuple(winners), tuple(ranked), tr("On the tie-break") * by_tiebreak, podium=True
    )


def reply(table: Quiz) -> dict[str, object]:
    state = table.state
    return {
        "round": state.round,
        "question": state.question,
        "answered": answer_count(table) if state.phase in QUESTION_PHASES else 0,
        "answering": state.answering,
    }


def poses(table: Quiz) -> Iterator[str]:
    state = table.state
    for state.round, each in enumerate(table.pack.rounds, 1):
        state.phase = "round"
        yield f"{state.round:02}-00-round"
        for state.question in range(1, len(each.questions) + 1):
            yield from _both_sides(table, f"{state.round:02}-{state.question:02}")
    if table.pack.tiebreak:
        state.tied = [1, 2]
        yield from _both_sides(table, "tiebreak")


def _both_sides(table: Quiz, name: str) -> Iterator[str]:
    table.state.phase = "open" if is_buzzed(table) else "asking"
    yield name
    table.state.phase = "revealed"
    yield f"{name}-answer"


def rules(settings: Settings) -> tuple[Rule, ...]:
    quick = (
        " " + tr("The quicker you are, the more it earns.") if settings.scoring == "speed" else ""
    )
    marking = (
        tr("Case and accents do not matter, nor one slip in a long answer.")
        if settings.host == "auto"
        else tr("Case and accents do not matter. The host rules on near misses.")
    )
    return (
        Rule(tr("Everybody answers every question."), tr("On a phone, on paper, or on a handset.")),
        Rule(tr("Scoring"), tr("A right answer scores, and a wrong one costs nothing.") + quick),
        Rule(
            tr("Second thoughts"),
            tr("You can change your answer until the end of the round.")
            if settings.reveal == "end"
            else tr("You can change your answer until the question closes."),
        ),
        Rule(tr("Spelling"), marking),
        *(
            [Rule(tr("Your joker"), tr("Play it before one round, to double that round."))]
            if settings.jokers
            else []
        ),
    )
