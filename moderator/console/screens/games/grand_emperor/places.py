"""Each name's place, which it keeps from the deal to the count, and the room for a card's keys."""

import math

from games.grand_emperor.state import State
from moderator.console.camera.viewfinder import strip_height
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import tile_height
from moderator.console.kit.widgets import GAP
from moderator.console.screens.games.cells import Cells, across, body_height

UNDER_THE_NAMES = 64
"""Kept however many play: for the last outcome, or for a second row of buttons."""
_TALLEST = 104
_UPRIGHT_SHARE = 0.55
"""Of the height. The rest is for the viewfinder, a duel's outcome or the factions."""


def places(ctx: ScreenContext, width: float) -> Cells:
    """For the players in seat order. Only the cells' width depends on what stands beside them."""
    names, dealt_in = ctx.seen.play.state_as(State).players, len(ctx.seen.play.players)
    most = 3 if ctx.phone else 5 if ctx.landscape and dealt_in > 20 else 4
    columns = max(2, math.ceil(dealt_in / math.ceil(dealt_in / most)))
    rows, wide = math.ceil(len(names) / columns), across(columns, width)
    room = body_height(ctx) - UNDER_THE_NAMES if ctx.landscape else body_height(ctx) * _UPRIGHT_SHARE
    high = max(min(_TALLEST, across(rows, room)), *(tile_height(name, wide) for name in names))
    return Cells(wide, high, rows * (high + GAP) - GAP)


def viewfinder_above(ctx: ScreenContext) -> float:
    """The height that it takes from the body, while the camera is on."""
    return 0 if ctx.landscape else strip_height(ctx.width) + 20


def room_for_keys(ctx: ScreenContext) -> float:
    """Under the name of whoever's card is asked for, and on a tablet above the tick for the last."""
    camera = viewfinder_above(ctx) if ctx.settings.camera else 0
    return body_height(ctx) - camera - (80 if ctx.phone else 160)
