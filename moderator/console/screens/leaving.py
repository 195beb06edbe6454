"""A player leaves the table, in any game that has a move for that."""

from functools import partial

import flet as ft

from games.refusal import Refusal
from games.text import tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import tile
from moderator.console.kit.layout import confirm, panel
from moderator.console.kit.widgets import flow


def confirm_leaving(ctx: ScreenContext, name: str) -> None:
    leave = partial(ctx.move, {"do": ctx.seen.play.game.vocabulary.departure, "player": name})
    confirm(
        ctx,
        tr("Is {name} leaving?", name=name),
        tr("A player who leaves is out, and the room is told."),
        tr("Yes, leaving"),
        leave,
    )


def has_gone(ctx: ScreenContext, name: str) -> bool:
    """For a player who is out: they are not down for the next game."""
    guest = ctx.table.names.guest_called(name)
    return guest is not None and not guest.playing


def confirm_going(ctx: ScreenContext, name: str) -> None:
    """A player who is out goes home, or is back. That is no move, and the room is not told."""
    guest, gone = ctx.table.names.guest_called(name), has_gone(ctx, name)
    if guest is None or guest not in ctx.settings.guests:
        raise Refusal(tr("{name} is no longer on the list.", name=name))
    mark = partial(ctx.table.change, lambda settings: settings.attending(guest.id, there=gone))
    if gone:
        consequence = tr("They stay out of this game, and are down for the next.")
        confirm(ctx, tr("Is {name} back?", name=name), consequence, tr("Yes, back"), mark)
    else:
        consequence = tr("They will sit out the next game. The room is not told.")
        confirm(ctx, tr("Is {name} leaving?", name=name), consequence, tr("Yes, leaving"), mark)


def who_leaves(ctx: ScreenContext) -> ft.Control:
    result = ctx.sitting.play.result if ctx.sitting else None
    players, out = (result.players, result.out) if result else ((), ())

    def seat(name: str) -> ft.Control:
        if name not in out:
            return tile(ctx, name, partial(confirm_leaving, ctx, name))
        fate = tr("Left") if has_gone(ctx, name) else tr("Out")
        return tile(ctx, name, partial(confirm_going, ctx, name), "greyed", below=fate)

    return panel(ctx, tr("Who is leaving?"), [flow([seat(name) for name in players])])
