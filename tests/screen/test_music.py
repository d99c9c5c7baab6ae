from unittest.mock import patch

import pygame
import pytest
from msgspec.structs import replace

from buzzbox.core.spans import Span
from buzzbox.media.clips import sound_frames
from buzzbox.media.converting import loudness_of
from buzzbox.screen.audio import SOUNDS, Audio
from buzzbox.screen.music import DUCKED
from buzzbox.wire.screen import Delivery
from buzzbox_assets import compose
from tests.rigs.night import Night
from tests.rigs.window import eventually


@pytest.mark.parametrize("style", compose.STYLES)
@pytest.mark.parametrize("use", compose.LOUDNESS)
def test_each_piece_is_level_unclipped_and_silent_where_it_loops(style, use):
    path = SOUNDS / f"{style}-{use}.mp3"
    assert loudness_of(path, Span()) == pytest.approx(compose.LOUDNESS[use], abs=0.5)
    frames = sound_frames(path, Span(), [("aformat", "sample_fmts=flt:channel_layouts=mono")])
    samples = [s for f in frames for s in memoryview(f.planes[0]).cast("f")[: f.samples]]
    assert max(map(abs, samples)) < 0.5
    assert max(map(abs, samples[-1000:])) < 0.002


@pytest.fixture
def audio():
    yield (opened := Audio())
    opened.close()


def hear(audio, night):
    sounds = audio.follow(Delivery(night.frame, night.evening.announcer.take_cues()))
    return audio.music.wanted, sounds


def test_music_is_under_the_lobby_and_a_long_clock_and_nothing_else(home, audio):
    night = Night(home).keys(".").choose("Arcade").keys("/")
    assert hear(audio, night) == ("", ())
    assert hear(audio, night.choose("Quiz").choose("Young").keys("↵")) == ("", ("opening-bouncy",))
    assert hear(audio, night.keys("↵+↵"))[0] == "arcade-lobby"
    assert hear(audio, night.keys("↵↵"))[0] == "arcade-clock"
    assert hear(audio, night.keys("*"))[0] == ""
    assert hear(audio, night.keys("↵"))[0] == "arcade-clock"
    assert hear(audio, night.keys("*").choose("Sound").choose("Music").keys("/↵"))[0] == ""


def test_music_fades_in_at_the_boxs_volume_ducks_for_a_clip_and_stops(home, audio):
    frame, music, clock = Night(home).keys("11↵").frame, audio.music, iter(range(10**9))

    def settle(clip_plays):
        eventually(lambda: not any([music.step(next(clock), clip_plays) for _ in range(9)]))  # noqa: C419
        return pygame.mixer.music.get_volume() if pygame.mixer.music.get_busy() else None

    audio.follow(Delivery(frame))
    assert settle(False) == pytest.approx(frame.volume, abs=0.01)
    assert settle(True) == pytest.approx(frame.volume * DUCKED, abs=0.01)
    assert settle(False) == pytest.approx(frame.volume, abs=0.01)
    audio.follow(Delivery(replace(frame, music=False)))
    assert settle(False) is None


def test_music_starts_without_being_decoded_whole_which_would_lock_the_mixer(home, audio):
    audio.follow(Delivery(Night(home).keys("11↵").frame))
    with patch("pygame.mixer.Sound") as decoding:
        audio.step(0)
    assert pygame.mixer.music.get_busy()
    assert not decoding.called
