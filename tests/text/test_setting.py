"""Text as the engine sets it, checked against Chromium's setting of the same strings."""

import html
import io
import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageFilter, ImageStat

from buzzbox.screen.canvas import Canvas
from buzzbox.screen.motion import Motion
from buzzbox.text import plain_text
from buzzbox.text.direction import NameGuard
from buzzbox.text.face import has_glyph
from buzzbox.text.fit import fit
from buzzbox.text.font_file import font_file
from buzzbox.text.markup import language_of
from buzzbox.text.paragraph import Paragraph, extent, picture
from tests.rigs.browser import chromium
from tests.rigs.gallery import CLUE
from tests.rigs.hard_texts import FORMULAS, NAMES, SENTENCES, TOWER
from tests.rigs.system import FONTS

pytestmark = pytest.mark.needs(*FONTS)
_FAMILIES = "Fira, 'Noto Sans CJK {}', 'Noto Color Emoji', 'Noto Sans Math'"
_MOST_DIFFERENCE = 0.16


def drawn(text, size=60, **more):
    """Black on white, and cut to its ink."""
    surface = picture(Paragraph(text, size, **more), (0, 0, 0))
    image = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    return cropped(Image.alpha_composite(Image.new("RGBA", image.size, "white"), image))


def cropped(image):
    image = image.convert("RGB")
    return image.crop(ImageChops.invert(image).point(lambda level: 255 * (level > 60)).getbbox())


def difference(one, other):
    """As a share of the ink, once blurred, and laid over each other as well as they will go.

    Each is cut to its own ink, and Chromium hangs an emoji three pixels lower beside Korean.
    """
    one, other = (
        ImageChops.invert(image.convert("L").resize(one.size)).filter(ImageFilter.GaussianBlur(4))
        for image in (one, other)
    )
    overlays = (ImageChops.difference(one, ImageChops.offset(other, 0, y)) for y in range(-3, 4))
    return min(ImageStat.Stat(each).sum[0] for each in overlays) / ImageStat.Stat(one).sum[0]


@pytest.mark.needs("chromium")
def test_every_script_is_shaped_and_ordered_as_chromium_does_it(tmp_path):
    (tmp_path / "fira.ttf").write_bytes(font_file(True))
    texts = SENTENCES | {f"name-{n}": name for n, name in enumerate(NAMES)}
    lines = "".join(
        f'<p id="{name}" dir="auto" lang="{language_of(text)}" style="font-family: '
        f'{_FAMILIES.format({"ja": "JP", "ko": "KR"}.get(language_of(text), "SC"))}">'
        f"{html.escape(text)}</p>"
        for name, text in texts.items()
    )
    style = "@font-face { font-family: Fira; src: url(fira.ttf); font-weight: bold }"
    style += "p { font-size: 60px; font-weight: bold; font-synthesis: none; padding: 30px }"
    page_file = tmp_path / "page.html"
    page_file.write_text(f'<meta charset="utf-8"><style>{style}</style>{lines}', "utf-8")
    differences = {}
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 2200, "height": 900})
        page.goto(page_file.as_uri())
        page.evaluate("document.fonts.ready")
        for name, text in texts.items():
            theirs = cropped(Image.open(io.BytesIO(page.locator(f"#{name}").screenshot())))
            ours = drawn(text)
            if folder := os.environ.get("SHOTS"):
                both = Image.new("RGB", (1700, 200), "white")
                both.paste(ours, (10, 10))
                both.paste(theirs, (10, 105))
                both.save(Path(folder, f"shaping-{name}.png"))
            assert ours.width == pytest.approx(theirs.width, rel=0.03), name
            differences[name] = round(difference(ours, theirs), 3)
            # The measure must be able to tell a right setting from a wrong one.
            assert difference(drawn(text[::-1]), theirs) > _MOST_DIFFERENCE, name
    print(differences)
    assert max(differences.values()) < _MOST_DIFFERENCE, differences


def test_two_chinese_names_differ_and_an_emoji_is_in_colour():
    assert difference(drawn("王小明"), drawn("李明华")) > _MOST_DIFFERENCE
    assert ImageStat.Stat(drawn("🎉").convert("HSV")).mean[1] > 40
    assert drawn("A🎉").height < 80


def test_the_hard_texts_lack_no_character_and_an_unassigned_one_is_lacking():
    assert all(map(has_glyph, "".join([*SENTENCES.values(), *NAMES])))
    assert not any(map(has_glyph, "\u0379\U000f1234"))


def test_line_breaks_are_kept():
    assert extent(Paragraph("x + y = 3\r\nx − y = 1\n", 40, width=2000)).lines == 2


@pytest.mark.parametrize("text", ["<b>a</b>", "&amp; & <", "Peggy’s 1,200"])
def test_markup_stays_text_and_a_plain_line_lies_where_pango_would_put_it(text):
    by_sdl, by_pango = (extent(Paragraph(text + end, 60)).ink for end in ("", "\u200b"))
    assert tuple(by_pango) == pytest.approx(tuple(by_sdl), abs=3)


@pytest.mark.parametrize("align", ["left", "centre", "right"])
@pytest.mark.parametrize(
    "text", [CLUE, "Well-known north-easterly and/or -5 wind\n\nÇa va, toi ?", "Unbreakableword"]
)
def test_plain_text_is_wrapped_as_pango_would_wrap_it(text, align):
    more = {"width": 1500 if text == CLUE else 400, "align": align}
    by_sdl, by_pango = (extent(Paragraph(text + end, 60, **more)) for end in ("", "\u200b"))
    assert by_sdl.block
    assert not by_pango.block
    assert by_sdl.lines == by_pango.lines
    assert (by_sdl.ink.top, by_sdl.ink.bottom) == pytest.approx(
        (by_pango.ink.top, by_pango.ink.bottom), abs=3
    )
    ours, theirs = drawn(text, **more), drawn(text + "\u200b", **more)
    assert ours.width == pytest.approx(theirs.width, rel=0.02)
    assert difference(ours, theirs) < 2 * _MOST_DIFFERENCE


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.text("Wil", min_size=1, max_size=9), min_size=1), st.integers(20, 600))
def test_each_line_of_plain_text_takes_all_the_words_that_fit_and_no_more(words, width):
    lines = plain_text.wrapped(" ".join(words), 30, False, width)
    assert " ".join(lines).split(" ") == words
    for line in lines:
        assert " " not in line or plain_text.length(line, 30, False) <= width
    for line, following in pairwise(lines):
        assert plain_text.length(f"{line} {following.split()[0]}", 30, False) > width


def test_a_line_may_end_inside_a_compound_but_not_inside_a_number_or_before_french_punctuation():
    def lines(text):
        return [run[0] for run in extent(Paragraph(text, 60, width=10)).block.runs]

    assert lines("north-east and/or") == ["north-", "east", "and/", "or"]
    assert lines("-5 3/4 1914–18 toi ?") == ["-5", "3/4", "1914–18", "toi\u00a0?"]


def test_a_spaced_label_is_as_pango_would_set_it():
    ours, theirs = (drawn("HAS THE FLOOR, AVA" + end, spaced=True) for end in ("", "\u200b"))
    assert ours.width == pytest.approx(theirs.width, rel=0.02)
    assert difference(ours, theirs) < _MOST_DIFFERENCE


@settings(max_examples=300)
@given(
    st.text(st.characters(max_codepoint=0x17E).filter(plain_text.is_plain) | st.just(" ")),
    st.integers(8, 200),
    st.booleans(),
    st.booleans(),
)
def test_plain_text_has_no_ink_outside_what_is_measured(text, size, bold, spaced):
    paragraph = Paragraph(text, size, bold, 0 if spaced else 6 * size, spaced=spaced)
    if block := extent(paragraph).block:
        roomy = block._replace(ink=block.ink.inflate(2 * size, 2 * size))
        ink = plain_text.block_picture(roomy, size, bold, (0, 0, 0)).get_bounding_rect(64)
        assert not ink or block.ink.contains(ink.move(roomy.ink.topleft))


def test_a_face_that_has_had_another_size_draws_as_a_fresh_one():
    for size in range(20, 90):
        line, ink = plain_text.plain_line("Wavy fjord, 1,200", size, True)
        fresh = plain_text.open_font(size, True).render("Wavy fjord, 1,200", True, (0, 0, 0))
        fresh = fresh.subsurface(fresh.get_bounding_rect())
        assert ink.size == fresh.size
        assert pygame.image.tobytes(line, "RGBA") == pygame.image.tobytes(fresh, "RGBA")


def test_thai_is_wrapped_between_its_words_and_chinese_between_its_characters():
    words = "ภาษา", "ไทย", "ง่าย"
    room = drawn("".join(words[:2])).width + 30
    wrapped, by_hand = drawn("".join(words), width=room), drawn("ภาษาไทย\nง่าย")
    assert wrapped.tobytes() == by_hand.tobytes()
    assert drawn("一二三四五。", width=330).tobytes() == drawn("一二三四\n五。").tobytes()


@pytest.mark.parametrize("name", ["محمد", "\u202eAnn", "Ann\u2069\u202e", r"\(x\)"])
def test_a_name_leaves_the_words_around_it_alone(name):
    line = drawn(NameGuard([name])(f"{name} 12 points won"))
    tail = drawn("12 points won")
    end = cropped(line.crop((line.width - tail.width - 2, 0, line.width, line.height)))
    assert difference(tail, end) < 0.05
    assert not extent(Paragraph(NameGuard([name])(name), 40)).formulas


@settings(max_examples=60)
@given(
    st.lists(
        st.sampled_from([*SENTENCES.values(), *NAMES, *FORMULAS, TOWER]) | st.text(), max_size=3
    ),
    st.integers(200, 1500),
    st.integers(60, 400),
)
def test_text_never_leaves_its_tile(texts, width, height):
    canvas, tile = Canvas((1920, 1080), Motion()), pygame.FRect(100, 100, width, height)
    canvas.fitted(" ".join(texts), tile, 80)
    canvas.one_line(" ".join(texts)[:24], tile, 80)
    assert all(tile.contains(place) for _, place, _ in canvas.layers)


def test_a_program_can_still_ask_for_the_lines():
    fitted = fit("one two three four five six", 300, 400, 50)
    assert (fitted.size, fitted.lines) == (50, ("one two", "three four", "five six"))


def test_pack_check_names_a_character_that_no_font_has_and_its_cure(tmp_path):
    (sheet := tmp_path / "quiz.csv").write_text("category,clue,answer\nA,王 ⇌ محمد 🎉,b\n", "utf-8")
    bare = os.environ | {"BUZZBOX_FONTS": "", "CACHE_DIRECTORY": str(tmp_path / "cache")}
    command = [sys.executable, "-m", "buzzbox", "pack", "check", sheet]
    said = subprocess.check_output(command, env=bare, text=True)
    assert "quiz.csv:2: warning: no font here has 王 (U+738B) 🎉 (U+1F389);" in said
    assert "sudo apt install fonts-noto-cjk fonts-noto-color-emoji" in said
    assert subprocess.check_output(command, text=True).endswith(": fine\n")


def test_the_font_cache_is_built_ahead_and_a_start_then_writes_nothing(tmp_path):
    def files_after_a_start():
        settings = os.environ | {"CACHE_DIRECTORY": str(tmp_path)}
        subprocess.run([sys.executable, "-m", "buzzbox.text"], env=settings, check=True)
        return {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*") if path.is_file()}

    first = files_after_a_start()
    assert any("cache" in path.name for path in first)
    assert files_after_a_start() == first
