"""A seeded simulator for any game: commands, presses, waits, undos and restarts, at random.

After every move it checks the invariants, and reads each message that went to the screen or to a
phone for the game's secrets. Those are the very bytes that the daemon would have sent.
"""

import random
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from buzzbox.core import audiences
from buzzbox.core.command import HOST, Amount, Ask, ButtonId, Pick, Value, split_word
from buzzbox.core.game import AnyTable
from buzzbox.core.match import Match
from buzzbox.core.undo import NO_STEPS
from buzzbox.saves.file import SaveFile
from buzzbox.testing.box import HOSTS_PHONE, SimulatedBox
from buzzbox.testing.play import Play, as_if_installed
from buzzbox.tools.lines import presses_in, read_actor, read_seconds
from buzzbox.wire.phones import Client

# The texts that an audience must not be sent: "screen", "host", "stranger" or a seat's number.
Secrets = Callable[[AnyTable, str | int], Iterable[str]]

# Ending the game or a round often would leave the later phases unexplored.
_WEIGHTS = {"finish": 0.03, "skip": 0.6, "leave": 0.2, "remove": 0.3, "pause": 0.4, "resume": 3}
_STRANGERS = Client("play", "a stranger's"), Client("host", "an unpaired")


@lru_cache(maxsize=4096)
def _as_in_json(secret: str) -> str:
    """An empty one becomes something that no message holds."""
    return msgspec.json.encode(secret).decode()[1:-1] or "\0"


def simulate(
    play: Play,
    secrets: Secrets,
    seed: int = 0,
    moves: int = 150,
    box_type: type[SimulatedBox] = SimulatedBox,
) -> set[str]:
    """Play on from where `play` stands, then to the end. Gives the phases that it went through."""
    with TemporaryDirectory() as folder, as_if_installed(play.match.game):
        file = SaveFile.create(save := Path(folder, "game.buzzbox"), play.saved)
        file.store(play.match.steps)
        file.close()
        return _Simulator(save, secrets, seed, box_type).run(moves)


class _Simulator:
    def __init__(
        self, save: Path, secrets: Secrets, seed: int, box_type: type[SimulatedBox]
    ) -> None:
        self._save, self._secrets, self._rng = save, secrets, random.Random(seed)
        self._box = box_type(save.parent, save, [HOSTS_PHONE, *_STRANGERS])
        self._phases: set[str] = set()
        self._log: list[str] = []
        # How each undo and each redo must leave the game. None once a phone has sent something.
        self._undone_to: list[object] = []
        self._redone_to: list[tuple[object, object]] = []

    @property
    def _match(self) -> Match:
        return self._box.match

    def run(self, moves: int) -> set[str]:
        kinds = {self._any_offer: 30, self._sensible: 40, self._press: 12, self._wait: 6}
        kinds |= {self._undo_or_redo: 7, self._nonsense: 4, self._phone_joins: 1, self._restart: 1}
        try:
            self._say("resume")
            for _ in range(moves):
                self._rng.choices(list(kinds), list(kinds.values()))[0]()
            self._restart()
            self._finish()
        except Exception as error:
            error.add_note(f"after: {'; '.join(self._log[-25:])}")
            raise
        finally:
            self._box.close()
        return self._phases

    def _say(self, line: str) -> None:
        self._log.append(line)
        box, (word, rest) = self._box, split_word(line.strip())
        self._hand_out_phones()
        if word == "wait":
            box.wait(read_seconds(rest))
        elif word == "press":
            box.press(presses_in(rest, self._match.seats, box.now_us))
        else:
            self._command(*read_actor(line.strip(), len(self._match.seats)))
        self._check()

    def _command(self, actor: int, line: str) -> None:
        match, box = self._match, self._box
        before, steps, name = self._standing(), len(match.steps), split_word(line)[0]
        if actor == HOST:
            accepted = box.host_says(line)
        else:
            accepted = box.phone_says(Client("play", match.seats[actor - 1].phone), line)
        if not accepted:
            made = {step.input for step in match.steps[steps:]} - {"timer"}  # one may have been due
            assert not made, "a refused command changed something"
        elif actor == HOST and name == "undo" and self._undone_to:
            expected = self._undone_to.pop()
            assert expected in (None, self._standing()), "undo went somewhere else"
            self._redone_to.append((before, expected))
        elif actor == HOST and name == "redo" and self._redone_to:
            expected, undone_to = self._redone_to.pop()
            assert expected in (None, self._standing()), "redo did not put back what undo took"
            self._undone_to.append(undone_to)
        elif actor != HOST and match.game.undoable(match.current) is None:
            self._phone_sent_something()
        elif name not in NO_STEPS:
            self._undone_to.append(before)
            self._redone_to = []

    def _phone_sent_something(self) -> None:
        self._undone_to = [None] * len(self._undone_to)
        self._redone_to = [(None, None)] * len(self._redone_to)

    def _standing(self) -> object:
        """Less what undo leaves alone: the pause, and who is in each team."""
        match = self._match
        reply = audiences.reply(match) | dict.fromkeys(["paused", "member", "member_name"])
        return msgspec.json.encode([sorted(reply.items()), match.current.ledger.lines])

    def _hand_out_phones(self) -> None:
        match = self._match
        for seat in audiences.present(match):
            if not match.seats[seat - 1].phone:
                match.bind_phone(seat, f"phone {len(match.steps)}", approved=True)
        seated = (Client("play", seat.phone) for seat in match.seats if seat.phone)
        self._box.phones = [HOSTS_PHONE, *_STRANGERS, *seated]

    def _any_offer(self) -> None:
        actor = self._rng.choice([HOST, HOST, self._seat()])
        if offers := [offer for offer in self._match.offers(actor) if not offer.blocked]:
            [offer] = self._rng.choices(offers, [_WEIGHTS.get(offer.name, 1) for offer in offers])
            values: list[Value] = []
            while (ask := offer.ask_after(values)) and not (offer.optional and values):
                values.append(self._value(ask))
            line = f"{actor}: {offer.as_line(values)}" if actor else offer.as_line(values)
            self._say(line)
            if actor and self._rng.random() < 0.2:  # a phone sends it twice
                self._say(line)

    def _value(self, ask: Ask) -> Value:
        if isinstance(ask, Pick):
            return self._rng.choice(list(ask.options))
        if isinstance(ask, Amount):
            low = min(max(ask.low, -20), ask.high)
            return self._rng.randint(low, min(ask.high, max(low, 0) + 60))
        if isinstance(ask, ButtonId):
            return str(self._rng.randint(1, 30))
        return f"w{self._rng.randrange(10**6, 10**7)}"[: ask.longest]

    def _sensible(self) -> None:
        if not self._match.is_over:
            for line in self._match.game.autoplay(self._match.table()):
                self._say(line)

    def _press(self) -> None:
        if self._match.seats:
            offsets = (self._rng.choice((0, 0, 0.0002, 0.5)) for _ in range(3))
            self._say("press " + " ".join(f"{self._player()}+{offset}" for offset in offsets))

    def _wait(self) -> None:
        self._say(f"wait {self._rng.choice([0.1, 1, 3, 6, 20])}")

    def _undo_or_redo(self) -> None:
        self._say(self._rng.choice(["undo", "undo", "redo"]))

    def _nonsense(self) -> None:
        names = [offer.name for offer in self._match.game.offers(self._match.table(), HOST)]
        self._say(
            " ".join(self._rng.choices([*names, "-1", "0", "2", "é"], k=self._rng.randint(1, 3)))
        )

    def _phone_joins(self) -> None:
        self._log.append("A PHONE JOINS")
        phone = Client("play", f"newcomer {len(self._log)}")
        self._box.phones.append(phone)
        self._box.phone_says(phone, f"code {self._match.join_code}")
        if self._box.phone_says(phone, f"join Guest {len(self._log)}"):
            self._phone_sent_something()
        self._check()

    def _restart(self) -> None:
        self._log.append("RESTART")
        before, steps, phones = self._standing(), self._match.steps, self._box.phones
        self._box.close()
        self._box = type(self._box)(self._save.parent, self._save, phones)
        reopened = self._match.steps[:-1]
        assert msgspec.json.encode(reopened) == msgspec.json.encode(steps), "the save differs"
        assert self._match.paused
        assert self._standing() == before, "the game reopened somewhere else"

    def _finish(self) -> None:
        """With every button silent, the host can still reach the end."""
        self._say("resume")
        for _ in range(3000):
            match = self._match
            if match.is_over:
                assert match.winners or not audiences.present(match), "nobody has won"
                return
            for line in match.game.autoplay(match.table()):
                word, rest = split_word(line)
                can_skip = any(offer.name == "skip" for offer in match.offers())
                if word == "press":
                    line = f"buzz {presses_in(rest, match.seats)[0].seat}"
                elif word.endswith(":") and can_skip and self._rng.random() < 0.2:
                    line = "skip"  # that phone is asleep
                self._say(line)
        raise AssertionError("autoplay does not reach the end")

    def _check(self) -> None:
        match = self._match
        lamps, screen, reply = (
            audiences.lamps(match),
            audiences.screen(match),
            audiences.reply(match),
        )
        table, totals = match.current, match.current.ledger.totals()
        self._phases.add(table.state.phase)
        assert len(lamps.steady) <= 1
        assert lamps.steady == screen.floor == reply["lit"]
        assert not (lamps.steady and (lamps.blinking or lamps.live)), "a lamp is lit in a live race"
        assert [seat.score for seat in screen.seats] == reply["scores"]
        assert [match.game.unit.points(totals[seat]) for seat in table.numbers] == reply[
            "scores"
        ], "the ledger is out"
        if "answering" in reply:
            assert lamps.steady == ((reply["answering"],) if reply["answering"] else ())
        sent, self._box.sent = self._box.sent, []
        for client, message in sent:
            audience, text = self._audience(client), message.decode()
            for secret in self._secrets(table, audience):
                before, found, _ = text.partition(_as_in_json(secret))
                assert not found, f"“{secret}” was sent to {audience!r}, after …{before[-200:]}"

    def _audience(self, client: Client | None) -> str | int:
        if client is None or client == HOSTS_PHONE:
            return "screen" if client is None else "host"
        seats = enumerate(self._match.seats, 1)
        return next((number for number, seat in seats if seat.phone == client.key), "stranger")

    def _player(self) -> str:
        members = self._match.seats[(seat := self._seat()) - 1].members
        return f"{seat}.{self._rng.randint(1, len(members))}" if members else str(seat)

    def _seat(self) -> int:
        return self._rng.randint(1, len(self._match.seats)) if self._match.seats else HOST
