import threading
import wave
from array import array

import pygame
import pytest
from PIL import Image

from buzzbox.core.scenes import MenuScene
from buzzbox.core.view import ScreenView
from buzzbox.screen.audio import SOUNDS, Audio
from buzzbox.screen.pictures import Picture
from buzzbox.wire.screen import Delivery, Frame
from buzzbox_assets import synthesise


def test_a_photo_is_turned_the_way_its_camera_was(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (400, 200)).save(path := tmp_path / "photo.jpg", exif=exif)
    (picture := Picture(str(path))).wait()
    assert picture.sized(1000, 100).size == (50, 100)


def test_a_photo_is_first_scaled_on_a_thread_and_then_never_blinks(tmp_path, monkeypatch):
    Image.new("RGB", (400, 200)).save(path := tmp_path / "photo.jpg")
    (picture := Picture(str(path))).wait()
    scale, threads = pygame.transform.smoothscale, []
    monkeypatch.setattr(
        "pygame.transform.smoothscale",
        lambda *given: threads.append(threading.current_thread()) or scale(*given),
    )
    assert not picture.make_ready(100, 100)
    picture.wait()
    assert not threads
    assert not picture.make_ready(100, 100)
    assert picture.sized(100, 100).size == (100, 50)
    assert len(threads) == 1
    assert threads != [threading.current_thread()]
    assert picture.make_ready(200, 200)
    assert picture.sized(200, 200).size == (200, 100)


def test_a_broken_picture_counts_as_missing(tmp_path):
    (path := tmp_path / "photo.png").write_text("no picture")
    (picture := Picture(str(path))).wait()
    assert picture.missing


def test_with_no_audio_device_cues_are_passed_over(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    audio = Audio()
    audio.follow(Delivery(Frame(ScreenView(MenuScene(""))), ("right",)))
    assert not audio.works


@pytest.mark.parametrize("name", synthesise.SOUNDS)
def test_each_shipped_sound_is_level_and_unclipped(name):
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        samples = [sample / 32_767 for sample in array("h", file.readframes(file.getnframes()))]
    wanted = synthesise.LOUDNESS * synthesise.QUIETER.get(name, 1)
    assert synthesise.loudness(samples) == pytest.approx(wanted, rel=0.01)
    assert max(map(abs, samples)) < 0.8
