"""Who sits where, for a game in which turns go round the table."""

from functools import partial

import flet as ft

from moderator import roster
from moderator.console.buttons import tile
from moderator.console.desk import Desk, component
from moderator.console.lobby.guest import edit_roster
from moderator.console.widgets import box, cell_width, flow, heading, note

# Inside a box's padding and border.
_INSET = 30


@component
def Seating(desk: Desk) -> ft.Control:
    """Tap the names in order. The tiles stay where they are, so that none moves from under the finger."""
    players = roster.players(desk.settings.guests)
    tiles = ft.use_memo(lambda: players, [frozenset(players)])
    # Not state: on a slow link the next name is tapped before the drawing that would know of the last.
    placed = ft.use_memo(list[str], [frozenset(players)])

    async def place(name: str) -> None:
        if name in placed:
            del placed[placed.index(name) :]
            return
        placed.append(name)
        await edit_roster(desk, lambda guests: roster.seated(guests, placed))

    width = cell_width(desk.width - _INSET, 150 if desk.phone else 220)

    def seat(name: str) -> ft.Control:
        number = players.index(name) + 1
        return tile(
            desk,
            name,
            partial(place, name),
            "chosen" if name in placed else "plain",
            width=width,
            below="Seat 1, goes first" if number == 1 else f"Seat {number}",
        )

    if not placed:
        hint = "To change the order, tap whoever goes first, and then each player clockwise."
    elif len(placed) < len(players):
        hint = f"Now tap the player on the left of {placed[-1]}."
    else:
        hint = "Everyone is seated. Tap a name to go back to that seat."
    return box(heading("Who sits where"), flow([seat(name) for name in tiles]), note(hint))
