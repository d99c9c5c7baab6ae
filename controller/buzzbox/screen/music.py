"""The music under a lobby or a clock. It fades in and out, and ducks for a clip.

It is decoded as it plays. SDL locks its mixer while it decodes a whole piece, even on another
thread, and on a Pi that would stop the picture and every sound for about a second.
"""

from contextlib import suppress
from importlib.resources import files
from pathlib import Path

import pygame

from buzzbox.core.timeline import SECOND
from buzzbox.wire.screen import Delivery

SOUNDS = Path(str(files("buzzbox_assets"))) / "sounds"
THINK = "think"  # a game's cue for music under a clock, however short
DUCKED = 0.04  # 28 dB down, since the clip may itself be a tune to name
_SHORTEST_CLOCK_US = 15 * SECOND
_DOWN_S, _UP_S = 0.15, 0.8


class Music:
    def __init__(self) -> None:
        self.wanted = ""  # the name of a piece
        self.level = 0.0  # as a share of the box's volume
        self._thinking, self._volume, self._stepped_s = False, 1.0, 0.0
        self._has_mixer, self._playing = False, ""

    def use_mixer(self, is_open: bool) -> None:
        self._has_mixer, self._playing, self.level = is_open, "", 0

    def follow(self, delivery: Delivery) -> None:
        frame, view = delivery.frame, delivery.frame.view
        clock = view.countdown if view.countdown and view.countdown.running else None
        self._thinking = bool(clock) and (self._thinking or THINK in delivery.cues)
        is_long = clock and clock.length_us >= _SHORTEST_CLOCK_US and not view.floor
        use = "lobby" if view.scene.has_music else "clock" if self._thinking or is_long else ""
        self.wanted = f"{frame.theme.music}-{use}" if use and frame.music else ""
        self._volume = frame.volume

    def step(self, now_s: float, clip_plays: bool) -> bool:
        """Move the fade on. Gives whether there is more of it to come."""
        elapsed_s, self._stepped_s = min(0.05, now_s - self._stepped_s), now_s
        if not self._has_mixer or not (self.wanted or self._playing):
            return False
        target = 0 if self.wanted != self._playing else DUCKED if clip_plays else 1
        if target < self.level:
            self.level = max(target, self.level - elapsed_s / _DOWN_S)
        else:
            self.level = min(target, self.level + elapsed_s / _UP_S)
        if self.wanted != self._playing and not self.level:
            self._change()
            return True
        pygame.mixer.music.set_volume(self.level * self._volume)
        return self.level != target

    def _change(self) -> None:
        player, self._playing = pygame.mixer.music, self.wanted
        player.stop()
        if self.wanted:
            with suppress(pygame.error, OSError):  # the game can go on without it
                player.load(SOUNDS / f"{self.wanted}.mp3")
                player.set_volume(0)
                player.play(loops=-1)
