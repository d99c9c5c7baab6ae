from dataclasses import replace

import msgspec
import pytest

from buzzbox.core import audiences
from buzzbox.core.draw import drawn, shuffled
from buzzbox.core.errors import Refused
from buzzbox.core.timeline import MS, SECOND, Heat, Press
from buzzbox.core.view import Badge
from buzzbox.games import GAMES
from tests.rigs.play import Play
from tests.rigs.whole_games import steps_of


def test_undo_takes_back_a_command_and_all_that_followed():
    play = Play()("next; pick 1 3; read; press 1; wrong; press 2", scores=[-1, 0, 0], answering=2)
    play("undo", scores=[0, 0, 0], answering=1, lit=[1])
    play("undo", phase="reading")("undo; undo", phase="categories").refuses("undo", "nothing")


def test_undo_never_rerolls():
    for seed in range(20):
        play = Play(seed=seed)("next; pick 1 1; press 1 2 3; read")
        first = play.now
        assert play("undo; score 1 0; read").now == first
        assert play("undo; undo; undo; pick 3 1; skip; next; next; pick 1 1; press 3 2 1; read")
        assert play.now["answering"] == first["answering"]


def test_undo_starts_a_running_timer_afresh():
    play = Play()("next; pick 1 1; read; wait 5; skip; undo; wait 5.9", phase="open")
    play("wait 0.1", phase="closed")


def test_undo_works_from_the_winners_screen():
    Play()("next; finish", phase="over", winners=[1, 2, 3])("undo", phase="board", winners=[])


def test_a_command_that_changes_nothing_is_still_a_step():
    Play()("next; score 1 0; undo", phase="board")


def test_undo_leaves_names_buttons_mutes_and_the_pause_alone():
    play = Play()("next; rename 1 Zoë; button 2 9; mute 3; pause; undo")
    play("", phase="categories", paused=True)
    seats = play.match.seats
    assert (seats[0].name, seats[1].button, seats[2].muted) == ("Zoë", "9", True)


def test_undo_takes_back_a_join():
    Play()("join Di; rename 4 Dee; undo", scores=[0, 0, 0])


def test_a_pause_stops_clocks_and_presses_and_hides_the_clue():
    play = Play()("next; pick 1 1; read; wait 5; pause; wait 100; press 1", phase="open")
    assert "clue-single11" not in play.view("screen")
    assert not play.lamps.live
    play("score 2 7", paused=True)("resume; wait 0.9", phase="open")("wait 0.1", phase="closed")


def test_a_muted_button_counts_for_nothing_but_the_host_can_buzz_for_it():
    play = Play()("mute 1; next; pick 1 1; read; press 1", phase="open")
    play("buzz 1", answering=1)("undo; unmute 1; press 1", answering=1)


def test_a_seat_moves_to_a_spare_button_only():
    play = Play()("mute 1").refuses("button 1 2", "Bob")("button 1 7; next; pick 1 1; read")
    play.match.press(Heat(Press("1", 10)))
    play("", phase="open").match.press(Heat(Press("7", 20)))
    play("", answering=1)


@pytest.mark.parametrize(
    "line",
    [
        *(
            "right",
            "dance",
            "next now",
            "score 1",
            "score 4 1",
            "score 1 x",
            "score 1 ٣",
            "4: wager 2",
        ),
        *("0: next", "1: next", "rename 1", f"rename 1 {'x' * 25}", "rename 1 a\0b", "wait -1"),
        *("wait nan", "wait", "press", "press 9", "press 1+x", "view nobody", "view 9", "buzz 1"),
        f"score 1 {'9' * 5000}",
    ],
    ids=lambda line: line[:20],
)
def test_an_unknown_or_ill_timed_command_changes_nothing(line):
    Play().refuses(line)


def test_a_press_that_comes_too_late_never_overturns_a_lamp_but_the_host_is_told():
    play = Play()("next; pick 1 1; read; press 2+0.5; wait 0.1")
    play.match.press(Heat(Press("1", 499 * MS)))
    assert play.match.take_news().notices == ["Ann’s press arrived late; it could have won"]
    play("", answering=2)
    lanes = audiences.photo_finish(play.match.table().state.photo).lanes
    assert [(lane.seat, lane.behind_us, lane.note) for lane in lanes] == [
        (2, 0, ""),
        (1, -MS, "arrived late"),
    ]


def test_an_early_press_that_reaches_the_box_after_the_hosts_key_is_still_early():
    play = Play()("next; pick 1 1; wait 1; read")
    play.match.press(Heat(Press("3", SECOND - 1)))
    play("", answering=3)
    assert play.match.table().state.photo.tickets == [3]


def test_the_photo_finish_holds_each_seats_first_press_up_to_a_second_behind():
    play = Play(players="A,B,C,D")("next; pick 1 1; read; press 4+1.3 3+1.2 2+0.2 1+0.20038 1+0.5")
    photo = audiences.photo_finish(play.match.table().state.photo)
    assert [(lane.seat, lane.behind_us) for lane in photo.lanes] == [(2, 0), (1, 380), (3, SECOND)]
    assert photo.reaction_us == 200 * MS


def test_a_rule_that_raises_is_dropped_and_pauses_the_game():
    def faulty(table, seat):
        table.award(seat, 100)
        raise ZeroDivisionError

    play = Play()("next; pick 1 1; read")
    game = play.match.game
    play.match.game = replace(game, race_won=faulty)
    assert "dropped" in play.script.say("press 1")["notice"]
    play("", paused=True, scores=[0, 0, 0], phase="open")
    play.match.game = game
    play("resume; press 1", answering=1)


def test_draws_are_pinned_since_saves_and_scripts_depend_on_them():
    # Worked out with `openssl dgst -sha256 -hmac 7` on "occasion\n1" and so on.
    assert shuffled(7, "occasion", [1, 2, 3, 4]) == [2, 3, 1, 4]
    assert drawn(7, "occasion", [4, 3, 2, 1]) == 2


@pytest.mark.parametrize("part", ["offers", "floor", "stage"])
@pytest.mark.parametrize("line", ["press 1", "buzz 1"])
def test_a_step_that_cannot_be_shown_or_played_on_from_is_dropped(part, line):
    def faulty(table, *more):
        return 1 / 0 if table.state.answering else getattr(game, part)(table, *more)

    play = Play()("next; pick 1 1; read")
    game = play.match.game
    play.match.game = replace(game, **{part: faulty})
    assert "dropped" in play.script.say(line)["notice"]
    play("", paused=True, phase="open")("resume; skip", phase="closed")


def test_a_timer_that_refuses_does_not_lock_the_host_out():
    def refuse(_):
        raise Refused("No")

    play = Play()("next; pick 1 1; read")
    play.match.game = replace(play.match.game, timer_rang=refuse)
    assert "dropped" in play.script.say("wait 3")["notice"]
    play("skip; resume; next", phase="revealed")


def test_a_badge_that_follows_from_a_post_reaches_the_phones_tiles():
    quiz, badges = GAMES["quiz"], []

    def stage(table):
        return msgspec.structs.replace(quiz.stage(table), badges={1: Badge(str(len(badges)))})

    for night in steps_of(quiz):
        match = night.evening.games.match
        match.game = replace(quiz, stage=stage)
        if match.steps[-1].light:
            badges += [tile.badge for tile in audiences.tiles_for(match, 1) if tile.number == 1]
        if len(badges) == 3:
            break
    assert [badge.text for badge in badges] == ["0", "1", "2"]
