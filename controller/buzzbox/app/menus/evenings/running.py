"""Running an evening: the page for each part, and the way from one to the next."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from msgspec.structs import replace as replace_fields

from buzzbox.app.evening import Evening
from buzzbox.app.menus.evenings.base import TonightsPage
from buzzbox.app.menus.evenings.parts import fault_of, label_of, summary_of
from buzzbox.app.menus.evenings.people import PeoplePage
from buzzbox.app.menus.evenings.tables import EndingPage, TablePage, table_over
from buzzbox.app.menus.menu import listed_on_phones
from buzzbox.app.menus.seating import RulesPage
from buzzbox.app.page import Page
from buzzbox.core.command import Offer, Pick
from buzzbox.core.errors import Refused
from buzzbox.core.evening_scenes import BreakScene, LineUpScene, SlideScene, Team
from buzzbox.core.messages import listed, reworded, sentences, tr
from buzzbox.core.names import why_taken
from buzzbox.core.scenes import Media
from buzzbox.core.seats import Seat, ask_name
from buzzbox.core.timeline import SECOND
from buzzbox.core.view import Brief, Countdown, Note, ScreenView
from buzzbox.core.wording import in_words
from buzzbox.evenings import checking, line_up
from buzzbox.evenings.night import Played
from buzzbox.evenings.programme import LONGEST_BREAK, Part
from buzzbox.registry import GAMES

_MINUTE_US = 60 * SECOND


def current_page(evening: Evening) -> Page:
    """For the part that is up. If that is a game that has begun, it is opened."""
    tonight = evening.tonight
    tonight.close_game()
    night, part = tonight.night, tonight.part
    if not night.has_begun:
        return _Gathering(evening, [])
    if part is None:
        return EndingPage(evening, [_go_back(evening), _menu(evening)])
    if part.kind != "game":
        return _PAGES[part.kind](evening, part)
    if (played := night.game_at(night.at)) and (page := reopen(evening, played)):
        return page
    if played and played.places is not None:  # its save has gone, but its result stands
        return _table_after(evening, played)
    return _LineUp(evening, part)


def reopen(evening: Evening, played: Played) -> Page | None:
    """None if its save is not there."""
    evening.tonight.close_game()
    if (path := evening.tonight.save_of(played)) is None:
        return None
    if damage := evening.games.resume(path):
        evening.announcer.tell(damage)
    evening.tonight.game_reopened()
    if (match := evening.games.match) and match.is_over:
        match.command("resume", evening.now_us)
        return evening.navigator.routes.game()
    return evening.navigator.routes.pause_menu()


def after_game(evening: Evening) -> Page:
    played = evening.tonight.open_game
    evening.tonight.close_game()
    assert played
    return _table_after(evening, played)


def go_to(evening: Evening, part: int) -> None:
    night = evening.tonight.night
    evening.tonight.close_game()
    night.at, night.has_begun = part, True
    evening.tonight.save()
    show_current(evening)


def show_current(evening: Evening) -> None:
    # If its save cannot be opened, the host is left where the part can be skipped.
    evening.tonight.close_game()
    evening.navigator.go(evening.navigator.routes.tonight_menu(None))
    evening.navigator.go(current_page(evening))


def _table_after(evening: Evening, played: Played) -> Page:
    if played.part != evening.tonight.night.at:  # it was opened again, to be mended
        back = Offer("next", tr("Back to the evening"), partial(show_current, evening), key="enter")
        return TablePage(evening, lambda: [back])
    evening.announcer.cue("round")
    return _TableAfterGame(evening, played)


def table_to_come(evening: Evening) -> Page:
    """For a guess, while the game is still open."""
    assert evening.tonight.open_game
    return _TableAfterGame(evening, evening.tonight.open_game)


def _page_to_come(evening: Evening) -> Iterator[Page]:
    """For a guess at the next part, if there is one."""
    night = evening.tonight.night
    for part in night.programme.parts[night.at + 1 :][:1]:
        yield _PAGES[part.kind](evening, part)


def _next_in_words(evening: Evening) -> str:
    night = evening.tonight.night
    following = night.programme.parts[night.at + 1 :]
    return label_of(following[0]) if following else tr("The finale")


def _go_on(evening: Evening) -> Offer:
    go = partial(go_to, evening, evening.tonight.night.at + 1)
    return Offer(
        "next",
        reworded(tr("Next: {part}", part=_next_in_words(evening)), lambda words: words[:48]),
        go,
        key="enter",
    )


def _go_back(evening: Evening) -> Offer:
    at = evening.tonight.night.at
    first = "" if at else tr("This is the first part")
    return Offer("go-back", tr("Back"), partial(go_to, evening, at - 1), key="/", blocked=first)


def _menu(evening: Evening) -> Offer:
    navigator = evening.navigator

    def show() -> None:
        navigator.go(navigator.routes.tonight_menu(navigator.page))

    return Offer("tonight", tr("The evening"), show, key="*")


class _TableAfterGame(TablePage):
    def __init__(self, evening: Evening, played: Played) -> None:
        show = partial(show_current, evening)
        results = Offer("go-back", tr("Back to the results"), show, key="/")
        super().__init__(evening, lambda: [_go_on(evening), results, _menu(evening)], played)

    def likely_pages(self) -> Iterator[Page]:
        yield from _page_to_come(self.evening)


class _Gathering(PeoplePage):
    def _faults(self) -> list[str]:
        parts, people = self.night.programme.parts, len(self.night.present)
        faults = (fault_of(self.evening, part, people) for part in parts)
        return list(dict.fromkeys(filter(None, faults)))

    def ways_out(self) -> list[Offer]:
        nobody = "" if self.night.present else tr("Nobody has joined yet")
        faults = self._faults()
        doubt = tr("{faults}. Start all the same?", faults=sentences(faults[:2])) if faults else ""
        begin = partial(go_to, self.evening, 0)
        return [
            Offer("next", tr("Everyone is in"), begin, key="enter", blocked=nobody, confirm=doubt),
            _menu(self.evening),
        ]

    def brief(self) -> Brief:
        brief, faults = super().brief(), self._faults() if self.night.present else []
        return Brief(
            brief.status, (*brief.notes, *(Note(tr("Before you start"), f) for f in faults))
        )


class _PartPage(TonightsPage):
    def __init__(self, evening: Evening, part: Part) -> None:
        super().__init__(evening)
        self.part = part

    def own_offers(self) -> list[Offer]:
        return [_go_on(self.evening)]

    def offers(self) -> list[Offer]:
        evening = self.evening
        table = partial(evening.navigator.go, table_over(evening, self))
        return [
            *self.claim_offers(),
            *self.own_offers(),
            Offer("table", tr("The table"), table, key="0"),
            _go_back(evening),
            _menu(evening),
        ]

    def all_offers(self) -> list[Offer]:
        names = "approve-phone", "refuse-phone", "longer", "shorter", "draw", "move", "rename"
        return listed_on_phones(self.offers(), *names)

    def likely_pages(self) -> Iterator[Page]:
        yield from _page_to_come(self.evening)
        yield table_over(self.evening, self)
        yield self.evening.navigator.routes.tonight_menu(self)

    def brief(self) -> Brief:
        return Brief(label_of(self.part), (Note("", self.part.text),) if self.part.text else ())

    def place(self) -> str:
        return tr(
            "Part {at} of {total}", at=self.night.at + 1, total=len(self.night.programme.parts)
        )


class _Slide(_PartPage):
    @property
    def picture_path(self) -> str:
        return str(self.tonight.store.pictures / self.part.picture) if self.part.picture else ""

    def view(self) -> ScreenView:
        part = self.part
        scene = SlideScene(part.title, part.text, Media("picture", 0) if part.picture else None)
        return self.view_of(scene, self.place())


class _Break(_PartPage):
    def __init__(self, evening: Evening, part: Part) -> None:
        super().__init__(evening, part)
        self._ends_us = evening.now_us + part.minutes * _MINUTE_US

    def own_offers(self) -> list[Offer]:
        return [
            *super().own_offers(),
            Offer("longer", tr("A minute more"), partial(self._stretch, _MINUTE_US), key="+"),
            Offer("shorter", tr("A minute less"), partial(self._stretch, -_MINUTE_US), key="-"),
        ]

    @property
    def break_clock(self) -> Countdown:
        left_us = max(0, self._ends_us - self.evening.now_us)
        return Countdown(max(left_us, self.part.minutes * _MINUTE_US), left_us, running=True)

    def view(self) -> ScreenView:
        text = self.part.text or tr("Coming up: {part}", part=_next_in_words(self.evening))
        view = self.view_of(BreakScene(label_of(self.part), text), self.place())
        return replace_fields(view, period=self.break_clock)

    def _stretch(self, by_us: int) -> None:
        now_us = self.evening.now_us
        self._ends_us = min(max(self._ends_us, now_us) + by_us, now_us + LONGEST_BREAK * _MINUTE_US)


class _LineUp(_PartPage):
    @property
    def game_package(self) -> str:
        return GAMES[self.part.game].package if self.part.game in GAMES else ""

    def _fault(self) -> str:
        return fault_of(self.evening, self.part, len(self.night.present))

    def own_offers(self) -> list[Offer]:
        night, part = self.night, self.part
        skip = replace(_go_on(self.evening), name="skip", label=tr("Skip it"), key=".")
        offers = [
            Offer("next", tr("Play it"), self._show_rules, key="enter", blocked=self._fault()),
            replace(skip, confirm=tr("Skip {part}?", part=label_of(part))),
        ]
        if part.teams:
            team = Pick(
                tr("Team"), {number: each.name for number, each in enumerate(night.teams, 1)}
            )
            who = self.guests.ask_who(night.present, lambda name: tr("{name} has left", name=name))
            new_name = team, lambda number: ask_name(night.teams[number - 1].name)
            offers += [
                Offer("draw", tr("Draw lots"), self._draw, key="+"),
                Offer("move", tr("Move somebody"), self._move, [who, team], key="-"),
                Offer("rename", tr("Rename a team"), self._rename, new_name),
            ]
        return offers

    def view(self) -> ScreenView:
        night, part = self.night, self.part
        teams = (Team(each.name, tuple(map(night.name, each.people))) for each in night.teams)
        scene = LineUpScene(
            label_of(part),
            summary_of(part),
            tuple(teams) if part.teams else (),
            () if part.teams else tuple(map(night.name, night.present)),
            self._fault() or self._advice(),
        )
        return self.view_of(scene, self.place())

    def brief(self) -> Brief:
        night = self.night
        notes = [Note("", words) for words in [self._fault() or self._advice()] if words]
        for team in night.teams if self.part.teams else ():
            notes.append(Note(team.name, "", (listed(map(night.name, team.people)),)))
        return Brief(tr("Next: {part}", part=label_of(self.part)), tuple(notes))

    def _advice(self) -> str:
        game, night = GAMES[self.part.game], self.night
        connected = self.evening.venue.buttons()
        people = [night.people[number - 1] for number in night.present]
        if game.on_buttons:
            without = [each.name for each in people if not line_up.buzzer_of(each, connected)]
            return tr("No button or phone yet: {names}", names=in_words(without)) if without else ""
        without = [each.name for each in people if not (each.phone or self.part.teams)]
        return tr("No phone yet: {names}", names=in_words(without)) if without else ""

    def _draw(self) -> None:
        line_up.deal(self.night, self.part.teams, by_lot=True, say=self.evening.say)
        self.tonight.save()
        self.evening.announcer.cue("draw")

    def _move(self, person: int, team: int) -> None:
        if [person] in (each.people for each in self.night.teams):
            raise Refused(tr("That would leave a team with nobody; move somebody into it first"))
        line_up.move(self.night, person, team)
        self.tonight.save()

    def _rename(self, number: int, name: str) -> None:
        others = (team.name for n, team in enumerate(self.night.teams, 1) if n != number)
        if reason := why_taken(name, others):
            raise Refused(reason)
        self.night.teams[number - 1].name = name
        self.tonight.save()

    def _show_rules(self) -> None:
        plan = self.evening.games.plan
        plan.forget_players()
        plan.choose(
            checking.open_part(self.part, self.evening.venue.home.packs), self.part.settings
        )
        self.evening.navigator.go(_Rules(self.evening, self))


_PAGES: dict[str, type[_PartPage]] = {"slide": _Slide, "break": _Break, "game": _LineUp}


class _Rules(RulesPage):
    def first_seats(self) -> list[Seat]:
        tonight, connected = self.evening.tonight, self.evening.venue.buttons()
        if not tonight.part or fault_of(self.evening, tonight.part, len(tonight.night.present)):
            return []
        return line_up.seats_for(tonight.night, tonight.part, self._game, connected)[0]

    def start_label(self) -> str:
        return tr("Start the game")

    def start_game(self) -> None:
        tonight = self.evening.tonight
        assert tonight.part
        if fault := fault_of(self.evening, tonight.part, len(tonight.night.present)):
            raise Refused(fault)
        tonight.start_game(self.evening.now_us)
