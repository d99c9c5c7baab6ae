"""Sound cues, and the mixer on which they, the music and a clue's own sound play."""

import os
import time
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from buzzbox.core.view import OPENING
from buzzbox.screen.character import character_of
from buzzbox.screen.clip_player import ClipPlayer
from buzzbox.screen.music import SOUNDS as SOUNDS
from buzzbox.screen.music import Music
from buzzbox.screen.sound_outputs import best_output, find_outputs
from buzzbox.wire.screen import Delivery, SoundOutput

_RATE = 44_100
# Trying freezes the screen, on Windows for seconds, so the slower a failure the longer the rest.
_REST_PER_TRY = 30


class Audio:
    def __init__(self, root: Path = Path("/")) -> None:
        """`root` holds /proc and /sys."""
        self.works = False
        self.player, self.music = ClipPlayer(), Music()
        self._names = {path.stem for path in SOUNDS.glob("*.wav")}
        self.chosen_card = self.card = ""
        self.outputs: tuple[SoundOutput, ...] = ()
        self._root, self._resting_until_s = root, 0.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self.open()

    def needs_opening(self) -> bool:
        """It has failed, or a cable or the host's choice has moved the sound elsewhere."""
        self.outputs = find_outputs(self._root)
        retry = not self.works and time.monotonic() >= self._resting_until_s
        return retry or self.card != best_output(self.outputs, self.chosen_card)

    def close(self) -> None:
        if self.player.clip:
            self.player.clip.silence()
        self.works = False
        self.music.use_mixer(False)
        pygame.mixer.quit()

    def open(self) -> bool:
        """A Pi's HDMI sound cannot be opened while the television is off."""
        self.close()
        self.outputs = find_outputs(self._root)
        self.card = best_output(self.outputs, self.chosen_card)
        began_s = time.monotonic()
        try:
            with _aimed_at(self.card):
                pygame.mixer.init(_RATE, -16, 2, 1024)
        except pygame.error:
            self._resting_until_s = began_s + _REST_PER_TRY * (time.monotonic() - began_s)
            return False
        often = (name for name in self._names if not name.startswith(OPENING))  # to save memory
        self._sounds = {name: _load(name) for name in often}
        pygame.mixer.set_reserved(2)
        self._clip_channel = pygame.mixer.Channel(1)
        self.music.use_mixer(True)
        # A television mutes on pure silence, then swallows the next second. This is inaudible.
        hum = pygame.mixer.Sound(buffer=array("h", [1] * 2048 + [-1] * 2048))
        pygame.mixer.Channel(0).play(hum, loops=-1)
        self.works = True
        return True

    def follow(self, delivery: Delivery) -> tuple[str, ...]:
        """Gives the names of the sounds that its cues stand for."""
        self.player.follow(delivery, self._clip_channel if self.works else None)
        self.music.follow(delivery)
        frame = delivery.frame
        cues = (character_of(frame.game).tune if cue == OPENING else cue for cue in delivery.cues)
        names = tuple(name for name in cues if name in self._names)
        for name in names if self.works else ():
            sound = self._sounds.get(name) or _load(name)
            sound.set_volume(frame.volume)
            sound.play()
        return names

    def step(self, now_s: float) -> bool:
        """Whether the music is fading, and so wants another step soon."""
        clip = self.player.clip
        return self.music.step(now_s, bool(clip and (clip.playing or clip.loading)))


def _load(name: str) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(SOUNDS / f"{name}.wav")


@contextmanager
def _aimed_at(card: str) -> Iterator[None]:
    """SDL's own names for HDMI cards bypass the ALSA plug-ins without which they fail."""
    wanted = {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": f"sysdefault:CARD={card}"} if card else {}
    added = {name: value for name, value in wanted.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]
