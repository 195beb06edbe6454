"""Which names may sit at a table, and when two of them are the same."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from games.refusal import Refusal, quoted, require
from games.text import tr

LONGEST_NAME = 60
# Direction overrides would turn the rest of a caption backwards.
_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_BLANK_MARKS = frozenset("\u034f\u115f\u1160\u2800\u3164\ufe0e\ufe0f\uffa0")


def is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") or character in _OVERRIDES


@lru_cache(maxsize=1024)
def folded(name: str) -> str:
    """The name without case, spacing or invisible marks. Equal results cannot be told apart on a screen."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    visible = (c for c in letters if unicodedata.category(c) != "Cf" and c not in _BLANK_MARKS)
    return " ".join("".join(visible).split())


def known_as(name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that is the same name, as it is spelt there."""
    wanted = folded(name)
    return next((other for other in names if folded(other) == wanted), None)


def check_name(name: object, taken: Iterable[str]) -> str:
    """The name, if a new player may take it."""
    if not isinstance(name, str):
        raise Refusal(tr("A name must be text, and {name} is not.", name=quoted(name)))
    require(
        len(name) <= LONGEST_NAME,
        tr(
            "{name} is too long: a name has {most_letters} letters at most.",
            name=quoted(name),
            most_letters=LONGEST_NAME,
        ),
    )
    require(
        not any(map(is_control, name)), tr("The name {name} holds a control character.", name=quoted(name))
    )
    require(folded(name), tr("A name cannot be blank."))
    if other := known_as(name, taken):
        raise Refusal(tr("{guest} is already here. Add an initial to tell them apart.", guest=other))
    return name


def find_player(name: object, players: Iterable[str]) -> str:
    """The seated player whom a move means."""
    require(name is not None, tr("The move must name a player."))
    if isinstance(name, str) and len(name) <= LONGEST_NAME and (player := known_as(name, players)):
        return player
    raise Refusal(tr("Nobody called {name} is in this game.", name=quoted(name)))
