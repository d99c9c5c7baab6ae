"""Every message to or from a browser passes through here.

It keeps each browser's sheet fresh and carries out its commands. It sends nothing by itself: the
daemon asks for one message at a time, so that a press never waits behind twenty sheets.
"""

import hashlib
import logging
import secrets
from collections import Counter, deque

import msgspec
from msgspec.structs import asdict, replace

from buzzbox.app.evening import Evening
from buzzbox.app.inputs import InputRouter
from buzzbox.app.phones.host_page import HostPage
from buzzbox.app.phones.player_page import COMMON_FIELDS, PlayerPage
from buzzbox.core.errors import Mendable, Refused, WrongGuess
from buzzbox.core.game import CROWD
from buzzbox.core.messages import said, tr, translated
from buzzbox.core.seats import phone_button
from buzzbox.core.view import Brief
from buzzbox.languages import READER, for_reader, language_for
from buzzbox.wire.phones import Attendance, Client, Common, Outcome, PhoneRequest, Sheet, Show
from buzzbox.wire.theme import Theme

log = logging.getLogger(__name__)

_NOT_SAVED = tr("The box has it, but its disk is not saving just now")


class PhoneGateway:
    def __init__(self, evening: Evening, inputs: InputRouter) -> None:
        self._evening, self._inputs = evening, inputs
        self._host_page = HostPage(evening, inputs)
        self._pages: dict[str, HostPage | PlayerPage] = {
            "host": self._host_page,
            "play": PlayerPage(evening),
        }
        self._salt = secrets.token_bytes()
        self._shown: dict[Client, tuple[bytes, bytes]] = {}  # its own part, and the common one
        self._common = b""  # as last sent to the web server
        self._commons: dict[str, tuple[tuple[object, ...], bytes]] = {}  # by language
        # Each waits for that many steps.
        self._unsaved: deque[tuple[int, Client, Outcome]] = deque()
        self._waiting: Counter[Client] = Counter()  # for the disk
        self._stale: dict[Client, None] = {}  # in the order in which they fell behind
        # A sender's sheet goes before its outcome.
        self._urgent: deque[Client | Outcome | Show] = deque()
        self._first: dict[Client, None] = {}
        self._is_a_race = False
        self._theme: Theme | None = Theme()  # as the web server has it
        self.screen_is_watched = False

    @property
    def can_wait(self) -> bool:
        """The buttons are live, and the next sheet is for one of a crowd that only looks on."""
        return self._is_a_race and not self._urgent and next(iter(self._stale)) not in self._first

    @property
    def has_messages(self) -> bool:
        return bool(self._urgent or self._stale)

    def new_theme(self) -> Theme | None:
        """For the web server, which must have it before any sheet that names it."""
        before, self._theme = self._theme, self._evening.themes.shown
        return None if before is self._theme else self._theme

    def next_message(self) -> Show | Common | Outcome | None:
        """None if the next sheet turns out to be what its browser has already."""
        due = self._urgent.popleft() if self._urgent else next(iter(self._stale))
        if not isinstance(due, Client):
            return due
        self._stale.pop(due, None)
        # A sheet that showed an answer before it was saved would be as good as a reply.
        if due not in self._shown or self._waiting[due]:
            return None
        sent_before, (own, common) = self._common, self._sheet(due)
        if (own, common) == self._shown[due]:
            show = None
        else:
            self._shown[due], show = (own, common), Show(due, msgspec.Raw(own), bool(common))
        if self._common == sent_before:
            return show
        self._urgent.extendleft(filter(None, [show]))
        return Common(msgspec.Raw(self._common))

    def refresh(self, warnings: tuple[str, ...] = (), players_too: bool = True) -> None:
        self._host_page.warnings = warnings
        buttons = self._evening.navigator.page.buttons
        hosts = [client for client in self._shown if client.role == "host"]
        # The common part is sent again whenever the language changes from one sheet to the next.
        players = sorted(self._shown, key=lambda client: client.language) if players_too else []
        # In a crowd, a buzzer must not learn that it is live after everybody who only looks on.
        self._first = dict.fromkeys(
            [*hosts, *(c for c in players if phone_button(c.key) in buttons)]
        )
        self._stale = self._first | self._stale | dict.fromkeys(players)
        self._is_a_race = len(self._shown) > CROWD and bool(
            self._evening.navigator.page.live_buttons()
        )

    def release_saved(self) -> None:
        """Answer each command that is now on the disk, or that the disk will not take."""
        session = self._evening.games.session
        if session:  # first, so that a write that ends meanwhile still wakes the daemon
            session.writer.awaited = bool(self._unsaved)
        trouble = session and (session.writer.failing or session.writer.stalled)
        while self._unsaved and (
            not session or trouble or self._unsaved[0][0] <= session.writer.stored
        ):
            _, client, outcome = self._unsaved.popleft()
            self._waiting[client] -= 1
            if not self._waiting[client]:
                del self._waiting[client]
            if trouble:
                outcome = replace(outcome, notice=said(_NOT_SAVED, language_for(client.language)))
            self._urgent += [client, outcome]

    def forget_clients(self) -> None:
        """A new server has no sheets and no picture, so whoever comes back is a newcomer."""
        self._shown, self.screen_is_watched = {}, False
        self._common, self._commons, self._theme = b"", {}, None
        self._evening.changes.mark()

    def attend(self, attendance: Attendance) -> None:
        phones, clients = self._evening.phones, attendance.clients
        before = self.screen_is_watched, phones.reached, phones.host_is_here
        self._urgent += [client for client in clients if client not in self._shown]
        self._shown = {client: self._shown.get(client, (b"", b"")) for client in clients}
        phones.pairings.waiting = {client.key for client in clients if client.role == "host"}
        self.screen_is_watched, phones.reached = (
            attendance.watching,
            phones.reached or bool(clients),
        )
        if before != (self.screen_is_watched, phones.reached, phones.host_is_here):
            self._evening.changes.mark()

    def carry_out(self, request: PhoneRequest) -> None:
        """A refusal goes to the sender alone: the room need not hear of it."""
        before = READER.set(language_for(request.client.language))
        try:
            self._carry_out(request)
        finally:
            READER.reset(before)

    def _carry_out(self, request: PhoneRequest) -> None:
        client, evening = request.client, self._evening
        match = evening.games.match
        steps = len(match.steps) if match else 0
        try:
            notice = said(self._obey(request), READER.get()) if request.command else ""
            outcome = Outcome(request.serial, notice=notice)
            made_a_step = match and match is evening.games.match and len(match.steps) > steps
            if match and made_a_step and client.role == "play" and evening.venue.waits_for_the_disk:
                self._unsaved.append((len(match.steps), client, outcome))
                self._waiting[client] += 1
                return
            if not request.command.startswith("typing "):
                self._urgent.append(client)
        except Mendable as refusal:
            if isinstance(refusal, Refused) and refusal.sound:
                self._evening.announcer.cue(refusal.sound)
            outcome = Outcome(request.serial, refusal.plain, guess=isinstance(refusal, WrongGuess))
        except Exception:
            log.exception("A phone’s command failed")
            outcome = Outcome(request.serial, tr("That did not work. Nothing is lost."))
        self._urgent.append(for_reader(outcome))
        network = self._evening.venue.network
        if network and client.key in self._evening.phones.pairings.keys:
            network.host_was_heard()

    def _obey(self, request: PhoneRequest) -> str:
        client, match = request.client, self._evening.games.match
        page, steps = self._pages[client.role], len(match.steps) if match else 0
        if page.may_be_stale(client.key) and request.turn not in (None, self._turn(client)):
            raise Refused(tr("The game had moved on, so that did nothing"))
        answer = page.command(client.key, request.command)
        # What a player is only typing changes nothing that anybody else is shown.
        changed = client.role == "host" or (match and len(match.steps) > steps)
        notice = self._inputs.collect_match_events() if changed else ""
        if client.role == "host":
            self._evening.changes.mark()
        return answer or notice

    def _sheet(self, client: Client) -> tuple[bytes, bytes]:
        """Its own fields, and any that it has in common with every other seat's."""
        language = language_for(client.language)
        try:
            sheet = self._pages[client.role].sheet(client.key, self._turn(client))
            sheet = replace(sheet, brand=self._evening.themes.brand)
            if sheet.shared is None:
                return msgspec.json.encode(translated(sheet, language)), b""
            own = asdict(sheet)
            values = tuple(own.pop(name) for name in COMMON_FIELDS)
            if values != self._commons.get(language.tag, [None])[0]:
                common = translated(dict(zip(COMMON_FIELDS, values, strict=True)), language)
                self._commons[language.tag] = values, msgspec.json.encode(common)
            self._common = self._commons[language.tag][1]
            return msgspec.json.encode(translated(own, language)), self._common
        except Exception:  # a game's own code may be at fault, and the others must still be served
            log.exception("A phone’s page failed")
            sorry = Brief(tr("This page could not be made. The box’s log says why.")).as_sent()
            page = Sheet("host" if client.role == "host" else "join", brief=sorry)
            return msgspec.json.encode(translated(page, language)), b""

    def _turn(self, client: Client) -> str:
        moment = msgspec.json.encode(
            [client.role, client.key, self._pages[client.role].moment(client.key)]
        )
        return hashlib.blake2b(moment, key=self._salt, digest_size=8).hexdigest()
