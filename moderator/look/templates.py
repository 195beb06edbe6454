"""Jinja, set up once: values are escaped and translated, and a missing one is an error."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from games.text import Text, either_of, fill, joined, listed, plural, tr, tr_as
from moderator.common.paths import ASSETS
from moderator.language import current


def templates_in(folder: str) -> Environment:
    templates = Environment(
        loader=FileSystemLoader(ASSETS / folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=_translated,
    )
    templates.globals.update(tr=tr, tr_as=tr_as, plural=plural, joined=joined, fill=fill, language=current)
    templates.filters.update(listed=listed, either_of=either_of, said=_translated, rich=_rich)
    return templates


def _translated(value: object) -> object:
    """A value inside a sentence may be markup, such as a name in bold. The rest is escaped."""
    return current().say(value, escape) if isinstance(value, Text) else value


def _rich(text: Text) -> str:
    """For a wording that has tags of its own, such as <b>. Its values are still escaped."""

    def safe(value: object) -> object:
        return value if isinstance(value, int) else current().say(value, escape)

    slots = {key: safe(value) for key, value in text.slots.items()}
    return current().word(text.message, slots, Markup)
