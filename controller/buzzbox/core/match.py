"""One game being played. It runs the rules, and keeps each outcome as a step.

An input is a command, a press or the timer's ring. Each runs on a draft, which is the only time
that the state is decoded. The draft that is kept becomes `current`, from which every view is read.
`history` has the steps, `undo` the way back, and `match_clock` the time.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from buzzbox.core import house, results, seat_commands
from buzzbox.core.command import (
    HOST,
    Offer,
    Value,
    Words,
    altered,
    find_offer,
    parse,
    split_word,
)
from buzzbox.core.draft import Draft
from buzzbox.core.draw import join_code
from buzzbox.core.errors import Refused
from buzzbox.core.game import AnyGame, AnyTable
from buzzbox.core.history import History, Sent, Step
from buzzbox.core.ledger import Ledger, LedgerChange, Ruling
from buzzbox.core.match_clock import MatchClock
from buzzbox.core.messages import ENGLISH, Language, said, tr
from buzzbox.core.pack import Pack
from buzzbox.core.posts import Posts
from buzzbox.core.race import Run
from buzzbox.core.seats import Seat, check_names_differ, phone_button
from buzzbox.core.settings import resolve
from buzzbox.core.settling import balance, settle
from buzzbox.core.table import OVER, Table
from buzzbox.core.timeline import Heat, Press
from buzzbox.core.undo import Rewinder, note_command, start_afresh
from buzzbox.core.unsent import Unsent
from buzzbox.core.view import Stage

FAULT = tr("That step failed and was dropped. Nothing is lost: resume, undo or skip.")

_Chooser = Callable[[list[Offer]], tuple[Offer, Sequence[Value]]]


@dataclass
class News:
    """What has happened since the caller last asked."""

    cues: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    faults: list[Exception] = field(default_factory=list)
    # Without this, all that happened was that seats posted or joined. A crowd can wait to see that.
    moved: bool = False
    joined: bool = False


class Match:
    """Give it no steps and `begin`, or a save's steps and `reopen`."""

    def __init__(
        self, game: AnyGame, pack: Pack, settings: Mapping[str, str], seed: int, steps: list[Step]
    ) -> None:
        self.game, self.pack, self.seed, self.steps = game, pack, seed, steps
        self.pack_code, self.join_code = pack.code, join_code(seed)
        self.settings = resolve(game.settings, settings)
        self._typed_settings = game.read_settings(settings)
        self._history = History(steps)
        self._clock = MatchClock(steps[-1].at_us, steps[-1].paused) if steps else MatchClock()
        self._news = News()
        self._current: AnyTable | None = None
        self._stage: Stage | None = None
        self._offers_now: dict[int, list[Offer]] = {}
        self._press_unchecked = False
        self._unsent = Unsent()
        self._ring_us: int | None = None
        self._moment = 0, ("", 0)  # the step at which this phase and turn began
        self._commands: Counter[int] = Counter()
        self._buttons: dict[str, tuple[int, int]] | None = None

    def begin(self, seats: Sequence[Seat], stamp_us: int) -> None:
        self.game.check_seats(len(seats))
        self.game.check_teams(seats)
        check_names_differ(seats)
        self._clock.start(stamp_us)
        state = self.game.state_type(phase="", scores=[0] * len(seats))
        table = self._table(state, [replace(seat, joined_at=0) for seat in seats], Ledger())
        self.game.start(table)
        self._keep(Draft("start", table))

    def reopen(self) -> None:
        """Carry on from saved steps: paused, with any running timer starting afresh."""
        self._clock.pause()
        draft = self._draft("reopen")
        start_afresh(draft.table)
        balance(draft.table, Ruling(0, 0, 0, source="opening"))
        settle(self.game, draft, self.current)
        self._keep(draft)

    @property
    def paused(self) -> bool:
        return self._clock.paused

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.steps[-1].seats

    @property
    def deadline_us(self) -> int | None:
        """The stamp at which the timer rings next."""
        return None if self.paused or self._ring_us is None else self._clock.stamp_of(self._ring_us)

    @property
    def current(self) -> AnyTable:
        """The present table. Everybody shares it, so it is only for reading."""
        if self._current is None:
            self._current = self._table_at(len(self.steps) - 1)
            self._current.memo = {}
        self._current.now_us = self._clock.now_us
        return self._current

    @property
    def stage(self) -> Stage:
        """The game's part of the screen, which is built once a step."""
        self._stage = self._stage or results.staged(self.game, self.current)
        return self._stage

    @property
    def is_over(self) -> bool:
        return bool(self.current.state.phase == OVER)

    @property
    def winners(self) -> list[int]:
        table = self.current
        if self.is_over and not table.state.result:  # format 1 of a game that has no migration
            return self.game.winners(table)
        return table.winners

    def table(self) -> AnyTable:
        """A fresh draft of the present state."""
        posts = self._current.posts.copy() if self._current else None
        return self._table_at(len(self.steps) - 1, posts)

    def moment(self, actor: int) -> tuple[int, int]:
        """It changes with the phase or the turn, with an undo, and with this actor's commands."""
        return self._moment[0], self._commands[actor]

    @property
    def buttons(self) -> dict[str, tuple[int, int]]:
        """Whose each is, by seat and member."""
        if self._buttons is None:
            self._buttons = house.buttons(self.game, self.current)
        return self._buttons

    def seat_of_phone(self, phone: str) -> int:
        """The one that it speaks for, or 0."""
        seat = self.current.remembered(_seats_by_phone).get(phone)
        return seat or self.buttons.get(phone_button(phone), (0, 0))[0]

    def player_name(self, seat: int, member: int) -> str:
        return self.current.player_name(seat, member)

    def holds_secret(self, seat: int) -> bool:
        return self.game.holds_secret(self.current, seat)

    def take_news(self) -> News:
        self._check_press()
        news, self._news = self._news, News()
        return news

    def offers(self, actor: int = HOST) -> list[Offer]:
        """What this actor may do now. Running one carries it out, as `command` would."""
        if actor not in self._offers_now:
            last = self.steps[-1]
            found = self._offers(Draft("", self.current, last.undo, last.redo), actor)
            self._offers_now[actor] = [
                altered(offer, run=partial(self._perform, actor, offer.name)) for offer in found
            ]
        return list(self._offers_now[actor])

    def advance(self, stamp_us: int) -> None:
        """Move the clock on, ringing the timer at its own time on the way."""
        while (deadline_us := self.deadline_us) is not None and deadline_us <= stamp_us:
            self._clock.move_to(deadline_us)
            self._attempt("timer", self._ring, "timer")
        self._clock.move_to(stamp_us)

    def command(self, line: str, stamp_us: int, actor: int = HOST) -> None:
        """Carry out a command, or raise `Refused` having changed nothing."""
        self.advance(stamp_us)
        if actor != HOST and not 1 <= actor <= len(self.seats):
            raise Refused(
                tr(
                    "There is no seat {actor}; seats run from 1 to {number}",
                    actor=actor,
                    number=len(self.seats),
                )
            )
        word, rest = split_word(line)
        if actor != HOST and word.lower() == "typing":
            self._unsent.note(actor, rest, self.offers(actor))
        else:
            self._carry_out(actor, partial(parse, f"{word.lower()} {rest}"))

    def join_by_button(self, button: str, language: Language = ENGLISH) -> None:
        """The game's `join`, as if the host had given it, for a seat on that button."""
        offer = find_offer("join", self.offers())
        ask = offer.ask_after([])
        offer.run(said(ask.default, language) if isinstance(ask, Words) else "")
        self._perform(HOST, "button", len(self.seats), button)

    def join_by_phone(self, name: str, phone: str) -> None:
        """The game's `join`, but as no step of the host's, so that undo leaves the seat there."""
        self._carry_out(HOST, lambda offers: (find_offer("join", offers), [name]), phone)

    def bind_phone(self, seat: int, phone: str, approved: bool = False) -> None:
        """Let a phone speak for a seat, and for no other. With no phone, free the seat."""
        draft = self._draft(f"phone {seat}")
        for number, other in enumerate(self.seats, 1):
            if phone and other.phone == phone:
                draft.table.free_phone(number)
        draft.table.seats[seat - 1] = replace(self.seats[seat - 1], phone=phone, approved=approved)
        self._unsent.forget(seat)
        self._keep(draft)

    tie = bind_phone  # its name in the first release

    def buzz_by_phone(self, seat: int, member: int, phone: str) -> None:
        """Make a phone this player's button, in place of any that they had."""
        draft = self._draft(f"phone {seat}")
        seats = draft.table.seats
        for number, other in enumerate(self.seats, 1):
            if other.phone == phone:
                draft.table.free_phone(number)
        seats[seat - 1] = seats[seat - 1].with_player(
            member, button=phone_button(phone), muted=False
        )
        self._keep(draft)

    def press(self, heat: Heat) -> None:
        """It builds no scene, so that the lamp can be lit first."""
        self.advance(heat.at_us)
        if found := self._press_move(heat):
            self._attempt(*found, "press")

    def after_press(self, heat: Heat) -> AnyTable | None:
        """The table as that press would leave it, if that can be told now. Nothing changes."""
        deadline_us, found = self.deadline_us, self._press_move(heat)
        if (
            not found
            or self._unsent.lines
            or (deadline_us is not None and deadline_us <= heat.at_us)
        ):
            return None
        return self.after_move(found[1], self._clock.time_of(heat.at_us))

    def after_ring(self) -> AnyTable | None:
        """The table as the next ring of a timer would leave it. Nothing changes."""
        ring_us = self._ring_us
        return None if ring_us is None else self.after_move(self._ring, ring_us)

    def after_move(self, move: Callable[[Draft], None], at_us: int = 0) -> AnyTable | None:
        """The table as that move would leave it, now or later in the game. Nothing changes."""
        draft = self._draft("")
        draft.table.now_us = max(draft.table.now_us, at_us)
        try:
            move(draft)
            settle(self.game, draft, self.current)
        except Exception:  # the real move will meet the same fault, and report it
            return None
        return draft.table

    def _press_move(self, heat: Heat) -> tuple[str, Callable[[Draft], None]] | None:
        if self.paused or heat.at_us < self._clock.resumed_stamp_us:
            return None
        run = self._run(heat.press, heat.press)
        if run is None:
            return None
        rivals = [r for rival in heat.rivals if (r := self._run(rival, heat.press))]

        def move(draft: Draft) -> None:
            if house.runners(self.game, draft.table):
                draft.redo = None  # play has gone on another way
            house.press(self.game, draft.table, run, rivals)

        return f"press {run.seat}", move

    def _run(self, press: Press, leader: Press) -> Run | None:
        owner = self.buttons.get(press.button)
        if press.seat:
            owner = press.seat, press.member or min(self.seats[press.seat - 1].players)
        if owner is None or not house.button_counts(self.game, self.current, *owner):
            return None
        at_us, (seat, member) = self._clock.time_of(press.at_us), owner
        late, error_us = at_us < self._clock.now_us, press.joint_error_us(leader)
        return Run(seat, at_us, error_us, late, member=member, phone=press.phone)

    def _offers(self, draft: Draft, actor: int) -> list[Offer]:
        """Their moves change this draft."""
        game, table = self.game, draft.table
        if actor != HOST:
            return game.offers(table, actor)
        return [
            *game.offers(table, HOST),
            *house.step_offers(game, table),
            *Rewinder(game, self._history, self._table_at, draft).offers(),
            Offer("pause", tr("Pause"), self._clock.pause),
            Offer("resume", tr("Resume"), self._clock.resume),
            *seat_commands.offers(game, table),
        ]

    def _perform(self, actor: int, name: str, *values: Value) -> None:
        def choose(offers: list[Offer]) -> tuple[Offer, Sequence[Value]]:
            (offer := find_offer(name, offers)).check(values)
            return offer, values

        self._carry_out(actor, choose)

    def _carry_out(self, actor: int, choose: _Chooser, joining_phone: str = "") -> None:
        from_host = actor == HOST and not joining_phone
        if actor != HOST and self.game.is_for_crowds and self._post(actor, choose):
            return

        def move(draft: Draft) -> None:
            table, turn = draft.table, draft.table.state.turn
            offer, values = choose(self._offers(draft, actor))
            line = offer.as_line(values)
            draft.input = line if actor == HOST else f"{actor}: {line}"
            offer.run(*values)
            if from_host and offer.name not in ("undo", "redo"):
                table.posts.new = [replace(post, by_host=True) for post in table.posts.new]
            if joining_phone:
                joined = replace(table.seats[-1], phone=joining_phone, joined_at=len(self.steps))
                table.seats[-1] = joined
            sent = Sent(actor or len(table.seats), line, turn, joins=bool(joining_phone))
            note_command(self.game, self._history, draft, offer.name, None if from_host else sent)

        self._unsent.forget(actor)
        had_moved = self._news.moved
        if not self._attempt("", move, "command"):
            raise Refused(FAULT)
        if joining_phone:
            self._news.moved, self._news.joined = had_moved, True
        else:
            self._commands[actor] += 1

    def _post(self, seat: int, choose: _Chooser) -> bool:
        """Carry out a seat's command as a light step, if it is of that kind."""
        table, last = self.current, self.steps[-1]
        offer, values = choose(self.game.offers(table, seat))
        if not offer.only_posts:
            return False
        offer.run(*values)
        line, posts = f"{seat}: {offer.name}", table.posts.take_new()
        step = Step(line, table.now_us, last.seats, last.state, self.paused, last.undo)
        light = replace(step, redo=last.redo, posts=posts, light=True)
        self._history.append(light, table.ledger.lines, table.posts)
        self._stage, self._offers_now = None, {}
        self._unsent.forget(seat)
        self._commands[seat] += 1
        return True

    def _ring(self, draft: Draft) -> None:
        table, game = draft.table, self.game
        for timer, rang in (
            (table.state.timer, game.timer_rang),
            (table.state.period, game.period_rang),
        ):
            # An answer that was sent on the stroke of time may have stopped it.
            if timer and timer.running and timer.next_ring_us <= table.now_us:
                timer.rung += 1
                rang(table)
                return

    def _attempt(
        self, line: str, move: Callable[[Draft], None], kind: Literal["command", "press", "timer"]
    ) -> bool:
        """Run a move on a draft. A bug in it pauses the game instead of ending the evening."""
        self._check_press()
        draft, stage = self._draft(line), None
        try:
            move(draft)
            settle(self.game, draft, self.current)
            # A state that cannot be shown, or played on from, must not be kept.
            self.game.floor(draft.table), house.runners(self.game, draft.table)
            if kind != "press":
                stage, _ = results.staged(self.game, draft.table), self._offers(draft, HOST)
        except Exception as fault:
            if isinstance(fault, Refused) and kind == "command":
                raise
            self._fail(fault, self._draft("fault"))
            return False
        table = draft.table
        if self._unsent.lines and (table.state.phase, table.state.turn) != self._moment[1]:
            self._send_unsent()  # this move would close their question, so they go first
            return self._attempt(line, move, kind)
        state = Raw(msgspec.json.encode(table.state))
        same = state == self.steps[-1].state and table.ledger.lines is self._history.ledgers[-1]
        if kind == "command" or not same:
            self._keep(draft, state)
            self._stage, self._press_unchecked = stage, kind == "press"
        return True

    def _send_unsent(self) -> None:
        for seat, line in self._unsent.take().items():
            with suppress(Refused):
                self._carry_out(seat, partial(parse, line))

    def _check_press(self) -> None:
        """A press is kept unseen. If its scene or offers then fail, go back to before it."""
        if not self._press_unchecked:
            return
        self._press_unchecked = False
        try:
            self._stage, _ = self.stage, self.offers()
        except Exception as fault:
            draft = self._draft("fault")
            draft.follows = len(self.steps) - 2
            draft.table = self._table_at(draft.follows)
            self._fail(fault, draft)

    def _fail(self, fault: Exception, draft: Draft) -> None:
        self._news.faults.append(fault)
        self._news.notices.append(FAULT)
        self._clock.pause()
        self._keep(draft)

    def _keep(self, draft: Draft, state: Raw | None = None) -> None:
        table, ledgers, seats = draft.table, self._history.ledgers, tuple(draft.table.seats)
        step = Step(
            input=draft.input,
            at_us=self._clock.now_us,
            seats=self.seats if self.steps and seats == self.seats else seats,
            state=state or Raw(msgspec.json.encode(table.state)),
            paused=self.paused,
            undo=draft.undo,
            draws=tuple(table.draws),
            ledger=LedgerChange.between(ledgers[-1] if ledgers else (), table.ledger.lines),
            redo=draft.redo,
            follows=draft.follows,
            sent=draft.sent,
            posts=table.posts.take_new(),
        )
        self._history.append(step, table.ledger.lines, table.posts)
        table.memo, self._news.moved = {}, True
        # A press changes neither who has which button nor who is buzzing, and must not wait.
        self._buttons = self._buttons if draft.input.startswith("press ") else None
        self._current, self._stage, self._offers_now = table, None, {}
        timers = table.state.timer, table.state.period
        self._ring_us = min((t.next_ring_us for t in timers if t and t.running), default=None)
        self._news.cues += table.cues
        self._news.notices += table.notices
        phase_and_turn = table.state.phase, table.state.turn
        if draft.follows is not None or phase_and_turn != self._moment[1]:
            self._moment = len(self.steps), phase_and_turn

    def _draft(self, line: str) -> Draft:
        return Draft(line, self.table(), self.steps[-1].undo, self.steps[-1].redo)

    def _table_at(self, number: int, posts: Posts | None = None) -> AnyTable:
        step = self.steps[number]
        state = msgspec.json.decode(step.state, type=self.game.state_type)
        table = self._table(state, step.seats, Ledger(self._history.ledgers[number]))
        table.posts = posts or self._history.posts_at(number)
        return table

    def _table(self, state: object, seats: Sequence[Seat], ledger: Ledger) -> AnyTable:
        settings, now_us = self._typed_settings, self._clock.now_us
        table: AnyTable = Table(
            self.pack, settings, self.seed, state, list(seats), now_us, ledger=ledger
        )
        return table


def _seats_by_phone(table: AnyTable) -> dict[str, int]:
    return {seat.phone: number for number, seat in enumerate(table.seats, 1) if seat.phone}
