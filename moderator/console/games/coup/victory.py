"""The end: the last player in."""

import flet as ft

from games.coup.public import PublicView
from moderator import drawing
from moderator.console.desk import Desk
from moderator.console.ending import rematch
from moderator.console.games.coup.rulings import ruling_button
from moderator.console.games.coup.seats import seats
from moderator.console.layout import screen
from moderator.console.widgets import heading, picture, text


def victory(desk: Desk) -> ft.Control:
    view: PublicView = desk.seen.play.public
    large = not desk.phone and len(view.situation) < 40
    dais = ft.Column(
        [
            picture(drawing.crown(), 96 if desk.phone else 140),
            heading(view.situation, 42 if large else 24 if desk.phone else 28, centred=True),
            text("The last one standing wins.", 20, centred=True),
        ],
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )
    body = [ft.Container(dais, padding=ft.Padding.symmetric(vertical=24)), seats(view, desk.width)]
    hint = "" if desk.seen.play.state.app_deals else "For a rematch, gather all fifteen cards and the coins."
    return screen(desk, body, hint, [ruling_button(desk), rematch(desk)])
