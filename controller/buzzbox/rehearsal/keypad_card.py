"""Cards for the host's table: what each key does, found by playing every game through."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from buzzbox.core.command import HOST
from buzzbox.core.game import AnyGame
from buzzbox.core.match import Match
from buzzbox.core.seats import seats_named
from buzzbox.core.table import OVER
from buzzbox.daemon.evening import Evening, Plan, Venue
from buzzbox.daemon.home import Home
from buzzbox.daemon.pages.paused import PauseMenu, PlayersMenu
from buzzbox.daemon.pages.playing import GamePage
from buzzbox.games import GAMES
from buzzbox.packs.key_cards import KeyCard, key_cards_pdf
from buzzbox.packs.shelf import first_pack
from buzzbox.rehearsal.script import Script

_ORDER = ("digits", "enter", "+", "-", ".")
_NAMES = "the team", "the other team"  # a label may name one


def keypad_pdf(paper: str) -> bytes:
    return key_cards_pdf(list(map(_card, GAMES.values())), paper)


def _card(game: AnyGame) -> KeyCard:
    with TemporaryDirectory() as folder:
        evening = Evening(Venue(Home(Path(folder)), tuple, seed=1), 0)
        evening.plan = Plan(first_pack(game), {}, seats_named(_NAMES))
        page = GamePage(evening, evening.start_game())
        menus = list(_menu_keys(page))
        keys = _keys_in_play(page.match)
        evening.close_game()
    return KeyCard(game.title, [*keys, ("/", "Undo; in a menu, back"), ("*", "Pause")], menus)


def _keys_in_play(match: Match) -> list[tuple[str, str]]:
    script, jobs = Script(match), {key: dict[str, None]() for key in _ORDER}
    while (table := match.table()).state.phase != OVER:
        for offer in match.game.offers(table, HOST):
            if offer.key:
                jobs[offer.key][offer.label.split(",")[0].replace(*_NAMES[::-1])] = None
        for line in match.game.autoplay(table):
            script.say(line)
    return [(key, " · ".join(labels)) for key, labels in jobs.items() if labels]


def _menu_keys(page: GamePage) -> Iterator[tuple[str, str]]:
    """The game's own commands are left out, since their numbers change with the phase."""
    for offer in PauseMenu(page).offers():
        if offer.name == "players":
            inner = (item for item in PlayersMenu(page).offers() if item.listed)
            yield from ((f"{offer.key} {item.key}", item.label) for item in inner)
        elif offer.listed and offer.menu != "game":
            yield offer.key, offer.label
