"""The television's moving parts, frame by frame, in any theme.

`python -m tests.rigs.motion DIR` saves a sheet for each theme, with a strip of frames from each.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from msgspec.structs import replace
from PIL import Image

import buzzbox_assets
from buzzbox.app.home import finish_writing
from buzzbox.core.messages import translated
from buzzbox.games import GAMES
from buzzbox.languages import language_for
from buzzbox.screen.painter import Painter
from buzzbox.themes.file import read_theme
from buzzbox.wire.screen import Delivery
from tests.rigs import gallery
from tests.rigs.night import Night

THEMES = {
    path.stem: read_theme(path)
    for path in sorted(Path(buzzbox_assets.__file__).with_name("themes").glob("*.yaml"))
}
FRAME_S = 1 / 60


def dressed(frame, theme):
    """The host's own title and logo stay."""
    return replace(frame, theme=replace(theme, title=frame.theme.title, logo=frame.theme.logo))


def in_language(frame, tag):
    return translated(replace(frame, language=tag), language_for(tag))


def changes():
    """Each is a name, the frame before, the frame after, and the cues that came with it."""

    def step(name, night, move):
        before = night.frame
        night.evening.announcer.take_cues()
        move()
        return name, before, night.frame, night.evening.announcer.take_cues()

    for game in GAMES.values():
        with TemporaryDirectory() as folder:
            night = Night(Path(folder)).choose(game.title).keys("1" * game.takes_packs)
            if game.on_buttons:
                night.keys("↵").press(1).keys("+" * game.in_teams).press(2)
            yield step(f"opening-{game.name}", night, lambda night=night: night.keys("↵"))
            if game.name == "trivia":
                for name, keys in {"categories": "↵", "board": "↵", "clue": "33"}.items():
                    yield step(name, night, lambda keys=keys, night=night: night.keys(keys))
                night.app.give("skip"), night.keys("↵↵↵")
                yield step("scores", night, lambda night=night: night.app.give("score 1 4200"))
                yield step("win", night, lambda night=night: night.app.give("finish"))
            night.evening.games.close()
    with TemporaryDirectory() as folder:
        night, before = Night(Path(folder), 16), None
        for name, _ in gallery.evening_night(night, gallery.SIX):
            if name in ("teams", "table", "awards", "champion"):
                yield name, before, night.frame, night.evening.announcer.take_cues()
            before = night.frame
        finish_writing()


def film(painter, before, after, cues, start_s=0, longest_s=8):
    """Paints each frame of the change, and yields its time."""
    painter.still(before, 0, start_s)
    painter.take(Delivery(after, cues, hurried=True), start_s := start_s + 2)
    for index in range(round(longest_s / FRAME_S)):
        painter.paint(after, index * FRAME_S, start_s + index * FRAME_S)
        yield index * FRAME_S
        if painter.motion.redraw_s is None:
            return


def picture_of(surface):
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


if __name__ == "__main__":
    width, height, columns, every = 320, 180, 7, list(changes())
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    for theme_name, theme in THEMES.items():
        sheet = Image.new("RGB", (columns * (width + 4), len(every) * (height + 4)), "grey")
        for row, (_, before, after, cues) in enumerate(every):
            painter = Painter(surface := pygame.Surface((width * 2, height * 2)))
            frames = film(painter, dressed(before, theme), dressed(after, theme), cues)
            shots = [picture_of(surface).reduce(2) for _ in frames]
            for column in range(columns):
                shot = shots[round(((column + 1) / columns) ** 1.8 * (len(shots) - 1))]
                sheet.paste(shot, (column * (width + 4), row * (height + 4)))
        sheet.save(Path(sys.argv[1], f"{theme_name}.png"))
