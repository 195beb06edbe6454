"""Latecomers."""

from functools import partial

import flet as ft

from games.text import tr
from moderator.console.context import ScreenContext, component
from moderator.console.kit.buttons import button, tile
from moderator.console.kit.fields import field, use_draft
from moderator.console.kit.layout import panel
from moderator.console.kit.widgets import flow, text
from moderator.guests import roster


@component
def Latecomer(ctx: ScreenContext) -> ft.Control:
    draft = use_draft()
    queried, set_queried = ft.use_state("")
    players = ctx.sitting.play.result.players if ctx.sitting else ()

    async def join(name: str) -> None:
        move = {"do": "join", "player": name}
        if name != queried and roster.look_alike(name, players) and not ctx.objection(move):
            set_queried(name)
            return
        await ctx.move(move)
        ctx.close()

    def join_typed() -> object:
        return join(roster.tidy(draft.text))

    known = [
        tile(ctx, name, partial(join, name))
        for name in roster.in_order(roster.names(ctx.settings.guests))
        if name not in players
    ]
    body: list[ft.Control] = [field(ctx, tr("Name"), draft, join_typed, focus=not known), flow(known)]
    if twin := queried and roster.look_alike(queried, players):
        body.append(
            text(
                tr(
                    "“{name}” looks like “{similar_name}”. Add an initial, or tap again to keep it.",
                    name=queried,
                    similar_name=twin,
                )
            )
        )
    hint = tr("They will draw at random from all the unused cards.")
    joins = button(ctx, tr("Joins the game"), join_typed, "primary")
    return panel(ctx, tr("A latecomer"), body, hint, [joins])
