"""Themes: their files, the host's changes, and the contrast of what is really drawn."""

import base64
import io
import random

import pygame
import pytest
from msgspec.structs import replace
from PIL import Image

from buzzbox.app.home import finish_writing
from buzzbox.appliance.backup import write_backup
from buzzbox.appliance.restore import restore_backup
from buzzbox.core.errors import Unusable
from buzzbox.screen import sprites
from buzzbox.screen.painter import Painter
from buzzbox.themes.colours import code_of, contrast, rgb
from buzzbox.themes.file import as_yaml, read_theme
from buzzbox.themes.palette import nearest_readable
from buzzbox.wire.theme import Theme
from tests.rigs import gallery
from tests.rigs.motion import THEMES, dressed
from tests.rigs.night import Night

YELLOW = "ffe000 fff6e5 fff6e5 ffc53d 5a2bb8 7a27b0 9c229c b91f7a c92b4e"


def any_theme(seed):
    rng = random.Random(seed)
    background, text, cards, highlight, *tiles = (code_of(rng.randbytes(3)) for _ in range(9))
    wanted = Theme(0, "Any", "", "", background, text, cards, highlight, tuple(tiles))
    return nearest_readable(wanted)[0]


def png(size=(60, 40)):
    Image.new("RGBA", size, "red").save(content := io.BytesIO(), "PNG")
    return base64.b64encode(content.getvalue()).decode()


def test_contrast_is_as_wcag_gives_it():
    assert contrast(rgb("000000"), rgb("ffffff")) == pytest.approx(21)
    assert contrast(rgb("767676"), rgb("ffffff")) == pytest.approx(4.54, abs=0.005)


def test_every_text_on_every_scene_has_its_contrast_in_every_theme(monkeypatch):
    """Each scene is painted without its words, whose colours are held to what lies there."""
    themes = [*THEMES.values(), *map(any_theme, range(4))]
    painters = [Painter(pygame.Surface((640, 360))) for _ in themes]
    for painter in painters:
        painter.pictures = painters[0].pictures
    inks, faults, seen = [], set(), set()

    def no_lettering(paragraph, colour):
        inks.append(colour)
        return blank

    blank = pygame.Surface((1, 1), pygame.SRCALPHA)
    monkeypatch.setattr(sprites, "lettering", no_lettering)
    for name, frame in gallery.kept_frames():
        kind = name.split("-")[0], name.split("-", 2)[2]
        if kind in seen or name.startswith("hard"):
            continue
        seen.add(kind)
        for theme, painter in zip(themes, painters, strict=True):
            surface = painter.still(shown := dressed(frame, theme), 0, 0)
            (fresh := Painter(surface)).pictures, fresh.motion.settled = painter.pictures, True
            inks.clear()
            canvas = fresh.lay_out(shown, 0, 0)
            for words, ink in zip(canvas.words, inks, strict=True):
                area = words.area
                for across in (0.15, 0.5, 0.85):
                    at = canvas.px(area.x + area.width * across), canvas.px(area.centery)
                    if contrast(ink, surface.get_at(at)[:3]) < 4.5:
                        faults.add((theme.name, name, words.text[:20], ink, surface.get_at(at)[:3]))
    assert len(seen) > 100
    assert sorted(faults) == []


def test_the_themes_really_differ_and_two_are_pale():
    assert len(THEMES) == 5
    for field in ("background", "tiles", "pattern", "wipe"):
        assert len({getattr(theme, field) for theme in THEMES.values()}) == 5
    assert contrast(rgb(THEMES["classroom"].text), rgb(THEMES["classroom"].background)) > 20


def test_colours_that_cannot_be_read_are_refused_with_the_nearest_that_can(home):
    night = Night(home)
    night.host("theme")
    refusal = night.phone("host", f"colours {YELLOW}", "host")
    assert "Text in #fff6e5 cannot be read on #ffe000; the nearest that will do is #" in refusal
    assert night.frame.theme == Theme()
    night.host("nearest")
    theme = night.frame.theme
    assert (theme.background, theme.text) == ("ffe000", refusal[-6:])
    assert 4.5 <= contrast(rgb(theme.text), rgb(theme.background)) < 4.9
    assert "no colour" in night.phone("host", "colours red; }", "host")


def test_a_theme_with_a_title_and_a_logo_is_one_file_that_another_box_can_use(home, tmp_path):
    night = Night(home).keys(".").choose("Tavern")
    night.host("title <i>The Swan</i>,#101")
    Image.new("RGB", (90, 60), "red").save(logo := tmp_path / "logo.png")
    night.evening.navigator.page.uploads()["logo"].take(logo)
    name, text = night.evening.navigator.page.download("yaml")
    assert (name, len(text) < 1500) == ("My Tavern", True)
    other = Night(tmp_path / "other").keys(".")
    (sent := tmp_path / "sent").write_text(text)
    other.evening.navigator.page.uploads()["theme"].take(sent)
    finish_writing()
    again = Night(tmp_path / "other")
    assert replace(again.frame.theme, logo="") == replace(night.frame.theme, logo="")
    assert again.sheet("guest")["brand"]["title"] == "<i>The Swan</i>,#101"
    surface = Painter(pygame.Surface((640, 360))).still(again.keys("1").frame, 0, 0)
    assert surface.get_at((45, 27))[:3] == pytest.approx((255, 0, 0), abs=5)
    write_backup(home, backup := tmp_path / "backup.zip")
    restore_backup(tmp_path / "third", backup)
    assert Night(tmp_path / "third").frame.theme.title == night.frame.theme.title


@pytest.mark.parametrize(
    "text",
    [
        "background: '#102030'\ntiles: ['#123', '#456']\npattern: grid",
        "background: #102030\ntiles: [#123, #456]\npattern: grid",
        "\ufeffBackground: 102030  # navy\r\nTILES:\r\n  - #123\r\n  - #456\r\n\r\nPattern: Grid",
    ],
)
def test_a_theme_as_people_type_it(tmp_path, text):
    (path := tmp_path / "Navy.yaml").write_text(text, "utf-8")
    tiles = ("112233", "445566") * 2 + ("112233",)
    assert read_theme(path) == Theme(name="Navy", background="102030", tiles=tiles, pattern="grid")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("background: blue", "“blue” is no colour"),
        ("background: ffffff", "the nearest that will do"),
        ("highlight: '000000'", "too dark"),
        ("wipe: spin", "“wipe” must be sweep"),
        ("backgrund: '000000'", "did you mean “background”"),
        ("format: 2\nlasers: on", "a newer Buzzbox"),
        ("logo: /etc/passwd", "its logo cannot be read"),
        (f"logo: {png()[:-30]}", "its logo cannot be read"),
        (f"logo: {png((5000, 10))}", "its logo cannot be read"),
        ("title: " + "x" * 41, "40 characters"),
        ("", "empty"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_theme_is_named_and_the_standard_one_is_used(home, text, words):
    (path := home / "themes/mine.yaml").parent.mkdir(parents=True)
    path.write_text(as_yaml(THEMES["arcade"]))
    Night(home).keys(".1")
    finish_writing()
    path.write_text(text)
    with pytest.raises(Unusable, match=words):
        read_theme(path)
    night = Night(home)
    assert night.frame.theme == Theme()
    assert "mine.yaml cannot be read" in night.evening.announcer.standing_news
    assert words in night.keys(".").scene.items[0].detail
    night.host("title Ours")
    assert path.read_text() == text
