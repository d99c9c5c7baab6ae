"""Pictures and clips in play, through the real screen's code and SDL's silent mixer."""

import subprocess
import sys

import pygame
import pytest
from PIL import Image

from buzzbox.core.spans import Span
from buzzbox.games.trivia.rules.pack import Category, Clue
from buzzbox.packs.own_format import as_yaml
from buzzbox.screen.audio import Audio
from buzzbox.screen.painter import Painter
from buzzbox.screen.pictures import Picture
from buzzbox.wire.screen import Delivery
from tests.rigs import gallery
from tests.rigs.media_files import COLOURS, cut_off, write_gif, write_sound, write_video
from tests.rigs.night import Night
from tests.rigs.play import trivia_pack
from tests.rigs.window import eventually

MAGENTA = 255, 0, 255


class Room:
    """One clue, with what the screen's process makes of it."""

    def __init__(self, folder, clue, players=3):
        pack = trivia_pack(single=[Category("A", [clue, clue])], settings={"dares": "off"})
        (folder / "pack.yaml").write_text(as_yaml(pack))
        self.night = Night(folder.parent, buttons=16).start(players).keys("↵11")
        self.audio, self.painter = Audio(), Painter(pygame.Surface((960, 540)))
        self.painter.pictures.clip = lambda: self.audio.player.clip
        self.keys("")

    def keys(self, keys, *cues):
        self.audio.follow(Delivery(self.night.keys(keys).frame, cues))
        self.painter.pictures.wait_for(self.night.frame)
        return self

    @property
    def clip(self):
        return self.audio.player.clip

    def picture(self):
        surface = self.painter.still(self.night.frame, 0, 0)
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))

    def share_of(self, colour):
        counts = self.picture().getcolors(1 << 24)
        alike = (
            n for n, c in counts if max(abs(a - b) for a, b in zip(c, colour, strict=True)) < 25
        )
        return sum(alike) / (960 * 540)


@pytest.fixture
def folder(home):
    (home / "packs").mkdir(parents=True)
    return home / "packs"


@pytest.fixture
def room(folder):
    rooms = []
    yield lambda *given: rooms.append(Room(folder, *given)) or rooms[-1]
    for each in rooms:
        each.audio.close()
        if each.clip:
            each.clip.close()
        each.night.evening.games.close()


@pytest.mark.parametrize("players", [2, 14])
@pytest.mark.parametrize(
    ("size", "words", "least"),
    [((300, 400), "Who?", 0.24), ((400, 300), "What?", 0.4), ((320, 180), "", 0.97)],
)
def test_a_picture_takes_the_room_it_deserves(folder, room, players, size, words, least):
    Image.new("RGB", size, MAGENTA).save(folder / "a.png")
    assert room(Clue(words, "A", media="a.png"), players).share_of(MAGENTA) > least


def test_an_answers_picture_shows_only_with_the_answer_and_only_the_host_knows_of_it(folder, room):
    Image.new("RGB", (40, 30), MAGENTA).save(folder / "secret.png")
    playing = room(Clue("What?", "A", answer_media="secret.png"))
    night = playing.night.keys("↵").press(1)
    assert "secret" not in str(night.frame)
    assert [note.get("picture") for note in night.host()["brief"]["notes"]] == [None, 0]
    assert night.phone("stranger", "which-picture 0", "host")
    assert playing.keys("+").share_of(MAGENTA) > 0.4


def test_a_gif_moves_and_goes_round(tmp_path):
    picture, seen = Picture(str(write_gif(tmp_path / "a.gif"))), []

    def has_gone_round():
        if (shown := picture.sized(80, 60)) and seen[-1:] != [shown.get_at((5, 5))[:3]]:
            seen.append(shown.get_at((5, 5))[:3])
        return seen.count(COLOURS[0]) > 1 and set(seen) == set(COLOURS)

    eventually(has_gone_round)
    assert picture.changes_in() is not None


@pytest.mark.parametrize(("name", "write"), [("a.m4a", write_sound), ("a.mp4", write_video)])
def test_a_clip_stops_for_an_answer_or_a_pause_goes_on_and_is_replayed(folder, room, name, write):
    write(folder / name, 100, rate=8000 if write is write_sound else 2)
    playing = room(Clue("What?", "A", media=name))
    first = playing.clip
    eventually(pygame.mixer.Channel(1).get_busy)
    assert first.playing
    playing.night.keys("*").choose("How to play")
    assert not playing.keys("").clip.playing
    assert playing.keys("↵").clip.playing
    playing.night.keys("↵").press(1)
    assert not playing.keys("").clip.playing
    assert playing.keys("-").clip is first
    assert first.playing
    playing.night.press(2)
    assert playing.night.legend["0"] == "Play it again"
    assert playing.keys("0", "replay").keys("").clip.playing
    assert playing.clip is not first
    assert not playing.keys("+").clip.playing
    assert playing.keys("↵").clip is None
    assert not pygame.mixer.Channel(1).get_busy()


def test_a_video_plays_from_its_start_to_its_end_even_with_no_sound_card(folder, room, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    write_video(folder / "a.webm", 4)
    playing = room(Clue("", "A", media="a.webm", start="1.8", end="2.3"))
    assert playing.night.frame.media_span == Span(1.8, 2.3)
    eventually(lambda: playing.picture() and not playing.clip.playing)
    assert playing.share_of(COLOURS[2]) > 0.85


@pytest.mark.parametrize("name", ["a.mp4", "a.mp3", "a.png"])
def test_a_broken_file_leaves_the_clue_playable(folder, room, name):
    (folder / name).write_text("not what it says")
    playing = room(Clue("", "A", media=name))
    drawn = gallery.settled(playing.painter, playing.night.frame).words
    assert any(words.text.endswith("is missing") for words in drawn)
    playing.night.keys("↵").press(1).keys("+").expect(scores=[1, 0, 0])


def test_a_video_that_is_cut_off_plays_as_far_as_it_goes(folder, room):
    cut_off(write_video(folder / "a.mp4", 2, busy=True))
    playing = room(Clue("What?", "A", media="a.mp4"))
    eventually(lambda: playing.picture() and not playing.clip.playing)
    assert 0.3 < playing.clip.shown_s < 1.5


def test_cues_that_end_while_a_clip_is_paused_and_resumed_never_hang_the_screen():
    program = """
import os, time
from buzzbox.core import scenes, view
from buzzbox.wire import screen as frame
from buzzbox.screen.audio import SOUNDS, Audio
audio, until, clip = Audio(), time.monotonic() + 3, str(SOUNDS / "winner.wav")
while time.monotonic() < until:
    for playing in (True, False):
        scene = scenes.ClueScene("", "", "", media=scenes.Media("sound", 0, playing))
        shown = frame.Frame(view.ScreenView(scene), media_path=clip)
        audio.follow(frame.Delivery(shown, ("slip",)))
audio.close()
os._exit(0)
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=120).returncode == 0
