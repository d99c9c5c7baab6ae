import re
from itertools import combinations

import pygame
import pytest

from buzzbox.screen.painter import Painter
from tests.rigs import gallery

_WITH_PAGES = (
    "quiz-(16-results|300-.*(standings|results))|evening-(16-champion|300-(table|champion|league))"
)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (1024, 768), (3840, 2160)], ids=str)
def test_no_text_leaves_the_margin_or_meets_other_text(size):
    painter = Painter(pygame.Surface(size))
    for name, frame in gallery.kept_frames():
        canvas = gallery.settled(painter, frame)
        for words in canvas.words:
            assert canvas.safe.inflate(4, 4).contains(words.area), (name, words.text)
        for one, other in combinations(canvas.words, 2):
            assert not one.area.inflate(-2, -2).colliderect(other.area), (
                name,
                one.text,
                other.text,
            )


def test_the_longest_real_texts_are_whole_and_readable_at_720p_with_16_seats():
    assert (len(gallery.CLUE), len(gallery.CATEGORY)) == (376, 49)
    painter = Painter(pygame.Surface((1280, 720)))
    checks = {"board": (gallery.CATEGORY, 2.6), "hint": (gallery.CLUE, 4.2)}
    checks |= {"answer": checks["hint"], "floor": checks["hint"]}
    for name, frame in gallery.kept_frames():
        if check := checks.pop(name.removeprefix("trivia-16-"), None):
            text, least_percent = check
            words = gallery.settled(painter, frame).words
            sizes = [drawn.size for drawn in words if drawn.text == text]
            assert min(sizes) >= int(least_percent * 10.8), name
            drawn = "".join(line.text for line in words).replace(" ", "")
            assert all(seat.replace(" ", "") in drawn for seat in gallery.LONG_NAMES)
    assert not checks


def test_painting_only_what_changed_gives_the_same_picture_and_all_motion_ends():
    moving, now_s = Painter(surface := pygame.Surface((640, 360))), 0
    for name, frame in gallery.kept_frames():
        for step_s in (0, 0.1, 0.1, 0.2, 600):  # the last is longer than any clock
            moving.pictures.wait_for(frame)
            now_s += step_s
            moving.paint(frame, 600 if step_s == 600 else 0, now_s)
        turns_its_pages = re.fullmatch(_WITH_PAGES, name)
        goes_on = bool(turns_its_pages) or name.endswith("-break")  # its clock has two hours
        assert (moving.motion.redraw_s is not None) == goes_on, name
        before = pygame.image.tobytes(surface, "RGB")
        moving.retarget(surface)
        moving.paint(frame, 600, now_s)
        assert pygame.image.tobytes(surface, "RGB") == before, name


def test_a_long_table_starts_at_its_first_page_after_another():
    frames, painter = dict(gallery.kept_frames()), Painter(pygame.Surface((640, 360)))

    def page_of(name, now_s):
        words = painter.lay_out(frames[name], 0, now_s).words
        return next(word.text for word in words if word.text.startswith("Page "))

    painter.lay_out(frames["evening-300-champion"], 0, 0)
    painter.lay_out(frames["evening-300-champion"], 0, 10)
    assert page_of("evening-300-champion", 20).startswith("Page 3 ")
    assert page_of("evening-300-league", 21).startswith("Page 1 ")
