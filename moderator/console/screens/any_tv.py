"""The evening's first question: whether the room can see this screen."""

from functools import partial

import flet as ft

from games.text import tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import button
from moderator.console.kit.layout import centred_message, screen
from moderator.console.kit.widgets import GAP
from moderator.look import palette


def must_ask(ctx: ScreenContext) -> bool:
    """Whether the host has yet to say if there is a TV, where no other device can be the big screen.

    The demo's own games hide nothing, so there only a set-up asks.
    """
    services = ctx.services
    demo_game = ctx.sitting and services.edition.demo and services.edition.demo.running
    return not (services.edition.devices or ctx.table.mirroring.known or demo_game)


def any_tv(ctx: ScreenContext) -> ft.Control:
    """In place of the evening's first set-up or game, so that no card is shown or entered before it."""
    width = min(ctx.width, 720) / 2 - GAP
    answers: list[ft.Control] = [
        button(ctx, label, partial(ctx.table.mirroring.answer, on), "primary", icon=icon, width=width)
        for label, icon, on in (
            (tr("A TV shows it"), ft.Icons.CAST, True),
            (tr("No TV"), ft.Icons.TABLET, False),
        )
    ]
    words = tr("If one does, by cable, AirPlay or Cast, the console keeps every card hidden.")
    emblem = ft.Icon(ft.Icons.TV, size=88, color=palette.GOLD)
    body = [
        centred_message(ctx, emblem, tr("Does a TV show this screen?"), words),
        ft.Container(ft.Row(answers, alignment=ft.MainAxisAlignment.CENTER), padding=ft.Padding.only(top=16)),
    ]
    return screen(ctx, body, tr("To connect one later, first tap “Mirror to a TV” in the menu."))
