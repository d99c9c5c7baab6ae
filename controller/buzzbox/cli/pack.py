import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
from typer import Exit, Option, Typer

from buzzbox.cli import flags
from buzzbox.core.errors import Unusable
from buzzbox.core.wording import counted
from buzzbox.languages import for_reader

if TYPE_CHECKING:
    from buzzbox.packs.importing.job import Hints

app = Typer(help="Make, import, check and print packs.", no_args_is_help=True)
Output = Annotated[Path, Option("--output", "-o")]


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def hints(
    game: str | None, show: str | None, encoding: str | None, columns: list[str] | None = None
) -> "Hints":
    from buzzbox.app.home import Home
    from buzzbox.packs.importing.job import Hints

    def progress(words: str) -> None:
        print(for_reader(words), file=sys.stderr)

    memory = Home.usual().folder / "columns.json"
    return Hints(game and game.lower(), show, encoding, progress, tuple(columns or ()), memory)


def located(pack: Path) -> Path:
    from buzzbox.app.home import Home
    from buzzbox.packs.shelf import find_pack

    return find_pack(pack, Home.usual().packs)


@app.command()
def new(game: str, output: Output, force: flags.Force = False) -> None:
    """Make a template to fill in: .yaml, .csv or .xlsx."""
    from buzzbox.packs.templates import template

    flags.write_new(output, template(game.lower(), output.suffix.lower()), force)


@app.command("import")
def import_files(
    files: list[Path],
    output: Output,
    game: flags.Game = None,
    show: flags.Show = None,
    encoding: flags.Encoding = None,
    columns: flags.Columns = None,
    force: flags.Force = False,
) -> None:
    """Turn a spreadsheet, a form's responses or another program's file into a pack."""
    from buzzbox.packs.writing import import_pack

    print(*import_pack(files, output, hints(game, show, encoding, columns), force), sep="\n")


@app.command()
def add(
    files: list[Path],
    game: flags.Game = None,
    show: flags.Show = None,
    encoding: flags.Encoding = None,
    columns: flags.Columns = None,
    force: flags.Force = False,
    replace: Annotated[
        str | None, Option(metavar="NAME.yaml", help="The pack whose place it takes.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the report as JSON.")] = False,
    language: flags.Language = "en",
) -> None:
    """Import a file into the box's menu. With --force it replaces the pack of that name."""
    from buzzbox.app.home import Home
    from buzzbox.packs.adding import add_pack
    from buzzbox.packs.import_report import failure_for_phones
    from buzzbox.priority import give_way

    if as_json:
        give_way(15)  # the box has asked, and converting a video must not slow a game
    try:
        report = add_pack(
            files, Home.usual().packs, hints(game, show, encoding, columns), force, replace
        )
    except Unusable as error:
        if not as_json:
            raise
        print(msgspec.json.encode(for_reader(failure_for_phones(error))).decode())
        raise Exit(1) from None
    print(
        msgspec.json.encode(for_reader(report.for_phones())).decode()
        if as_json
        else "\n".join(report.lines())
    )


@app.command()
def check(
    files: list[Path],
    game: flags.Game = None,
    show: flags.Show = None,
    encoding: flags.Encoding = None,
    columns: flags.Columns = None,
) -> None:
    """List every problem in each pack. Errors exit 1; warnings exit 0."""
    from buzzbox.packs.checking import check_pack

    failed = False
    for file in files:
        problems = check_pack(located(file), hints(game, show, encoding, columns))
        errors = sum(not problem.warning for problem in problems)
        summary = f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}"
        print(*problems, f"{file}: {summary if problems else 'fine'}", sep="\n")
        failed |= bool(errors)
    raise Exit(int(failed))


@app.command("print")
def print_pdf(
    pack: flags.Pack,
    output: Annotated[Path | None, Option("--output", "-o", metavar="FILE.pdf")] = None,
    paper: Annotated[Paper, Option(case_sensitive=False)] = Paper.A4,
    edition: Annotated[str | None, Option(help="Which edition of a card pack.")] = None,
    sets: flags.Sets = None,
    game: flags.Game = None,
    show: flags.Show = None,
    encoding: flags.Encoding = None,
    columns: flags.Columns = None,
    force: flags.Force = False,
    language: flags.Language = "en",
) -> None:
    """Make the host's answer sheet, or a card pack's deck."""
    from buzzbox.packs.printing import print_pack
    from buzzbox.packs.reading import open_pack

    settings = flags.read_sets(sets) | ({"edition": edition} if edition else {})
    pdf = print_pack(
        open_pack(located(pack), hints(game, show, encoding, columns)), settings, paper.value
    )
    flags.write_new(output or Path(f"{pack.stem}.pdf"), pdf, force)


@app.command()
def preview(
    pack: flags.Pack,
    output: Output,
    size: flags.Size = None,
    game: flags.Game = None,
    show: flags.Show = None,
    encoding: flags.Encoding = None,
    columns: flags.Columns = None,
    force: flags.Force = False,
) -> None:
    """Draw every clue or board as the room will see it."""
    from buzzbox.packs.reading import open_pack
    from buzzbox.tools.preview import write_previews

    opened = open_pack(located(pack), hints(game, show, encoding, columns))
    count = write_previews(opened, output, flags.read_size(size) or (1280, 720), force)
    print(f"Wrote {count} pictures to {output}")
    if not count:
        print(f"{opened.game.title} has nothing to preview; try “buzzbox demo” with --shots")
