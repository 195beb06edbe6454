"""`grand-emperor print`."""

from pathlib import Path
from typing import Annotated

import typer

from games.refusal import quoted
from moderator.cli.options import LanguageCode, fail
from moderator.language import language_called, speaking
from moderator.printing import SHEETS, Paper

# \b keeps the help from running the lines together.
SHEETS_HELP = "\b\n" + "\n".join(f"{name:10}{sheet.description}" for name, sheet in SHEETS.items())


def print_sheet(
    name: Annotated[str, typer.Argument(metavar="SHEET", help=f"One of {', '.join(SHEETS)}.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The PDF to write.", readable=False)
    ],
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The size of paper.")] = Paper.A4,
    backs: Annotated[bool, typer.Option("--backs", help="Add card backs, for two-sided printing.")] = False,
    language: LanguageCode = None,
) -> None:
    """Make a PDF to print."""
    if name not in SHEETS:
        raise typer.BadParameter(f"There is no {quoted(name)} to print. Choose from {', '.join(SHEETS)}.")
    if backs and not SHEETS[name].has_backs:
        raise typer.BadParameter(f"Only cards have backs. Print the {name} without --backs.")
    try:
        with speaking(language_called(language or "en")):
            output.write_bytes(SHEETS[name].pdf(paper, backs))
    except OSError as error:
        fail(f"{str(output)!r} cannot be written ({error.strerror}).")
    sides = ", on both sides, flipping on the long edge" if backs else ""
    typer.echo(f"Wrote {str(output)!r}. Print it on {paper.title()} at 100%{sides}.")
