"""A list of names that stays short."""

from collections.abc import Sequence

from games.text import listed, tr


def few(names: Sequence[str]) -> str:
    return listed(names if len(names) <= 4 else [*names[:3], tr("{number} more", number=len(names) - 3)])
