"""Latecomers."""

from functools import partial

import flet as ft

from moderator import roster
from moderator.console.buttons import button, tile
from moderator.console.desk import Desk, component
from moderator.console.fields import field, use_draft
from moderator.console.layout import panel
from moderator.console.widgets import cell_width, flow, text


@component
def Latecomer(desk: Desk) -> ft.Control:
    draft = use_draft()
    queried, set_queried = ft.use_state("")
    players = desk.sitting.play.result.players if desk.sitting else ()

    async def join(name: str) -> None:
        move = {"do": "join", "player": name}
        if name != queried and roster.look_alike(name, players) and not desk.objection(move):
            set_queried(name)
            return
        await desk.move(move)
        desk.close()

    def join_typed() -> object:
        return join(roster.tidy(draft.text))

    width = cell_width(desk.width, 170)
    known = [
        tile(desk, name, partial(join, name), width=width)
        for name in roster.names(desk.settings.guests)
        if name not in players
    ]
    body: list[ft.Control] = [field(desk, "Name", draft, join_typed, focus=not known), flow(known)]
    if twin := queried and roster.look_alike(queried, players):
        body.append(text(f"“{queried}” looks like “{twin}”. Add an initial, or tap again to keep it."))
    return panel(
        desk,
        "A latecomer",
        body,
        "They will draw at random from all the unused cards.",
        [button(desk, "Joins the game", join_typed, "primary")],
    )
