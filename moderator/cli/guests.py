"""`grand-emperor guests`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from games.names import folded
from games.refusal import Refusal, require
from moderator.cli.options import fail
from moderator.common.files import read_up_to

if TYPE_CHECKING:
    from moderator.guests.lists import Reading


def guests(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A .txt, .csv, .tsv, .xlsx, .vcf or .zip file.", readable=False),
    ],
    column: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which column holds the names, where that is unclear.")
    ] = None,
) -> None:
    """Print the names in a guest list, one a line, without those who have declined or are waiting."""
    try:
        reading = _read(file, column)
    except Refusal as refusal:
        fail(f"{str(file)!r}: {refusal}")
    # As UTF-8 whatever the locale, which would otherwise garble a name on its way to a file.
    typer.echo("\n".join(person.name for person in reading.people if not person.sits_out).encode())
    for person in reading.people:
        if person.rest:
            verdict = "sits out" if person.sits_out else "plays"
            typer.echo(f"Line {person.line}: {person.name} {verdict} ({person.beside})", err=True)
    for note in reading.notes:
        typer.echo(note, err=True)


def _read(path: Path, column: str | None) -> "Reading":
    from moderator.guests.lists import LARGEST_FILE, read_file

    found = read_file(path.name, read_up_to(path, LARGEST_FILE))
    choices = "".join(
        f"\n  --column {each.label!r}, which starts with {each.people[0].name!r}" for each in found.readings
    )
    if column is None:
        require(not found.question, f"{found.question} Choose one:{choices}")
        return found.readings[0]
    for reading in found.readings:
        if folded(reading.label) == folded(column):
            return reading
    raise Refusal(f"It has no column of names called {column!r}. Choose one:{choices}")
