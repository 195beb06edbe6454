"""Taking back the removal of a guest."""

from functools import partial

import flet as ft

from games.text import tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import button, tile
from moderator.console.kit.layout import panel
from moderator.console.kit.widgets import flow
from moderator.guests.roster import Guest


def bring_back_button(ctx: ScreenContext) -> list[ft.Control]:
    if not ctx.settings.people.humans.removed:
        return []
    return [button(ctx, tr("Bring back"), partial(ctx.open, _removed), icon=ft.Icons.RESTORE_FROM_TRASH)]


def _removed(ctx: ScreenContext) -> ft.Control:
    async def bring_back(guest: Guest) -> None:
        await ctx.table.change(lambda settings: settings.bringing_back(guest.id))
        ctx.close()

    tiles = [
        tile(ctx, guest.name, partial(bring_back, guest), key=guest.id)
        for guest in reversed(ctx.settings.people.humans.removed)
    ]
    hint = tr("Tap a name to put that guest on the list again, with their crowns.")
    return panel(ctx, tr("Removed guests"), [flow(tiles)], hint)
