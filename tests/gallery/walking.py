"""What the games' walks share."""

import time

from games.registry import GAMES
from moderator.console.session import DOUBLE_TAP
from tests.gallery.tour import FEW


def party(visitor, game):
    """The fewest that the game allows, or as many of the long names as it does."""
    seats = GAMES[game].seats
    return visitor.cast[: seats[0] if visitor.cast == FEW else seats[-1]]


def unhurried(console, name):
    """A tap that is not taken for the tail of the last. Call it once the last is seen to have arrived."""
    time.sleep(DOUBLE_TAP + 0.02)
    console.tap(name)
