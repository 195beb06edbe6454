"""The end: the last player in."""

import flet as ft

from games.coup.public import PublicView
from games.coup.state import State
from games.text import tr
from moderator.console.context import ScreenContext
from moderator.console.kit.layout import screen
from moderator.console.kit.widgets import text
from moderator.console.screens.ending import rematch
from moderator.console.screens.games.cells import body_height
from moderator.console.screens.games.ceremony import centred_result
from moderator.console.screens.games.coup.rulings import ruling_button
from moderator.console.screens.games.coup.seats import seats
from moderator.look import drawing


def victory(ctx: ScreenContext) -> ft.Control:
    view = ctx.seen.play.public_as(PublicView)
    why = text(tr("The last one standing wins."), 17 if ctx.phone else 20, centred=True)
    height = body_height(ctx) - (170 if ctx.landscape else 240)
    body = [
        centred_result(drawing.crown(), view.situation, why, width=ctx.width, height=height),
        seats(ctx, ctx.width),
    ]
    hint = (
        ""
        if ctx.seen.play.state_as(State).app_deals
        else tr("For the next game, gather all fifteen cards and the coins.")
    )
    return screen(ctx, body, hint, [rematch(ctx, ruling_button(ctx))])
