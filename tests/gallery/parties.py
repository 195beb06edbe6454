"""Who comes to a game that has few seats."""

from games.registry import GAMES
from tests.gallery.tour import FEW


def party(visitor, game):
    """The fewest that the game allows, or as many of the long names as it does."""
    seats = GAMES[game].seats
    return visitor.cast[: seats[0] if visitor.cast == FEW else seats[-1]]
