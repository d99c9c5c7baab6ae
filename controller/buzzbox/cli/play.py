from contextlib import closing
from typing import Annotated

from typer import Option

from buzzbox.cli import flags
from buzzbox.cli.pack import hints, located


def play(
    pack: flags.MaybePack = None,
    box: flags.BoxFile = None,
    mock: Annotated[
        bool | None,
        Option("--mock/--no-mock", help="Use mock pins, pressed by keys. The default off a Pi."),
    ] = None,
    windowed: flags.Windowed = False,
    size: flags.Size = None,
    players: flags.Players = None,
    members: flags.Members = None,
    seed: flags.Seed = None,
    sets: flags.Sets = None,
    resume: flags.Resume = None,
    game: flags.Game = None,
    show: flags.Show = None,
    encoding: flags.Encoding = None,
    web: Annotated[bool, Option("--web/--no-web", help="Serve the pages for phones.")] = True,
    port: Annotated[
        int, Option(envvar="BUZZBOX_PORT", min=0, max=65535, help="The web port.")
    ] = 8080,
    bind: Annotated[
        str, Option(envvar="BUZZBOX_BIND", help="The address to serve on.")
    ] = "0.0.0.0",
) -> None:
    """Open the box: at the menu, or at the seating for PACK."""
    from buzzbox.daemon.head_start import HeadStart

    if resume:
        flags.refuse_with_resume(pack, players, members, seed, sets)
    names = flags.read_names(players)
    pack = located(pack) if pack else None
    chosen, teams = flags.read_sets(sets), flags.read_members(members)
    with closing(HeadStart()) as early:
        from buzzbox.daemon.launch import LaunchOptions, launch
        from buzzbox.wire.phones import WebOptions
        from buzzbox.wire.screen import ScreenOptions

        asked = LaunchOptions(pack, chosen, names, resume, hints(game, show, encoding), teams)
        screen = ScreenOptions(windowed, flags.read_size(size))
        launch(asked, box, mock, screen, seed, WebOptions(bind, port) if web else None, early)
