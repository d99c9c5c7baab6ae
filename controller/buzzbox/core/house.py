"""House rules: presses, and the host's commands that are the same in every game."""

import dataclasses
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from buzzbox.core.command import Amount, ButtonId, Offer
from buzzbox.core.errors import Refused
from buzzbox.core.game import AnyGame, AnyTable
from buzzbox.core.race import Run
from buzzbox.core.seats import ask_name
from buzzbox.core.table import OVER

SCORE_LIMIT = 999_999_999


def runners(game: AnyGame, table: AnyTable) -> list[int]:
    """The seats whose press would count now."""
    race = table.state.race
    return game.runners(table) if race and race.ended_us is None else []


def press(game: AnyGame, table: AnyTable, run: Run, rivals: Sequence[Run] = ()) -> bool:
    """Take a press. True if it arrived too late for a race that it could have won."""
    state = table.state
    missed = [race.record(run) for race in (state.photo, state.race) if race]
    if live := runners(game, table):
        state.race.enter(run, rivals, live, table.draw)
        if (winner := table.take_winner()) is not None:
            game.race_won(table, winner)
    return any(missed)


def step_offers(game: AnyGame, table: AnyTable) -> list[Offer]:
    live = runners(game, table)
    return [
        Offer(
            "buzz",
            "Buzz for a player",
            lambda seat: press(game, table, Run(seat, table.now_us, by_host=True)),
            [table.ask_seat(live, "cannot buzz just now")],
            blocked="" if live else "The buttons are not live",
            hidden=not game.on_buttons,
        ),
        Offer(
            "score",
            "Set a score",
            lambda seat, points: table.award(seat, points - table.score(seat)),
            [table.ask_seat(), partial(_ask_score, table)],
            blocked="" if table.seats else "Nobody has joined",
        ),
        Offer(
            "finish",
            "Finish the game now",
            partial(game.finish, table),
            menu="leave",
            confirm="Finish now? The scores as they stand decide the winner.",
            blocked="The game is already over" if table.state.phase == OVER else "",
        ),
    ]


def _ask_score(table: AnyTable, seat: int) -> Amount:
    return Amount(f"The new total (now {table.score(seat):,})", -SCORE_LIMIT, SCORE_LIMIT)


def seat_offers(game: AnyGame, table: AnyTable) -> list[Offer]:
    def change(seat: int, news: str, **fields: object) -> None:
        table.notices.append(f"{table.name(seat)} is {news}")
        table.seats[seat - 1] = replace(table.seats[seat - 1], **fields)

    def move(seat: int, button: str) -> None:
        for number, other in enumerate(table.seats, 1):
            if other.button == button and number != seat:
                raise Refused(f"That button is {other.name}’s; choose a spare")
        change(seat, f"now on button {button}", button=button, muted=False)  # the old one stuck

    def rename(seat: int, name: str) -> None:
        if not game.on_buttons:  # on phones, a name is all that tells players apart
            table.check_name_free(name, [other for other in table.numbers if other != seat])
        change(seat, f"now called {name}", name=name)

    who = table.ask_seat()
    mute = partial(change, news="muted", muted=True)
    unmute = partial(change, news="no longer muted", muted=False)
    offers = [
        Offer(
            "button", "Move to a spare button", move, [who, ButtonId("Button", 80)], menu="players"
        ),
        Offer("mute", "Mute a stuck button", mute, [who], menu="players"),
        Offer("unmute", "Unmute a button", unmute, [who], menu="players"),
        Offer(
            "rename",
            "Rename",
            rename,
            [who, lambda seat: ask_name(table.name(seat))],
            menu="players",
        ),
    ]
    if not table.seats:
        return [dataclasses.replace(offer, blocked="Nobody has joined") for offer in offers]
    return [
        o if game.on_buttons or o.name == "rename" else dataclasses.replace(o, menu="", hidden=True)
        for o in offers
    ]
