"""Games that are installed beside our wheel, and ours taken out of it."""

import io
import json
import os
import shutil
import subprocess
from contextlib import contextmanager

import pygame
import pytest
from PIL import Image

from buzzbox.core.scenes import Scene
from buzzbox.core.view import ScreenView
from buzzbox.games.trivia.rules.scenes import BoardScene
from buzzbox.screen.painter import Painter
from buzzbox.screen.theme import HONEY
from buzzbox.wire.screen import Delivery, Frame, Parcel
from tests.rigs.browser import Box, Phone, Script, chromium
from tests.rigs.installed import PROJECT, clean_environment, install
from tests.rigs.play import BUZZBOX

OURS = ("trivia", "survey", "cards", "buzzer", "bowl", "quiz")
BAD_PLUG_INS = {
    "crashes": ("print('Hello'); 1 / 0", "failed to load (ZeroDivisionError"),
    "exits": ("raise SystemExit(3)", "failed to load (SystemExit"),
    "absent": ("", "failed to load (AttributeError"),
    "no_game": ("GAME = 7", "no_game:GAME is not a Game"),
    "aardvark": ("GAME = replace(BUZZER, name='trivia')", "the name “trivia” is taken"),
    "in_the_menu": ("GAME = replace(BUZZER, name='saves')", "the name “saves” is taken"),
    "two_words": ("GAME = replace(BUZZER, name='My Game')", "small letters"),
}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    python, site = clean_environment("wheel", tmp_path_factory.mktemp("box"))
    install("wheel", tmp_path_factory.mktemp("example"), site, PROJECT / "examples/ballpark")
    return [python, "-m", "buzzbox"], site


def run(program, *arguments, lines=""):
    command = [*program, *map(str, arguments)]
    done = subprocess.run(command, input=lines, capture_output=True, text=True)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def test_the_example_is_found_by_script_demo_and_pack_check(installed, tmp_path):
    program, _ = installed
    replies = run(program, "script", "warm-up", lines="next\n2: guess 90\nnext\n").stdout
    assert json.loads(replies.splitlines()[-1])["scores"] == [0, 1, 0]
    assert json.loads(run(program, "script", "warm-up", "--players", "").stdout)["scores"] == []
    assert run(program, "demo", "ballpark", "--fast", "--shots", tmp_path).stdout.startswith(
        "Won by"
    )
    picture = Image.open(tmp_path / "revealed.png").convert("RGB").resize((160, 90), Image.NEAREST)
    assert HONEY in [colour for _, colour in picture.crop((0, 55, 160, 70)).getcolors(9999)]
    assert run(program, "pack", "check", "warm-up").stdout == "warm-up: fine\n"
    (pack := tmp_path / "mine.yaml").write_text(
        "game: ballpark\nquestions:\n  - {question: Q, answer: 9, low: 1, high: 5}\n"
    )
    assert "mine.yaml:3: the answer must lie between" in run(program, "pack", "check", pack).stdout
    assert run(program, "keypad", "-o", tmp_path / "keys.pdf").returncode == 0


@pytest.mark.needs("chromium")
def test_the_example_is_played_from_the_menu_with_its_own_phone_control(installed):
    with Box(program=installed[0]) as box, chromium() as browser:
        host = Script(box, paired=True)
        assert [choice["name"] for choice in host.sheet["choices"]][:6] == [*OURS]
        assert "ballpark" in [choice["name"] for choice in host("more").sheet["choices"]]
        assert not host("ballpark; pack-1").sheet["printable"]
        host("next; start; join Bob")
        code = run(installed[0], "script", "warm-up", "--seed", 1, lines="view screen").stdout
        phone = Phone(browser, f"{box.url}/?code={json.loads(code.splitlines()[1])['code']}")
        phone.sees("your name").type("Ann").sees("You are in")
        host("next")
        phone.page.get_by_role("slider").fill("90")
        phone.shoot("ballpark-guess").tap("Guess 90").sees("You can change it")
        assert "88" not in [note["text"] for note in phone.sheet["brief"]["notes"]]
        host("next")
        phone.sees("You were nearest").shoot("ballpark-nearest")
        assert Image.open(io.BytesIO(box.fetch("/screen.jpg")[1])).size == (1280, 720)
        assert box.fetch("/games/ballpark/rules.py")[0] == 404
        editor = Phone(browser, box.pairing_link()).sees("This phone is paired")
        editor.page.goto(f"{box.url}/library")
        editor.tap("Write a new pack", "Ballpark", "Add a question").page.get_by_label("Low").fill(
            "3"
        )
        editor.page.get_by_label("Question").fill("How many legs?")
        editor.sees("must lie between").page.locator(".preview img").first.wait_for()
        editor.shoot("ballpark-editor")


def test_a_bad_plug_in_is_named_and_left_out_and_the_box_still_starts(tmp_path, monkeypatch):
    (about := tmp_path / "bad_games-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: bad-games\nVersion: 1\n")
    entries = "".join(f"{name} = {name}:GAME\n" for name in BAD_PLUG_INS)
    (about / "entry_points.txt").write_text(f"[buzzbox.games]\n{entries}")
    imports = "from dataclasses import replace\nfrom buzzbox.games.buzzer import BUZZER\n"
    for name, (source, _) in BAD_PLUG_INS.items():
        (tmp_path / f"{name}.py").write_text(imports + source)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    done = run(BUZZBOX, "script", "family")
    assert json.loads(done.stdout)["phase"] == "categories"
    for name, (_, reason) in BAD_PLUG_INS.items():
        [warning] = [
            line for line in done.stderr.splitlines() if f"“{name}”, from bad-games" in line
        ]
        assert reason in warning
    with Box() as box:
        sheet = Script(box, paired=True).sheet
    assert [choice["name"] for choice in sheet["choices"]][:7] == [*OURS, "saves"]
    assert "7 games are left out" in str(sheet["warnings"])


@contextmanager
def deleted(games, site, aside):
    """Their folders and their entry points."""
    [entry_points] = site.glob("buzzbox-*/entry_points.txt")
    whole = entry_points.read_text()
    for game in games:
        shutil.move(site / "buzzbox/games" / game, aside / game)
    entry_points.write_text("".join(x for x in whole.splitlines(True) if not x.startswith(games)))
    try:
        yield
    finally:
        for game in games:
            shutil.move(aside / game, site / "buzzbox/games" / game)
        entry_points.write_text(whole)


@pytest.mark.parametrize("game", OURS)
def test_each_game_plays_and_is_drawn_with_all_the_others_deleted(installed, tmp_path, game):
    program, site = installed
    with deleted(tuple(other for other in OURS if other != game), site, tmp_path):
        small_shots = "--shots", tmp_path / "shots", "--size", "480x270"
        done = run(program, "demo", game, "--fast", *small_shots)
    assert (done.stdout[:6], done.stderr) == ("Won by", "")


@pytest.mark.parametrize("gone", OURS)
def test_with_one_game_deleted_the_box_works_and_says_that_it_is_gone(installed, tmp_path, gone):
    program, site = installed
    run(program, "script", {"trivia": "family"}.get(gone, "buzzer"), "--save", tmp_path / "night")
    with deleted((gone,), site, tmp_path):
        done = run(program, "demo", OURS[OURS.index(gone) - 1], "--fast")
        assert (done.stdout[:6], done.stderr) == ("Won by", "")
        assert "there is no game" in run(program, "demo", gone, "--fast").stderr
        (sheet := tmp_path / "sheet.csv").write_text("a,b\n1,2\n")
        assert f"({gone})" not in run(program, "pack", "check", sheet).stdout
        if gone in ("trivia", "buzzer"):
            resumed = run(program, "script", "--resume", tmp_path / "night")
            assert "is not installed" in resumed.stderr


def test_a_scene_that_cannot_be_drawn_says_so_and_the_screen_lives():
    painter = Painter(pygame.Surface((640, 360)))
    broken = BoardScene(("One category",), columns=())
    for scene in (broken, Scene()):
        delivery = Parcel.of(Delivery(Frame(ScreenView(scene)))).opened()
        words = [each.text for each in painter.lay_out(delivery.frame, 0, 0).words]
        assert "The game cannot draw this" in words
