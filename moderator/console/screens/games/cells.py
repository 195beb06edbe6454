"""Sharing the screen out among cells, so that they are all in view."""

import math
from typing import NamedTuple

from moderator.console.context import ScreenContext
from moderator.console.kit.widgets import GAP, TARGET


class Cells(NamedTuple):
    """The size of a cell, and the height of all the rows."""

    width: float
    height: float
    depth: float


def body_height(ctx: ScreenContext) -> float:
    """What the top bar, a hint with two long names and a row of buttons leave."""
    return ctx.height - (320 if ctx.phone else 280)


def across(columns: int, width: float) -> float:
    """How wide to make the cells of a `flow` that has so many to a row."""
    return (width + GAP) // columns - GAP


def share_out(
    count: int, width: float, height: float, least: float, tallest: float, lowest: float = TARGET
) -> Cells:
    """The fewest rows that cells at least that wide need, filled evenly."""
    count = max(1, count)
    rows = math.ceil(count / max(1, (width + GAP) // (least + GAP)))
    tall = max(lowest, min(tallest, (height + GAP) // rows - GAP))
    return Cells(across(math.ceil(count / rows), width), tall, rows * (tall + GAP) - GAP)
