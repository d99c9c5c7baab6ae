"""Which page the host is on, and the named routes between pages.

A page imports the pages that lie below it, and opens those itself. Any other is reached by a route,
so no two pages import each other.
"""

from collections.abc import Callable
from dataclasses import dataclass

from buzzbox.app.changes import Changes
from buzzbox.app.page import Page


@dataclass(frozen=True)
class Routes:
    main_menu: Callable[[], Page]
    game: Callable[[], Page]
    pause_menu: Callable[[], Page]
    players_menu: Callable[[], Page]
    tonight_menu: Callable[[Page | None], Page]  # given the page to go back to
    after_game: Callable[[], Page]  # in an evening of games
    table_to_come: Callable[[], Page]  # a guess at that, which leaves the game open


class Navigator:
    page: Page

    def __init__(self, routes: Routes, changes: Changes) -> None:
        self.routes, self._changes = routes, changes
        self.moves = 0  # the host's commands and the jobs that have ended, which make a tap stale

    def go(self, page: Page) -> None:
        self.page = page
        self._changes.mark()
