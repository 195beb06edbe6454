"""Who sits where, for a game in which turns go round the table."""

from functools import partial

import flet as ft

from games.text import tr
from moderator.console.context import ScreenContext, component
from moderator.console.kit.buttons import tile
from moderator.console.kit.widgets import box, flow, heading, note
from moderator.console.screens.games.cells import share_out
from moderator.console.screens.roster_edits import edit_roster
from moderator.guests import roster

# Inside a box's padding and border.
_INSET = 30


@component
def Seating(ctx: ScreenContext) -> ft.Control:
    """Tap the names in order. The tiles stay where they are, so that none moves from under the finger."""
    players = roster.players(ctx.settings.guests)
    tiles = ft.use_memo(lambda: roster.in_order(players), [frozenset(players)])
    # Not state: on a slow link the next name is tapped before the drawing that would know of the last.
    placed = ft.use_memo(list[str], [frozenset(players)])

    async def place(name: str) -> None:
        if name in placed:
            del placed[placed.index(name) :]
            return
        placed.append(name)
        await edit_roster(ctx, lambda guests: roster.seated(guests, placed))

    width = share_out(max(4, len(players)), ctx.width - _INSET, ctx.height, 150, 64).width

    def seat(name: str) -> ft.Control:
        number = players.index(name) + 1
        return tile(
            ctx,
            name,
            partial(place, name),
            "chosen" if name in placed else "plain",
            width=width,
            below=tr("Seat 1, goes first") if number == 1 else tr("Seat {number}", number=number),
        )

    if not placed:
        hint = tr("To change the order, tap whoever goes first, and then each player clockwise.")
    elif len(placed) < len(players):
        hint = tr("Now tap the player on the left of {player}.", player=placed[-1])
    else:
        hint = tr("Everyone is seated. Tap a name to go back to that seat.")
    return box(heading(tr("Who sits where"), 18), flow([seat(name) for name in tiles]), note(hint))
