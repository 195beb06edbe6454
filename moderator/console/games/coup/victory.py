"""The end: the last player in."""

import flet as ft

from games.coup.public import PublicView
from moderator import drawing
from moderator.console.desk import Desk
from moderator.console.ending import rematch
from moderator.console.games.cells import body_height
from moderator.console.games.ceremony import dais
from moderator.console.games.coup.rulings import ruling_button
from moderator.console.games.coup.seats import seats
from moderator.console.layout import screen
from moderator.console.widgets import text


def victory(desk: Desk) -> ft.Control:
    view: PublicView = desk.seen.play.public
    why = text("The last one standing wins.", 17 if desk.phone else 20, centred=True)
    height = body_height(desk) - (170 if desk.landscape else 240)
    body = [
        dais(drawing.crown(), view.situation, why, width=desk.width, height=height),
        seats(desk, desk.width),
    ]
    hint = "" if desk.seen.play.state.app_deals else "For a rematch, gather all fifteen cards and the coins."
    return screen(desk, body, hint, [rematch(desk, ruling_button(desk))])
