"""Each game played to its end with its first pack, as its own autoplay would play it."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from buzzbox.app.frames import guess_frames
from buzzbox.core.command import split_word
from buzzbox.core.timeline import SECOND
from buzzbox.screen.guesses import Guesses
from buzzbox.tools.lines import presses_in, read_actor, read_seconds
from tests.rigs import gallery
from tests.rigs.night import Night


def steps_of(game):
    """Gives the night at its first scene, and again after each step."""
    with TemporaryDirectory() as folder:
        night = Night(Path(folder)).choose(game.title).keys("1" * game.takes_packs)
        if game.on_buttons:
            night.keys("↵").press(1).keys("+" * game.in_teams).press(2)
            night.press(*range(3, min(6, game.seats[-1]) + 1) if not game.in_teams else ())
        while not (match := night.evening.games.match):
            night.keys("↵")
        for name in () if game.on_buttons else gallery.SIX:
            night.app.give(f"join {name}")
        with closing(night.evening.games):  # even for a reader that stops early
            yield night
            while not match.is_over:
                for line in game.autoplay(match.table()):
                    _say(night, match, line)
                    yield night


def guess(night, painter, must_stop=bool, as_sent=lambda frame: frame):
    """Letter all that may come next. Gives the number of spare moments that it took."""
    guesses, moments, shown = Guesses(painter), 0, night.frame
    for frame in guess_frames(night.evening):
        guesses.add(as_sent(frame), shown)
    while guesses:
        guesses.work(must_stop)
        moments += 1
        assert moments < 5000
    return moments


def _say(night, match, line):
    word, rest = split_word(line)
    if word == "wait":
        night.wait(read_seconds(rest) / SECOND)
    else:
        if word == "press":
            line = f"buzz {presses_in(rest, match.seats)[0].seat}"
        actor, command = read_actor(line, len(match.seats))
        match.command(command, night.now_us, actor)
