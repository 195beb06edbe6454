"""The options that the party shares with other commands, which may stand before the command or after it."""

from typing import Annotated, NoReturn

import typer
from typer.core import TyperGroup

from games.refusal import Refusal
from moderator.language import language_called

DEFAULT_PORT = 8550

Host = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Listen at this one IPv4 address only.")]
Port = Annotated[
    int,
    typer.Option(metavar="N", min=1, max=65534, help="The port for plain HTTP. HTTPS takes the next one."),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open the big screen on this laptop.")]


def _known_code(code: str | None) -> str | None:
    try:
        return None if code is None else language_called(code).code
    except Refusal as refusal:
        raise typer.BadParameter(str(refusal)) from None


LanguageCode = Annotated[
    str | None,
    typer.Option(metavar="CODE", callback=_known_code, help="The language, such as de, ja or pt-BR."),
]


def fail(sentence: object) -> NoReturn:
    typer.echo(sentence, err=True)
    raise typer.Exit(1)


def hand_on(context: typer.Context, name: str) -> None:
    """Gives the command of that name the options that were typed before it, or refuses one it lacks."""
    assert isinstance(context.command, TyperGroup)
    taken = {option.name for option in context.command.commands[name].params}
    typed = {}
    for option in context.command.params:
        source = context.get_parameter_source(str(option.name))
        if source and source.name == "COMMANDLINE":
            if option.name not in taken:
                context.fail(f"{option.opts[0]} does not go with the command {name}. Leave it out.")
            typed[option.name] = context.params[str(option.name)]
    context.default_map = {name: typed}
