"""Every scene, in every language and in one that is 40% longer than English."""

import re
from itertools import combinations

import pygame

from buzzbox.languages import LANGUAGES, language_for
from buzzbox.screen.painter import Painter
from buzzbox.screen.theme import seat_colour
from scripts import messages
from tests.rigs import gallery
from tests.rigs.motion import in_language
from tests.rigs.night import Night

PSEUDO = "en-XA"


def test_the_pseudo_language_is_two_fifths_longer():
    texts = {use.text for use in messages.uses() if "{" not in use.text}
    stretched = (language_for(PSEUDO).look_up(text, "", "", None) for text in texts)
    assert sum(map(len, stretched)) / sum(map(len, texts)) >= 1.4


def test_nothing_overflows_in_any_language_and_no_english_is_left():
    pieces = (re.split(r"\{[^}]*\}", use.text) for use in messages.uses())
    english = {
        words for each in pieces for piece in each if " " in (words := piece.strip().lower())
    }
    # The gallery gives these to the box as if a check or a pack had said them.
    english -= {"button box", "usb buttons", "no idea", "billable hours", "the word"}
    painters = {tag: Painter(pygame.Surface((1280, 720))) for tag in (PSEUDO, *list(LANGUAGES)[1:])}
    faults = {}
    for painter in painters.values():
        painter.pictures = painters[PSEUDO].pictures
    for name, frame in gallery.kept_frames():
        for tag, painter in painters.items():
            canvas = gallery.settled(painter, in_language(frame, tag))
            for words in canvas.words:
                if not canvas.safe.inflate(4, 4).contains(words.area):
                    faults[tag, "outside", words.text] = name
                if tag == PSEUDO and english & set(re.split(r"\s*[·:]\s*", words.text.lower())):
                    faults[tag, "in English", words.text] = name
            for one, other in combinations(canvas.words, 2):
                if one.area.inflate(-2, -2).colliderect(other.area):
                    faults[tag, one.text, other.text] = name
    assert faults == {}


def test_arabic_mirrors_the_layout_but_not_what_is_in_it(home):
    frame = Night(home).start().frame
    painter = Painter(pygame.Surface((1280, 720)))

    def place_of_the_first_seat(tag):
        canvas = gallery.settled(painter, in_language(frame, tag))
        colour = canvas.fill(seat_colour(1))
        return next(place for source, place, _ in canvas.layers if colour in (source, _ink(source)))

    (x, y, width, height), mirrored = map(place_of_the_first_seat, ("en", "ar"))
    assert x < 400
    assert mirrored == (1280 - x - width, y, width, height)


def _ink(sprite):
    return isinstance(sprite, pygame.Surface) and tuple(sprite.get_at(sprite.get_rect().center))[:3]


def test_a_join_code_reads_from_the_left_in_arabic_too(home):
    night = Night(home)
    night.evening.phones.address = "192.0.2.7:8080"
    night.host("cards; pack-1; next; start")
    painter, code = Painter(pygame.Surface((1280, 720))), night.frame.view.code
    tiles = [
        w
        for w in gallery.settled(painter, in_language(night.frame, "ar")).words
        if len(w.text) == 1 and w.size > 60
    ]
    # Places are those before the mirroring.
    assert "".join(w.text for w in sorted(tiles, key=lambda w: -w.area.x)) == code
