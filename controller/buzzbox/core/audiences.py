"""Builds a match's view for each audience: the lamps, the screen, the host, a seat, a script."""

from collections.abc import Iterable, Sequence
from itertools import islice

from buzzbox.core import corrections, house, results
from buzzbox.core.command import HOST
from buzzbox.core.game import AnyGame, AnyTable
from buzzbox.core.match import Match
from buzzbox.core.messages import joined, tr
from buzzbox.core.race import Race, Run
from buzzbox.core.scenes import Lane, MenuScene, PhotoScene
from buzzbox.core.seats import Seat, is_phone
from buzzbox.core.timer import Timer
from buzzbox.core.view import (
    Badge,
    Countdown,
    Lamps,
    MemberTile,
    PrivateView,
    ScreenView,
    SeatTile,
    Stage,
)

_NO_BADGE, _MUTED = Badge(), Badge(tr("Muted"))


def lamps(match: Match, table: AnyTable | None = None) -> Lamps:
    table = table or match.current
    if (floor := match.game.floor(table)) is not None:
        speaker = match.game.speaker(table, floor)
        return Lamps(steady=(floor,), members={floor: speaker} if speaker else {})
    runners = house.runners(match.game, table)
    tickets = tuple(seat for seat in runners if seat in table.state.race.tickets)
    members = {seat: member for seat in tickets if (member := table.state.race.member_of(seat))}
    return Lamps(blinking=tickets, live=bool(runners) and not match.paused, members=members)


def screen(match: Match, table: AnyTable | None = None) -> ScreenView:
    """Of the present, or of a table that has been posed for a preview."""
    stage = results.staged(match.game, table) if table else match.stage
    table = table or match.current
    floor = match.game.floor(table)
    pack = tr("Pack {pack_code}", pack_code=match.pack_code) if match.pack_code else ""
    return ScreenView(
        scene=MenuScene(tr("Paused")) if match.paused else stage.scene,
        title=match.game.title,
        subtitle=stage.subtitle,
        detail=joined("  ·  ", filter(None, [stage.detail, pack])),
        code=stage.code,
        pinstripes=stage.pinstripes,
        seats=tiles(table, stage, match.game),
        floor=() if floor is None else (floor,),
        countdown=countdown(match, table, stage),
        prelude=stage.prelude,
        invites_phones=stage.invites_phones,
        per_point=match.game.unit.per_point,
        period=_shown(match, table, table.state.period),
    )


def countdown(match: Match, table: AnyTable, stage: Stage) -> Countdown | None:
    return None if stage.hides_timer else _shown(match, table, table.state.timer)


def _shown(match: Match, table: AnyTable, timer: Timer | None) -> Countdown | None:
    if timer is None:
        return None
    return Countdown(timer.marks_us[-1], timer.left_us(table.now_us), not match.paused)


def private(match: Match, actor: int = HOST) -> PrivateView:
    table, shared = match.current, match.game.shared
    return PrivateView(
        match.game.brief(table, actor).as_sent(),
        phase=table.state.phase,
        paused=match.paused,
        seats=tiles_for(match, actor),
        **({"shared": shared(table)} if shared and actor != HOST else {}),
        commands=tuple(offer.name for offer in match.offers(actor) if not offer.blocked),
    )


def present(match: Match) -> list[int]:
    """The seats that are still in the game."""
    badges = match.stage.badges
    return [seat for seat in match.current.numbers if not badges.get(seat, _NO_BADGE).out]


def phase(match: Match) -> str:
    return str(match.current.state.phase)


def reply(match: Match) -> dict[str, object]:
    table, unit = match.current, match.game.unit
    return {
        "phase": table.state.phase,
        "paused": match.paused,
        "scores": [*map(unit.points, table.state.scores)] if unit.halves else table.state.scores,
        "lit": lamps(match).steady,
        "winners": match.winners,
        **(speaker_fields(match.game, table) if table.teams else {}),
        **match.game.reply(table),
    }


def speaker_fields(game: AnyGame, table: AnyTable) -> dict[str, object]:
    floor = game.floor(table)
    member = game.speaker(table, floor) if floor else 0
    return {"member": member or None, "member_name": table.member_name(floor or 0, member) or None}


def rulings(match: Match) -> list[dict[str, object]]:
    return [
        {
            "id": ruling.id,
            "seat": ruling.seat,
            "label": corrections.describe(match.game, match.current, ruling).label,
            "verdict": ruling.verdict,
            "points": match.game.unit.points(ruling.points),
            **(
                {"member": ruling.member, "member_name": match.current.member_in(ruling)}
                if ruling.member
                else {}
            ),
        }
        for ruling in match.current.ledger.rulings
    ]


def photo_finish(race: Race, table: AnyTable | None = None) -> PhotoScene:
    """It needs the table only to name members."""

    def member(seat: int) -> str:
        return table.member_name(seat, race.member_of(seat)) if table else ""

    assert race.winner is not None
    assert race.ended_us is not None
    runs = sorted(race.runs, key=lambda run: (run.seat != race.winner, run.at_us))
    line_us = next((run.at_us for run in runs if run.seat == race.winner), race.ended_us)
    return PhotoScene(
        winner=race.winner,
        lanes=tuple(
            Lane(run.seat, run.at_us - line_us, _lane_note(race, run), member(run.seat))
            for run in runs
        ),
        tickets=tuple(race.tickets),
        tied=tuple(race.tied),
        error_us=max((run.error_us for run in runs), default=0),
        reaction_us=race.reaction_us,
        member=member(race.winner),
        on_phones=any(run.phone for run in runs),
        in_doubt=any(map(race.lost_to_its_link, runs)),
    )


def _lane_note(race: Race, run: Run) -> str:
    if race.lost_to_its_link(run):
        return tr("slow Wi-Fi: may have been first")
    if run.phone and not run.late:
        return tr("by phone: less exact")
    return tr("buzzed in by the host") if run.by_host else tr("arrived late") if run.late else ""


def plain_tiles(seats: Sequence[Seat]) -> tuple[SeatTile, ...]:
    """Before there is a game."""
    return tuple(
        SeatTile(
            number,
            seat.name,
            members=tuple(MemberTile(m.name, is_phone(m.button), m.muted) for m in seat.members),
            on_phone=is_phone(seat.button),
        )
        for number, seat in enumerate(seats, 1)
    )


def tiles(
    table: AnyTable, stage: Stage, game: AnyGame | None = None, only: Sequence[int] | None = None
) -> tuple[SeatTile, ...]:
    found = []
    for number in table.numbers if only is None else only:
        seat, score, speaker = table.seats[number - 1], table.score(number), 0
        badge = stage.badges.get(number) or (_MUTED if seat.muted else _NO_BADGE)
        members = tuple(
            MemberTile(table.member_name(number, n), is_phone(member.button), member.muted)
            for n, member in enumerate(seat.members, 1)
        )
        if members:
            speaker = game.speaker(table, number) if game else table.presser(number)
        points = game.unit.points(score) if game else score
        found.append(
            SeatTile(number, seat.name, points, badge, members, speaker, is_phone(seat.button))
        )
    return tuple(found)


def tiles_for(match: Match, actor: int) -> tuple[SeatTile, ...]:
    """One of a crowd is shown only the first five, and their own."""
    table, stage = match.current, match.stage
    seats: Iterable[int] = table.numbers
    if actor != HOST and match.game.is_for_crowds:
        by_score = table.remembered(_by_score)
        ranked = (seat for seat in by_score if not stage.badges.get(seat, _NO_BADGE).out)
        seats = dict.fromkeys([*islice(ranked, 5), actor])
    # Every phone shows the same tiles. Within a step only a badge can change, with a post.
    made, keys = table.remembered(_no_tiles_yet), [(n, stage.badges.get(n)) for n in seats]
    for key in keys:
        if key not in made:
            [made[key]] = tiles(table, stage, match.game, key[:1])
    return tuple([made[key] for key in keys])


def _no_tiles_yet(table: AnyTable) -> dict[tuple[int, Badge | None], SeatTile]:
    return {}


def _by_score(table: AnyTable) -> list[int]:
    result = table.state.result
    return list(result.places) if result else sorted(table.numbers, key=table.score, reverse=True)
