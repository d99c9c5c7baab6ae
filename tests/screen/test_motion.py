"""What moves: that it ends, gives way, can be turned off, and never flashes."""

from itertools import pairwise
from unittest.mock import patch

import pygame
import pytest
from msgspec.structs import replace
from PIL import Image

from buzzbox.games import GAMES
from buzzbox.screen import sprites
from buzzbox.screen.backdrop import Scenery
from buzzbox.screen.canvas import Canvas
from buzzbox.screen.character import character_of
from buzzbox.screen.compositor import Compositor
from buzzbox.screen.motion import Motion
from buzzbox.screen.painter import Painter
from buzzbox.screen.scenes import floor_first
from buzzbox.text.paragraph import picture
from buzzbox.themes.colours import luminance
from buzzbox.wire.screen import Delivery, Notice
from tests.rigs.motion import FRAME_S, THEMES, changes, dressed, film, picture_of
from tests.rigs.night import Night

SIZE = 321, 181  # odd, so that a wipe that left a seam would show
LINEAR = [round(255 * luminance((level,) * 3)) for level in range(256)]


@pytest.fixture(scope="module")
def every_change():
    return {name: rest for name, *rest in changes()}


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def at_rest(frame):
    return pixels(Painter(pygame.Surface(SIZE)).still(frame, 0, 0))


def brightness_of_patches(surface):
    """Each is a little smaller than the least area that WCAG counts."""
    light = picture_of(surface).point(LINEAR * 3).convert("L", (0.2126, 0.7152, 0.0722, 0))
    return [level / 255 for level in light.resize((8, 6), Image.Resampling.BOX).tobytes()]


def flashes_in_the_worst_second(levels):
    """As WCAG counts them: pairs of opposite changes of a tenth, where the darker is under 0.8."""
    turns, extreme, rising = [], levels[0], None
    for index, level in enumerate(levels):
        if rising is not None and (level > extreme) == rising:
            extreme = level
        elif abs(level - extreme) >= 0.1 and min(level, extreme) < 0.8:
            turns.append(index * FRAME_S)
            extreme, rising = level, level > extreme
    return max((sum(start <= at < start + 1 for at in turns) for start in turns), default=0) / 2


def test_the_count_of_flashes_finds_a_strobe():
    assert flashes_in_the_worst_second([index // 6 % 2 for index in range(90)]) == 5


@pytest.mark.parametrize("theme", THEMES)
def test_each_change_moves_ends_as_its_still_and_does_not_flash(every_change, theme):
    for name, (before, after, cues) in every_change.items():
        before, after = dressed(before, THEMES[theme]), dressed(after, THEMES[theme])
        painter, patches, pictures = Painter(surface := pygame.Surface(SIZE)), [], set()
        for _ in film(painter, before, after, cues):
            patches.append(brightness_of_patches(surface))
            pictures.add(hash(pixels(surface)))
        assert len(pictures) > 8, name
        assert painter.motion.redraw_s is None, name
        assert pixels(surface) == at_rest(after), name
        assert max(map(flashes_in_the_worst_second, zip(*patches, strict=True))) <= 3, name


@pytest.mark.parametrize("theme", THEMES)
def test_a_key_cuts_any_movement_short(every_change, theme):
    for index, (name, (before, after, cues)) in enumerate(every_change.items()):
        before, after = dressed(before, THEMES[theme]), dressed(after, THEMES[theme])
        painter = Painter(surface := pygame.Surface(SIZE))
        *_, elapsed_s = film(painter, before, after, cues, longest_s=0.1 + index % 4 / 10)
        painter.take(Delivery(after, hurried=True), 2.02 + elapsed_s)
        painter.paint(after, 0, 2.02 + elapsed_s)
        assert pixels(surface) == at_rest(after), name


def test_any_key_or_tap_hurries_the_screen_but_a_press_does_not(home):
    night = Night(home).start()
    take = night.evening.announcer.take_hurry
    assert (take(), take()) == (True, False)
    assert not (night.press(1), take())[1]
    assert (night.keys("x"), take())[1]
    assert (night.host("next"), take())[1]


def test_with_motion_off_the_first_frame_is_the_last(every_change, home):
    assert not Night(home).keys(".0").frame.motion
    for name, (before, after, cues) in every_change.items():
        painter, still = Painter(surface := pygame.Surface(SIZE)), replace(after, motion=False)
        assert len(list(film(painter, before, still, cues))) == 1, name
        assert pixels(surface) == at_rest(after), name


@pytest.mark.parametrize("game", ["Trivia", "Buzzer", "Survey", "Bowl"])
def test_the_name_of_who_buzzed_is_in_the_very_next_frame(home, game):
    night = Night(home).choose(game).keys("1" * (game != "Buzzer") + "↵").press(1)
    night.keys("+" * (game == "Bowl")).press(2).keys("↵")
    painter, now_s = Painter(surface := pygame.Surface(SIZE)), 0
    painter.still(night.frame, 0, now_s)
    for key in "↵↵11↵" if game == "Trivia" else "↵↵":
        frame, now_s = night.keys(key).frame, now_s + 0.02
        painter.take(Delivery(frame), now_s)  # as if a timer had done it, so nothing is cut short
        painter.paint(frame, 0, now_s + 2)
    waiting, frame = frame, night.press(2).frame
    assert frame.view.floor
    painter.paint(frame, 0, now_s := now_s + 2.01)
    first = pixels(surface)
    frame = floor_first(frame, waiting) or frame  # the legend may follow a frame later
    assert any(
        frame.view.seats[1].name in each.text for each in painter.lay_out(frame, 0, now_s).words
    )
    painter.retarget(surface), painter.paint(frame, 0, now_s)
    assert pixels(surface) == first  # no part of it was held back by a wipe


def test_an_old_notice_does_not_come_back_after_the_titles(every_change):
    before, after, cues = every_change["opening-quiz"]
    before, after = (replace(frame, notice=Notice(1, "Old news")) for frame in (before, after))
    painter = Painter(pygame.Surface(SIZE))
    painter.paint(before, 0, -60)
    *_, elapsed_s = film(painter, before, after, cues, longest_s=5)
    assert "Old news" not in [each.text for each in painter.lay_out(after, 0, 2 + elapsed_s).words]


def test_quick_keys_do_not_start_a_wipe_each(every_change):
    scenes = [every_change[name][1] for name in ("categories", "board")] * 4
    painter, wiped = Painter(pygame.Surface(SIZE)), []
    painter.still(scenes[1], 0, 0)
    for index, frame in enumerate(scenes):
        painter.take(Delivery(frame, hurried=True), index * 0.3)
        painter.paint(frame, 0, index * 0.3)
        wiped += [index * 0.3] * (painter.effect == "wipe")
    assert len(wiped) == 2
    assert all(later - earlier >= 1 for earlier, later in pairwise(wiped))


def test_an_effect_that_is_too_slow_is_dropped_and_others_are_kept(every_change):
    painter, (before, after, cues) = Painter(surface := pygame.Surface(SIZE)), every_change["win"]
    frames = 0
    for elapsed_s in film(painter, before, after, cues):
        frames += 1
        if painter.effect:
            painter.pace.note(
                painter.effect, 0.005 if painter.effect == "wipe" else 0.04, elapsed_s
            )
    assert 30 < frames < 40  # the wipe, and five slow frames
    assert pixels(surface) == at_rest(after)
    assert len(list(film(painter, *every_change["board"], start_s=10))) > 60
    assert len(list(film(painter, before, after, cues, start_s=700))) > 300


def test_each_game_has_a_character_of_its_own():
    characters = [
        character_of(game.package) for game in GAMES.values() if "buzzbox." in game.package
    ]
    for part in ("tint", "opening", "tune"):
        assert len({getattr(character, part) for character in characters}) == 6


def test_many_scores_take_turns_to_change_and_all_arrive():
    motion, frames = Motion(), []
    for index in range(50):
        motion.next_frame(index * FRAME_S)
        frames.append([motion.count(seat, 90_000 if index else 0) for seat in range(16)])
    changed = [sum(a != b for a, b in zip(*pair, strict=True)) for pair in pairwise(frames)]
    assert max(changed) <= 8
    assert all(len(set(shown)) >= 9 for shown in zip(*frames, strict=True))
    assert frames[-1] == [90_000] * 16
    assert motion.redraw_s is None


def test_a_count_knows_where_it_began_until_it_is_over():
    motion, origins = Motion(), []
    for now_s, value in ((0, 16_000), (1, 0), (1.3, 0), (2, 0)):
        motion.next_frame(now_s)
        motion.count("score", value)
        origins.append(motion.counted_from("score"))
    assert origins[1:] == [16_000, 16_000, 0]


def test_a_steady_drawing_is_moved_and_faded_as_if_drawn_there():
    replayed, drawn = (Canvas((1920, 1080), Motion()) for _ in range(2))
    replayed.opacity = drawn.opacity = 0.5
    replayed.steady(Canvas.fitted, "Ann", pygame.FRect(0, 0, 300, 80), 60, moved=(40, 25))
    drawn.fitted("Ann", pygame.FRect(40, 25, 300, 80), 60)
    assert replayed.layers == drawn.layers != []
    assert replayed.words == drawn.words


def test_two_bars_that_cross_do_not_repaint_the_whole_screen():
    compositor = Compositor(pygame.Surface((1920, 1080)))
    scenery = Scenery(Canvas((1920, 1080), Motion()).palette)
    compositor.paint([], scenery)
    bars = [((255, 0, 0), (900, 0, 30, 1080), 255), ((0, 0, 255), (0, 500, 1920, 30), 255)]
    assert sum(area.w * area.h for area in compositor.paint(bars, scenery)) == 30 * (1080 + 1920)
    assert compositor.surface.get_at((910, 510))[:3] == (0, 0, 255)


@pytest.mark.parametrize(("game", "keys"), [("Trivia", "↵↵11↵"), ("Buzzer", "↵↵")])
def test_a_buzz_needs_no_new_lettering_until_the_frame_after_its_name(home, game, keys):
    night = Night(home).choose(game).keys("1" * (game != "Buzzer") + "↵").press(1).press(2)
    night.keys("↵" + keys)
    painter = Painter(surface := pygame.Surface(SIZE))
    painter.paint(night.frame, 0, 0)
    if game == "Buzzer":  # its first buzz shows that this game has no clock
        painter.paint(night.press(1).frame, 0, 0)
        night.keys("+↵")
    for now_s in (0, 1):
        painter.paint(waiting := night.frame, 0, now_s)
    while painter.has_rehearsals:
        painter.rehearse()
    buzzed, before = replace(night.press(2).frame, motion=False), pixels(surface)
    assert buzzed.legend != waiting.legend
    with patch("buzzbox.screen.sprites.picture", wraps=picture) as lettering:
        painter.paint(buzzed, 0, 2)
    assert lettering.call_args_list == []
    assert before != pixels(surface) != at_rest(buzzed)
    assert painter.motion.redraw_s == 2
    painter.paint(buzzed, 0, 2 + FRAME_S)
    assert pixels(surface) == at_rest(buzzed)


def test_a_sprite_that_was_faded_in_one_place_is_solid_in_the_next():
    compositor, red = Compositor(pygame.Surface(SIZE)), pygame.Surface((9, 9), pygame.SRCALPHA)
    red.fill((255, 0, 0))
    layers = [((0, 0, 0), (0, 0, *SIZE), 255), (red, (0, 0, 9, 9), 51), (red, (20, 0, 9, 9), 255)]
    compositor.paint(layers, Scenery(Canvas(SIZE, Motion()).palette))
    assert [compositor.surface.get_at((x, 4)).r for x in (4, 24)] == [pytest.approx(51, abs=1), 255]


@pytest.mark.parametrize(("diameter", "thickness"), [(192, 19), (40, 4)])
def test_a_dial_in_quarters_looks_as_it_does_whole_and_most_of_it_stays(diameter, thickness):
    def pieces_at(share):
        return sprites.arc_quarters(diameter, thickness, (255, 255, 255), share)

    for share in (step / 200 for step in range(1, 199)):
        whole, pieced = (pygame.Surface((diameter, diameter)) for _ in range(2))
        whole.blit(sprites.arc(diameter, thickness, (255, 255, 255), share))
        pieced.blits(pieces_at(share))
        assert pixels(pieced) == pixels(whole), share
    assert len({piece for piece, _ in pieces_at(0.62)} - {p for p, _ in pieces_at(0.63)}) == 1
