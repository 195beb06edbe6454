"""What the Moderator can do once a game is over."""

from collections.abc import Awaitable, Callable

import flet as ft

from games.announcement import announce
from games.text import tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import button
from moderator.console.kit.layout import action_row, confirm, last_across
from moderator.console.screens import showings
from moderator.guests import roster
from moderator.table.table import ABANDONED

RESUMED = announce("correction", tr("The game is not over after all."))


def rematch(ctx: ScreenContext, *others: ft.Control, first: ft.Control | None = None) -> ft.Control:
    """The buttons that end every game, after any of its own. What is to be done `first` is the gold one."""

    async def again() -> None:
        game = ctx.seen.play.game
        await ctx.table.clear(ctx.seen.version)
        # A game that was reopened may be neither the one that the lobby has set up, nor for these guests.
        if game.id != ctx.settings.game:
            await ctx.set(game=game.id)
        ctx.session.dealing = len(roster.players(ctx.table.settings.guests)) in game.seats

    buttons: list[ft.Control] = [
        *others,
        showings.timeline(ctx, ctx.seen.id),
        showings.standings(ctx),
        button(
            ctx, tr("Next game"), again, "plain" if first else "primary", icon=ft.Icons.REPLAY, moves=True
        ),
        *([first] if first else []),
    ]
    return action_row(last_across(ctx, buttons))


async def put_away(ctx: ScreenContext, then: Callable[[], Awaitable[None]]) -> None:
    """Clears the table for something that needs it empty, and asks first if its game is not over."""

    async def clear() -> None:
        if ctx.sitting:
            await ctx.table.clear(ctx.sitting.version)
        await then()

    if ctx.sitting and not ctx.sitting.play.result.over:
        consequence = tr(
            "The game on the table is not finished. It is kept, and can be reopened in its turn."
        )
        confirm(ctx, tr("Put this game away?"), consequence, tr("Put it away"), clear, back=ctx.session.panel)
    else:
        await clear()


def way_back(ctx: ScreenContext) -> list[ft.Control]:
    """Takes back a Rematch or an Abandon, on whichever screen follows it."""
    previous = ctx.settings.previous
    if previous is None:
        return []

    async def reopen() -> None:
        # The room is told only if it was told of the end.
        abandoned = ABANDONED in ctx.table.stage.last_said
        await ctx.table.reopen(previous)
        if abandoned:
            ctx.table.stage.say(RESUMED)

    return [button(ctx, tr("Reopen the last game"), reopen, icon=ft.Icons.UNDO)]
