"""Where the host is: a menu, the seating, the game. Each is driven by its offers, as a game is."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from buzzbox.app.roster import Roster
from buzzbox.core.command import Offer
from buzzbox.core.seats import Seat, players
from buzzbox.core.timeline import Heat
from buzzbox.core.view import Brief, Countdown, Lamps, ScreenView
from buzzbox.wire.phones import ColumnDoubt, FileLink

LitButtons = tuple[set[str], set[str], bool]


@dataclass(frozen=True)
class Upload:
    """A file that a page takes from the host's phone. A picture is first shrunk to that size."""

    label: str
    take: Callable[[Path], None]
    picture_size: tuple[int, int] | None = None
    picture_format: str = "PNG"


class Page:
    follows_buttons = False  # it shows their readings, so it is redrawn as they change
    takes_packs = False  # the host's phone offers to upload one
    pack_file: Path | None = None  # the host's phone offers to print it
    backup_file: Path | None = None  # the host's phone offers to download it
    backup_inbox: Path | None = None  # the host's phone offers to upload a backup, to here
    library: str | None = None  # the host's phone offers the library: at this pack, or at the top
    doubt: ColumnDoubt | None = None  # the host's phone asks what a file's columns are
    roster: Roster | None = None  # phones may join it as buzzers
    admits_guests = False  # phones may join the evening, even if a game is open
    downloads: tuple[FileLink, ...] = ()
    about_game = ""  # the name of the one that is being set up
    manual_page = ""  # about it, if that is not the page about the game that is on

    @property
    def game_package(self) -> str:
        """Of the game that is about to be played, whose look the screen takes on."""
        return ""

    @property
    def picture_path(self) -> str:
        """Of a picture that its scene shows."""
        return ""

    @property
    def break_clock(self) -> Countdown | None:
        return None

    @property
    def colours(self) -> dict[str, str] | None:
        """The theme's, for the host's phone to offer."""
        return None

    @property
    def seats(self) -> Sequence[Seat]:
        return ()

    @property
    def buttons(self) -> Mapping[str, tuple[int, int]]:
        """Whose each is, by seat and member."""
        return {p.button: (seat, member) for seat, member, p in players(self.seats) if p.button}

    def offers(self) -> list[Offer]:
        raise NotImplementedError

    def all_offers(self) -> list[Offer]:
        """With those that have no key here, for the host's page."""
        return self.offers()

    def view(self) -> ScreenView:
        raise NotImplementedError

    def next_views(self) -> Iterator[tuple[ScreenView, list[Offer]]]:
        """What one key may bring, likeliest first, with what would then be on offer."""
        return iter(())

    def likely_pages(self) -> Iterator["Page"]:
        """Other pages that one key may open. Making them and viewing them must change nothing."""
        return iter(())

    def brief(self) -> Brief:
        """What only the host's phone is told."""
        return Brief()

    def lamps(self) -> Lamps:
        return Lamps()

    def lamps_after(self, heat: Heat) -> Lamps | None:
        """What that press would light, if it can be told beforehand."""
        return None

    def lit_buttons(self, lamps: Lamps | None = None) -> LitButtons:
        """The buttons whose lamps are steady, those that blink, and the "buttons live" lamp."""
        lamps = lamps or self.lamps()
        members = lamps.members

        def lit(seats: Sequence[int]) -> set[str]:
            return {
                button
                for button, (seat, member) in (self.buttons if seats else {}).items()
                if seat in seats and members.get(seat, member) == member
            }

        return lit(lamps.steady), lit(lamps.blinking), lamps.live

    def live_buttons(self) -> Sequence[str]:
        """Those that could win a race now."""
        return ()

    def pressed(self, heat: Heat) -> None:
        """A player's button."""

    def pack_added(self) -> None:
        """From the host's phone, or a stick."""
        self.packs_changed()

    def packs_changed(self) -> None:
        """In the library."""

    def print_flags(self) -> list[str]:
        """For printing `pack_file`."""
        return []

    def uploads(self) -> dict[str, Upload]:
        return {}

    def download(self, kind: str) -> tuple[str, str]:
        """The name and the text of one of its `downloads`."""
        raise NotImplementedError

    def backup_sent(self) -> None:
        """From the host's phone, to `backup_inbox`."""
