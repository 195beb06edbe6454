"""What a guest can be honoured for at the end of the night, besides winning."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Award:
    title: str
    emblem: str
    """One of assets/drawings/emblems."""
    wording: str
    """Made with `by_number`. It names the `{holders}`, and `{n}` is how often each earned it."""
    least: int
    """So often must it be earned in one night to be worth giving."""


Feat = tuple[Award, str]
"""One step towards an award, by that player. It is a public fact."""
