"""From the command line's options to a running box."""

import logging
import subprocess
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from buzzbox.app.evening import Evening
from buzzbox.app.home import Home
from buzzbox.app.menus import choosing, front, seating
from buzzbox.app.menus.base import EveningPage
from buzzbox.app.menus.language import FirstLanguagePage
from buzzbox.app.menus.paused import PauseMenu
from buzzbox.app.plan import Plan
from buzzbox.appliance.launcher import is_appliance
from buzzbox.core.errors import Unusable
from buzzbox.core.seats import check_names_differ, seats_named
from buzzbox.daemon.head_start import HeadStart
from buzzbox.daemon.host_system import claim_home, keep_a_log
from buzzbox.daemon.loop import Options, serve
from buzzbox.daemon.prompt_loop import run_promptly
from buzzbox.hardware.boxfile import DEFAULT_BOX, Box, read_box
from buzzbox.hardware.gpio import on_a_pi
from buzzbox.packs.importing.job import Hints
from buzzbox.packs.reading import open_pack
from buzzbox.wire.phones import WebOptions
from buzzbox.wire.screen import ScreenOptions

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class LaunchOptions:
    pack: Path | None
    settings: Mapping[str, str]
    names: Sequence[str]
    resume: Path | None
    hints: Hints | None = None
    members: Sequence[Sequence[str]] = ()


def launch(
    asked: LaunchOptions,
    box_file: Path | None,
    mock: bool | None,
    screen: ScreenOptions,
    seed: int | None,
    web: WebOptions | None = None,
    early: HeadStart | None = None,
) -> None:
    home = Home.usual()
    mocked = not on_a_pi() if mock is None else mock
    box, fault = _read_box(home, box_file, mocked)
    first_page = _first_page(asked)
    claim_home(home)
    keep_a_log(home)
    if mocked and not mock:
        log.warning("This is no Raspberry Pi, so the buttons are mock ones: A, S, D and so on")
    while True:
        if fault:
            log.error("The box file cannot be used. %s", fault)
        options = Options(home, box, mocked, screen, first_page, seed, web=web, box_fault=fault)
        if early:
            ending, early = early.run(serve(replace(options, waiting_screen=early.screen))), None
        else:
            ending = run_promptly(serve(options))
        if ending != "restart" or is_appliance():  # there, systemd starts it again
            break
        box, fault = _read_box(home, box_file, mocked)
    if ending == "shut down" and subprocess.run(["systemctl", "poweroff"], check=False).returncode:
        raise Unusable("the Pi would not shut down for this user; run “sudo poweroff”")


def _read_box(home: Home, named: Path | None, mock: bool) -> tuple[Box, str]:
    """The box, and what is wrong with the host's own box file, which the screen will tell them."""
    try:
        return home.read_box(named), ""
    except Unusable as error:
        if named:
            raise
        # Real pins are left alone, since the standard lamps could be wired to switches here.
        stand_in = read_box(DEFAULT_BOX) if mock else Box(serial=["auto"], usb=["auto"])
        return stand_in, error.plain


def _first_page(asked: LaunchOptions) -> Callable[[Evening], EveningPage]:
    seats = seats_named(asked.names, asked.members)
    check_names_differ(seats)
    opened = open_pack(asked.pack, asked.hints) if asked.pack else None
    if asked.settings and not opened:
        raise Unusable("--set needs a pack; name one, or choose the settings in the menu")
    settings = opened.game.choose(opened.pack, asked.settings) if opened else {}
    if opened:
        opened.game.check_seats(max(len(seats), opened.game.seats[0]))
        opened.game.check_teams(seats)

    def first_page(evening: Evening) -> EveningPage:
        evening.games.plan = Plan(seats)
        if asked.resume:
            front.resume(evening, asked.resume)
            return PauseMenu(evening)
        if not opened:
            page = front.first_page(evening)
            is_new = not evening.preferences.now.language and isinstance(page, front.MainMenu)
            return FirstLanguagePage(evening, page) if is_new else page
        evening.games.plan.choose(opened, settings)
        before = choosing.SettingsPage(evening, front.MainMenu(evening), opened, settings)
        fresh = seating.first_page(evening, before)
        return front.first_page(evening, fresh)

    return first_page
