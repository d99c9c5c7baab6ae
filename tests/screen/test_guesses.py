"""The scenes that may come next are lettered beforehand, and nothing of them shows or counts."""

import subprocess
import sys
from itertools import count, islice
from unittest.mock import patch

import msgspec
import pygame
import pytest
from msgspec.structs import replace

from buzzbox.app.frames import guess_frames
from buzzbox.core.evening_scenes import AwardsScene, TableScene
from buzzbox.core.scenes import LobbyScene, ResultsScene, RulesScene
from buzzbox.games import GAMES
from buzzbox.hardware.boxfile import DEFAULT_BOX, read_box
from buzzbox.packs.own_format import as_yaml
from buzzbox.screen import backdrop
from buzzbox.screen.canvas import Canvas
from buzzbox.screen.motion import Motion
from buzzbox.screen.painter import Painter
from buzzbox.text import fit, paragraph
from buzzbox.wire.screen import Alive, Delivery, Drawn, Parcel, Report, ScreenOptions
from tests.rigs.every_step import play_the_gallery
from tests.rigs.media_files import scenery
from tests.rigs.night import Night
from tests.rigs.play import trivia_pack
from tests.rigs.running import in_a_loop, running, until
from tests.rigs.whole_games import guess, steps_of


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_game_goes_the_same_way_with_guesses_as_without(game):
    def played(guessing):
        seen, guessed = [], 0
        for night in steps_of(game):
            if guessing:
                guessed += len(list(guess_frames(night.evening)))
            match = night.evening.games.match
            seen.append(msgspec.json.encode([match.steps[-1], night.frame.view, match.take_news()]))
        return seen, guessed

    seen, guessed = played(guessing=True)
    assert guessed
    assert seen == played(guessing=False)[0]


@pytest.mark.parametrize("is_hurried", [False, True])
def test_a_quizs_next_scene_needs_no_lettering_and_is_not_shown(is_hurried):
    size = 640 + 16 * is_hurried, 360 + 9 * is_hurried  # no other test has lettered it at these
    painter, phases, moments = Painter(surface := pygame.Surface(size)), set(), []
    for number, night in enumerate(islice(steps_of(GAMES["quiz"]), 40)):
        phase = night.evening.games.match.current.state.phase
        with patch("buzzbox.screen.sprites.picture", wraps=paragraph.picture) as lettering:
            painter.still(night.frame, 0, number)
        if phase in ("round", "asking") and night.evening.games.match.steps[-1].input == "next":
            # That key of the legend is the box's own, and is lettered once a game.
            assert {call.args[0].text for call in lettering.call_args_list} <= {"0", "How to join"}
            phases.add(phase)
        before = pygame.image.tobytes(surface, "RGB")
        guessed = [frame.view for frame in guess_frames(night.evening)]
        scenes = len(guessed) + sum(bool(view.prelude) for view in guessed)
        moments.append(guess(night, painter, lambda: is_hurried))
        assert is_hurried or moments[-1] <= scenes
        assert pygame.image.tobytes(surface, "RGB") == before
    assert phases == {"round", "asking"}
    assert (max(moments) > 15) == is_hurried


def test_every_clue_on_a_board_is_fitted_beforehand_but_few_are_lettered(home):
    night, painter = Night(home).start().keys("↵"), Painter(pygame.Surface((1904, 1071)))
    clues = {c.clue for column in night.evening.games.match.pack.single for c in column.clues}
    with patch("buzzbox.screen.sprites.picture", wraps=paragraph.picture) as lettering:
        guess(night, painter)
    lettered = [call.args[0] for call in lettering.call_args_list if call.args[0].text in clues]
    assert 0 < sum(paragraph.extent(each).lines > 1 for each in lettered) <= 3
    night.keys("64")
    with patch("buzzbox.text.fit._first_guess", wraps=fit._first_guess) as fitting:
        painter.still(night.frame, 0, 0)
    assert night.scene.text in clues
    assert night.scene.text not in [call.args[0].text for call in fitting.call_args_list]


@pytest.mark.parametrize("name", ["trivia", "survey", "cards", "quiz"])
def test_the_picture_is_the_same_with_guesses_as_without(name):
    painter, moments = Painter(pygame.Surface(size := (960, 540))), count()
    for number, night in enumerate(islice(steps_of(GAMES[name]), 14)):
        shown = painter.still(night.frame, 0, number)
        fresh = Painter(pygame.Surface(size)).still(night.frame, 0, number)
        assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(fresh, "RGB")
        guess(night, painter, lambda: next(moments) % 20 == 0)


def test_a_guessed_scenes_backdrop_is_ready_at_the_cut(home):
    night, painter = Night(home), Painter(pygame.Surface(size := (640, 360)))
    painter.still(night.keys("11").frame, 0, 0)
    with patch("buzzbox.screen.backdrop._draw", wraps=backdrop._draw) as drawing:
        guess(night, painter)
        assert drawing.call_count == 1
        shown = painter.still(night.keys("↵").frame, 0, 1)
        assert drawing.call_count == 1
    fresh = Painter(pygame.Surface(size)).still(night.frame, 0, 1)
    assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(fresh, "RGB")


def test_a_cut_keeps_what_the_new_scene_uses_with_its_parts_and_nothing_else():
    motion, drawn = Motion(), []

    def part(_, name):
        drawn.append(name)

    def whole(canvas):
        canvas.steady(part, "inside")

    canvas = Canvas((640, 360), motion)
    canvas.steady(whole), canvas.steady(part, "old")
    motion.drawings.start_sifting()
    canvas.steady(whole)
    motion.drawings.finish_sifting()
    canvas.steady(part, "inside"), canvas.steady(part, "old")
    assert drawn == ["inside", "old", "old"]


def test_the_last_card_to_be_played_is_guessed_at():
    before = []
    for night in steps_of(GAMES["cards"]):
        if night.evening.games.match.current.state.phase == "judging":
            assert night.scene in before
            return
        before = [frame.view.scene for frame in guess_frames(night.evening)]
    pytest.fail("nothing was judged")


@pytest.mark.parametrize(
    ("keys", "key"),
    [
        *[("", key) for key in ".9"],
        *[("", "1"), ("1", "1"), ("11", "↵"), ("↵", "1"), ("11↵++↵", "↵"), ("11↵++↵↵↵", "*")],
        *[("11↵++↵↵↵*", key) for key in "047↵"],
        ("11↵++↵↵↵*4", "1"),
    ],
)
def test_the_next_menu_or_question_is_guessed_at(home, keys, key):
    night = Night(home).keys(keys)
    guessed = [(frame.view.scene, frame.entry) for frame in guess_frames(night.evening)]
    shown = night.keys(key).frame
    if keys.endswith("++↵"):  # who starts is drawn by lot, which no guess may know
        assert type(shown.view.scene) in [type(scene) for scene, _ in guessed]
    else:
        assert (shown.view.scene, shown.entry) in guessed


def test_an_evenings_tables_and_its_games_first_scenes_are_guessed_at():
    guessed, came, missed = [], [], []

    def look(night):
        if not night.evening.tonight.is_on or len(night.frame.view.seats) > 30:
            return
        scene = night.frame.view.scene
        follows_the_rules = came and isinstance(came[-1], RulesScene) and scene != came[-1]
        crowns = isinstance(scene, ResultsScene) and isinstance(came[-1], AwardsScene)
        if follows_the_rules or crowns or (isinstance(scene, TableScene) and scene != came[-1]):
            missed.append(scene not in guessed)
        came.append(scene)
        guessed[:] = [frame.view.scene for frame in guess_frames(night.evening)]

    play_the_gallery(look)
    assert len(missed) >= 6
    assert not any(missed)


def test_the_evenings_on_the_shelf_and_a_plans_lobby_are_guessed_at(home):
    night = Night(home)
    guessed = [frame.view.scene for frame in guess_frames(night.evening)]
    shelf = night.keys("↵").scene
    assert shelf.title in [getattr(scene, "title", None) for scene in guessed]
    guessed = [frame.view.scene for frame in guess_frames(night.keys("1").evening)]
    assert isinstance(night.keys("↵").scene, LobbyScene)
    assert night.scene in guessed


def test_the_words_beside_a_photo_are_fitted_beforehand_but_it_is_not_loaded(home):
    (folder := home / "packs").mkdir(parents=True)
    scenery((1500, 1000)).save(folder / "hills.jpg")
    pack = trivia_pack(settings={"dares": "off"})
    clue = pack.single[0].clues[1]
    clue.clue, clue.media = "Which hills are these, seen from the south at dawn?", "hills.jpg"
    (folder / "pack.yaml").write_text(as_yaml(pack))
    night, painter = Night(home).start().keys("↵"), Painter(pygame.Surface((1872, 1053)))
    with patch("buzzbox.media.posters.poster") as loading:
        guess(night, painter)
    assert not loading.called
    with patch("buzzbox.text.fit._first_guess", wraps=fit._first_guess) as fitting:
        painter.still(night.keys("12").frame, 0, 0)
    assert night.scene.text == clue.clue
    assert clue.clue not in [call.args[0].text for call in fitting.call_args_list]


def test_no_guess_on_any_page_changes_anything():
    steps, guessed = count(), []

    def look(night):
        evening = night.evening
        if len(night.frame.view.seats) > 30 and next(steps) % 100:
            return

        def state():
            plan, match = evening.games.plan, evening.games.match
            return night.frame, list(plan.seats), plan.pack, match and len(match.steps)

        before = state()
        evening.changes.take(), evening.announcer.take_cues()
        guessed.extend(type(frame.view.scene) for frame in guess_frames(evening))
        assert state() == before
        assert not evening.changes.take()
        assert not evening.announcer.take_cues()

    play_the_gallery(look)
    assert len(set(guessed)) > 20


def test_a_guess_leaves_the_pairing_code_on_the_television_working(home):
    night = Night(home, has_keys=lambda: False)
    night.evening.phones.listening_at(["192.168.100.200:8080"])
    welcome = night.keys("11").frame.welcome
    assert list(guess_frames(night.evening))
    assert welcome
    assert night.frame.welcome == welcome


def test_what_comes_in_later_is_lettered_after_the_first_frame_and_before_it_is_needed(home):
    night, painter = Night(home).start(), Painter(pygame.Surface((1888, 1062)))
    night.app.give("score 1 4300"), night.app.give("finish")

    def lettered_by(work):
        with patch("buzzbox.screen.sprites.picture", wraps=paragraph.picture) as lettering:
            work()
        return {call.args[0].text for call in lettering.call_args_list}

    frame = night.frame
    assert "4,300" not in lettered_by(lambda: painter.paint(frame, 0, 0))
    assert "4,300" in lettered_by(painter.rehearse)
    assert not lettered_by(lambda: painter.paint(frame, 9, 9))


def test_nothing_is_guessed_while_a_press_could_count(home):
    night = Night(home).start().keys("↵11↵")
    assert night.frame.live
    assert list(guess_frames(night.evening)) == []
    assert list(guess_frames(night.press(1).evening))


@in_a_loop
async def test_the_daemon_sends_its_guesses_marked_as_such(home):
    async with running(home, read_box(DEFAULT_BOX), ScreenOptions(unseen=True)) as box:
        box.daemon.screen.child.send = lambda parcel: sent.append(parcel) or True
        sent = []
        await box.keys("11↵++↵↵↵")
        clue = box.evening.games.match.pack.single[0].clues[0].clue.encode()
        await until(lambda: any(clue in bytes(parcel.scene.fields) for parcel in sent))
    assert all(parcel.is_guess for parcel in sent if clue in bytes(parcel.scene.fields))


def test_the_screen_draws_no_guess(home):
    night = Night(home).start().keys("↵11↵").press(1)
    options = msgspec.json.encode(ScreenOptions(size=(320, 180), unseen=True, timed=True))
    command, floors = [sys.executable, "-m", "buzzbox.screen", options.decode()], set()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as screen:
        reports = (msgspec.json.decode(line, type=Report) for line in screen.stdout)
        for is_guess in (False, True):
            parcel = replace(Parcel.of(Delivery(night.frame)), is_guess=is_guess)
            screen.stdin.write(msgspec.json.encode(parcel) + b"\n")
            screen.stdin.flush()
            for _ in range(3):
                while not isinstance(report := next(reports), Alive):
                    floors |= {report.floor} if isinstance(report, Drawn) else set()
            night.keys("/↵").press(2)
        screen.kill()
    assert night.frame.view.floor == (2,)
    assert floors == {(1,)}
