"""`grand-emperor replay`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from games.refusal import Refusal
from games.text import Language
from moderator.cli.options import LanguageCode
from moderator.language import language_called


def replay(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE", help="Game records, or games from the data folder.", readable=False),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each file.")] = False,
    language: LanguageCode = None,
) -> None:
    """Play game records, and print what the room would have heard."""
    failed = False
    for path in files:
        outcome = _outcome(path, language_called(language or "en"))
        failed |= "announcements" not in outcome
        if as_json:
            typer.echo(json.dumps(outcome))
        elif "announcements" in outcome:
            heading = [f"{str(path)!r}:"] if len(files) > 1 else []
            typer.echo("\n".join([*heading, *outcome["announcements"]]).encode(errors="replace"))
        else:
            fault = outcome.get("error") or f"Move {outcome['refused']} is refused. {outcome['reason']}"
            typer.echo(f"{str(path)!r}: {fault}", err=True)
    raise typer.Exit(int(failed))


def _outcome(path: Path, language: Language) -> dict[str, Any]:
    """Only the announcements and the reasons are in that language. The rest is for programs."""
    from moderator.archive import records

    try:
        summary = records.replay(records.read(path)).summary()
    except records.RefusedMove as refusal:
        return {"refused": refusal.number, "reason": language.say(str(refusal))}
    except Refusal as refusal:
        return {"error": language.say(str(refusal))}
    return summary | {"announcements": [language.say(each) for each in summary["announcements"]]}
