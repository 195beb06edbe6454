"""Mending a name, or how it is said, while a game is on."""

from functools import partial

import flet as ft

from games.text import tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import tile
from moderator.console.kit.layout import panel
from moderator.console.kit.widgets import flow
from moderator.console.screens.lobby.guest import GuestDetails
from moderator.guests.roster import in_order


def names(ctx: ScreenContext) -> ft.Control:
    """The players, and then any other guest, who may yet come late."""
    players = ctx.sitting.play.result.players if ctx.sitting else ()
    tiles = [
        tile(
            ctx,
            name,
            partial(ctx.open, partial(GuestDetails, guest=guest, back=names)),
            "plain" if name in players else "greyed",
            below=guest.say_as if name in players else tr("Not in this game"),
        )
        for name in dict.fromkeys((*players, *in_order(ctx.table.names.by_id.values())))
        if (guest := ctx.table.names.guest_called(name))
    ]
    return panel(ctx, tr("Names"), [flow(tiles)], tr("Tap a name to change it, or how it is said."))
