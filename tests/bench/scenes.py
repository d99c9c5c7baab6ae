"""How long the first frame of each scene takes at 1080p, when it is reached by its real keys."""

import statistics
import time

import pygame

from buzzbox.app.home import finish_writing
from buzzbox.games import GAMES
from buzzbox.screen.painter import Painter
from buzzbox.text import fit, formula, paragraph
from tests.bench.animations import frames_after_a_cut, start_as_the_screen_does
from tests.bench.figures import Figure, at_most
from tests.rigs.every_step import play_the_gallery, scene_of
from tests.rigs.motion import THEMES, dressed, in_language
from tests.rigs.whole_games import guess, steps_of

_CROWD, _OF_A_CROWDS_STEPS = 30, 25  # one in so many is drawn, as when they come together


class _Screen:
    """It has time between steps for its guesses, as it has when a host reads or talks."""

    def __init__(self, theme, language="en"):
        for measures in (paragraph.extent, fit.fitted, formula._drawn):
            measures.cache_clear()
        self.firsts_ms, self.afterwards_ms = [], []
        self._painter, self._theme, self._tag = (
            Painter(pygame.Surface((1920, 1080))),
            theme,
            language,
        )
        self._night = self._frame = None
        self._now_s = self._skipped = 0

    def look(self, night):
        frame, cues = night.frame, night.evening.announcer.take_cues()
        goes_on = night is self._night
        is_cut = goes_on and scene_of(frame) != scene_of(self._frame)
        if goes_on and not is_cut:
            self._skipped += 1
            is_crowd = len(frame.view.seats) > _CROWD
            if frame == self._frame or (is_crowd and self._skipped % _OF_A_CROWDS_STEPS):
                return
        self._night, self._frame, self._now_s = night, frame, self._now_s + 20
        painter, shown = self._painter, self._as_sent(frame)
        finish_writing()  # on the box, saves are written by another process than the screen's
        began_s = time.perf_counter()
        [first_ms], _ = frames_after_a_cut(painter, shown, cues, self._now_s, 1)
        if is_cut:
            self.firsts_ms.append(first_ms)
            if not frame.media_path:  # or the wait for its file would be counted
                self.afterwards_ms.append(1000 * (time.perf_counter() - began_s) - first_ms)
        while painter.has_rehearsals:
            painter.rehearse()
        painter.paint(shown, 5, self._now_s + 5)
        guess(night, painter, as_sent=self._as_sent)

    def _as_sent(self, frame):
        return in_language(dressed(frame, self._theme), self._tag)


def _gallery(theme, language="en"):
    play_the_gallery((screen := _Screen(theme, language)).look)
    return screen


def measure(quick):
    start_as_the_screen_does()
    studio, firsts_ms, afterwards_ms = THEMES["studio"], [], []
    others = [] if quick else [theme for theme in THEMES.values() if theme is not studio]
    for theme in (studio, *others):
        screen = _gallery(theme)
        firsts_ms += screen.firsts_ms
        afterwards_ms += screen.afterwards_ms
        yield _summary(f"{theme.name}: first frames", screen.firsts_ms)
    screen = _Screen(studio)
    for game in GAMES.values():
        for night in steps_of(game):
            screen.look(night)
    yield _summary("Six whole games: first frames", screen.firsts_ms)
    yield at_most("The first frame of a scene, worst", max(firsts_ms + screen.firsts_ms), 12, "ms")
    yield _summary("  lettering just after it", afterwards_ms)
    for tag in () if quick else ("ar", "zh-Hans"):
        yield _summary(f"With the box in {tag}: first frames", _gallery(studio, tag).firsts_ms)


def _summary(name, times_ms):
    over = sum(ms > 12 for ms in times_ms)
    return Figure(
        f"{name}, median / worst",
        f"{statistics.median(times_ms):.1f} / {max(times_ms):.1f} ms",
        f"({over} of {len(times_ms)} over 12 ms)",
    )
