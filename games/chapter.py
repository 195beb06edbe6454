"""A game's rules in short, as the briefing tells them."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Chapter:
    title: str
    picture: str
    """Names a macro in assets/templates/briefings/GAME.html."""
    sentences: tuple[str, ...]
    """Spoken. A game has about 160 words in all, which is a minute."""
    small_print: tuple[str, ...] = ()
    """The rest of the rule, for whoever looks it up."""
    examples: tuple[Any, ...] = ()
    """Public views of made-up positions, which the picture's macro is given."""
