"""The overall table, and the end of the evening: its awards and its champion."""

from collections.abc import Callable, Iterator

from buzzbox.app.evening import Evening
from buzzbox.app.menus.evenings.base import TonightsPage
from buzzbox.app.menus.evenings.leagues import LeaguePage
from buzzbox.app.menus.menu import way_back
from buzzbox.app.page import Page
from buzzbox.core.command import Offer
from buzzbox.core.evening_scenes import AwardsScene, TableLine, TableScene
from buzzbox.core.messages import layout, tr
from buzzbox.core.scenes import ResultsScene, Standing
from buzzbox.core.table import FANFARE
from buzzbox.core.view import Brief, Note, ScreenView
from buzzbox.core.wording import in_words, ordinal
from buzzbox.evenings import overall
from buzzbox.evenings.night import Played

_MOST_ON_THE_PHONE = 10


class TablePage(TonightsPage):
    """After a game, it shows what that game gave, and who overtook whom."""

    def __init__(
        self, evening: Evening, ways_out: Callable[[], list[Offer]], after: Played | None = None
    ) -> None:
        super().__init__(evening)
        self._ways_out, self._after = ways_out, after

    def offers(self) -> list[Offer]:
        return self._ways_out()

    def view(self) -> ScreenView:
        night, after = self.night, self._after
        gains = overall.points_from(night, after) if after else {}
        before = overall.table_of(night, without=after) if after else []
        was_at = {row.person: index for index, row in enumerate(before)}
        lines = tuple(
            TableLine(row.person, row.place, f"+{gain}" if gain else "", was_at.get(row.person))
            for row in self.tonight.table
            for gain in [gains.get(row.person)]
        )
        games = len(overall.finished_games(night))
        return self.view_of(
            TableScene(tr("The evening so far"), lines, True),
            tr("After {count:,} games", one="After {count:,} game", count=games),
        )

    def brief(self) -> Brief:
        lines = tuple(
            layout("{}: {}, {}", ordinal(row.place), self.night.name(row.person), row.points)
            for row in self.tonight.table[:_MOST_ON_THE_PHONE]
        )
        return Brief(tr("The evening so far"), (Note("", "", lines),) if lines else ())


class EndingPage(TonightsPage):
    """The awards, if there are any, and then the champion."""

    def __init__(self, evening: Evening, others: list[Offer]) -> None:
        super().__init__(evening)
        self._others, self._awards = others, tuple(overall.awards_of(self.night))
        self._crowned = False
        if self._awards:
            evening.announcer.cue("round")
        else:
            self._crown()

    def offers(self) -> list[Offer]:
        if not self._crowned:
            return [
                Offer("next", tr("And the champion is…"), self._crown, key="enter"),
                *self._others,
            ]
        close = Offer("next", tr("Close the evening"), self._close, key="enter")
        if league := self.night.programme.league:

            def show() -> None:
                self.evening.navigator.go(LeaguePage(self.evening, self, league, close))

            return [Offer("next", tr("The league"), show, key="enter"), *self._others]
        return [close, *self._others]

    def likely_pages(self) -> Iterator[Page]:
        if self._crowned and (league := self.night.programme.league):
            yield LeaguePage(self.evening, self, league)

    def next_views(self) -> Iterator[tuple[ScreenView, list[Offer]]]:
        if not self._crowned:
            yield self._champion(), []

    def view(self) -> ScreenView:
        return self._champion() if self._crowned else self.view_of(AwardsScene(self._awards))

    def _champion(self) -> ScreenView:
        rows = self.tonight.table if overall.finished_games(self.night) else []
        winners = tuple(row.person for row in rows if row.place == 1)
        names = in_words([self.night.name(person) for person in winners])
        headline = (
            tr("{names} is the champion!", names=names)
            if len(winners) == 1
            else tr("{names} are the champions!", names=names)
        )
        level = [row for row in rows if row.points == rows[0].points]
        scene = ResultsScene(
            winners,
            tuple(Standing(row.person, row.place, "") for row in rows),
            reason=tr("Level on points, but with more wins") if len(level) > len(winners) else "",
            podium=True,
            headline=headline if winners else tr("Thank you for coming!"),
        )
        return self.view_of(scene)

    def brief(self) -> Brief:
        notes = (Note(award.title, award.names, (award.reason,)) for award in self._awards)
        return Brief(tr("Tonight’s awards"), tuple(notes))

    def _crown(self) -> None:
        self._crowned = self.night.finished = True
        self.tonight.save()
        self.evening.announcer.cue(FANFARE)

    def _close(self) -> None:
        self.tonight.put_aside()
        self.evening.navigator.go(self.evening.navigator.routes.main_menu())


def table_over(evening: Evening, back: Page) -> TablePage:
    go_back = way_back(evening, back)
    return TablePage(
        evening, lambda: [Offer("next", tr("Go on"), go_back.run, key="enter"), go_back]
    )
