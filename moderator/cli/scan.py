"""`grand-emperor scan`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from games.refusal import Refusal

if TYPE_CHECKING:
    from moderator.scanning import Reading


def scan(
    images: Annotated[list[Path], typer.Argument(help="Photos of cards: JPEG, PNG or HEIC.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each picture.")] = False,
) -> None:
    """Name the cards in each picture."""
    failed = False
    for path in images:
        try:
            reading = _read(path)
        except Refusal as refusal:
            failed = True
            line = json.dumps({"error": str(refusal)}) if as_json else f"{str(path)!r}: {refusal}"
            typer.echo(line, err=not as_json)
            continue
        names = [card.name for card in reading.cards]
        found = (" ".join(names) or "no cards") + (", and a code that is not ours" if reading.foreign else "")
        typer.echo(json.dumps({"cards": names}) if as_json else f"{str(path)!r}: {found}")
    raise typer.Exit(int(failed))


def _read(path: Path) -> "Reading":
    from moderator.scanning import MAX_BYTES, read_photo

    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(f"That file cannot be read ({error.strerror}).") from error
    return read_photo(data)
