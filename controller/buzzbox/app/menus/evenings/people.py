"""Where an evening's people join: before it begins, or at any time after."""

from dataclasses import replace

from buzzbox.app.evening import Evening
from buzzbox.app.menus.evenings.base import TonightsPage
from buzzbox.app.menus.menu import listed_on_phones
from buzzbox.core.command import ButtonId, Offer
from buzzbox.core.errors import Refused
from buzzbox.core.messages import tr
from buzzbox.core.scenes import LobbyScene
from buzzbox.core.seats import ask_name, is_phone
from buzzbox.core.table import seat_sound
from buzzbox.core.timeline import Heat
from buzzbox.core.view import Brief, Lamps, Note, ScreenView
from buzzbox.evenings.night import MOST_PEOPLE


def lobby_of(evening: Evening, present: tuple[int, ...]) -> LobbyScene:
    has_buttons = bool(evening.venue.buttons())
    heading = tr("Press a button, or scan to join") if has_buttons else tr("Scan to join")
    return LobbyScene(present, MOST_PEOPLE, heading=heading)


class PeoplePage(TonightsPage):
    def __init__(self, evening: Evening, ways_out: list[Offer]) -> None:
        super().__init__(evening)
        self._ways_out = ways_out
        self._pressed = 0

    def ways_out(self) -> list[Offer]:
        return self._ways_out

    def offers(self) -> list[Offer]:
        guests, night, present = self.guests, self.night, self.night.present
        gone = sorted(set(range(1, len(night.people) + 1)) - set(present))
        here, away = (
            guests.ask_who(present, lambda name: tr("{name} has left", name=name)),
            guests.ask_who(gone, lambda name: tr("{name} is here", name=name)),
        )
        nobody = "" if present else tr("Nobody has joined yet")
        new_name = replace(here, label=tr("Rename")), lambda number: ask_name(night.name(number))
        button = here, ButtonId(tr("Button"), 80)
        approve, refuse = self.claim_offers()
        return [
            replace(approve, key="."),
            refuse,
            Offer("add", tr("Add somebody"), guests.join, [ask_name(guests.spare_name())], "+"),
            Offer("rename", tr("Rename"), guests.rename, new_name, "digits", blocked=nobody),
            Offer("button", tr("Give a button"), self._give_button, button, "0", blocked=nobody),
            Offer("leave", tr("Somebody has left"), guests.leave, [here], "-", blocked=nobody),
            Offer(
                "back",
                tr("Somebody is back"),
                guests.come_back,
                [away],
                blocked="" if gone else tr("Nobody has left"),
            ),
            *self.ways_out(),
        ]

    def all_offers(self) -> list[Offer]:
        names = "approve-phone", "refuse-phone", "add", "rename", "button", "leave", "back"
        return listed_on_phones(self.offers(), *names)

    def view(self) -> ScreenView:
        return self.view_of(lobby_of(self.evening, tuple(self.night.present)))

    def brief(self) -> Brief:
        code = Note(tr("To join by phone, the code is"), self.tonight.join_code)
        return Brief(tr("Everybody joins once, for the whole evening"), (code,))

    def lamps(self) -> Lamps:
        if self.evening.games.match:
            return Lamps()
        return Lamps(steady=(self._pressed,) if self._pressed else (), live=True)

    def pressed(self, heat: Heat) -> None:
        button, guests = heat.press.button, self.guests
        if not button or is_phone(button):
            return
        if guests.with_button(button):
            super().pressed(heat)
        else:
            self.evening.announcer.cue(
                seat_sound(guests.join(self.evening.say(guests.spare_name()), button))
            )
        self._pressed = guests.with_button(button)

    def _give_button(self, number: int, button: str) -> None:
        if button not in self.evening.venue.buttons():
            raise Refused(tr("This box has no button {button}", button=button))
        self.guests.set_button(number, button)
