"""`grand-emperor scan`."""

import asyncio
import json
from pathlib import Path
from typing import Annotated

import typer

from games.refusal import Refusal
from moderator.common.files import read_up_to


def scan(
    images: Annotated[
        list[Path],
        typer.Argument(metavar="IMAGE", help="Photos of cards: JPEG, PNG or HEIC.", readable=False),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each picture.")] = False,
) -> None:
    """Name the cards in each picture."""
    from moderator.edition.picture_limits import MAX_BYTES
    from moderator.laptop.scanning.reader import laptop_reader

    failed = False
    for path in images:
        try:
            reading = asyncio.run(laptop_reader().photo(read_up_to(path, MAX_BYTES)))
        except Refusal as refusal:
            failed = True
            line = json.dumps({"error": str(refusal)}) if as_json else f"{str(path)!r}: {refusal}"
            typer.echo(line, err=not as_json)
            continue
        if reading.codes_only:
            typer.echo(reading.codes_only, err=True)
        names = [card.name for card in reading.cards]
        found = (" ".join(names) or "no cards") + (", and a code that is not ours" if reading.foreign else "")
        typer.echo(json.dumps({"cards": names}) if as_json else f"{str(path)!r}: {found}")
    raise typer.Exit(int(failed))
