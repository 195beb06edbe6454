"""Into and out of the mode in which a TV shows whatever this screen shows."""

from functools import partial

import flet as ft

from games.dealing import app_deals
from games.text import tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import button, entry, tool
from moderator.console.kit.layout import panel, warning
from moderator.console.kit.widgets import box, grid, heading, text
from moderator.console.mirror import order_to_show
from moderator.console.peek.lending import cannot_peek
from moderator.look import palette

_POINTS = (
    (
        tr("Start here, then connect"),
        tr("Tap Start mirroring, and only then connect the TV, by cable, AirPlay or Cast."),
    ),
    (
        tr("The room gets the big screen"),
        tr(
            "It fills this screen for each announcement, and when you are idle. One touch "
            "brings the controls."
        ),
    ),
    (
        tr("No card is ever shown"),
        tr(
            "There is no peek and no camera picture. If the app deals, let the guests peek before you start. "
            "Coup needs real cards, or a phone each."
        ),
    ),
    (
        tr("Enter cards with care"),
        tr(
            "A wrong card draws no warning. Use the camera or a finger, as the TV would show a mouse pointer."
        ),
    ),
)


def opening_a_window(ctx: ScreenContext, key: ft.Button) -> ft.Button:
    """A browser opens a window only within the tap itself, so Python is not asked first."""
    key.action = ft.OpenUrl(order_to_show(ctx.services, "window"))
    return key


def tv_button(ctx: ScreenContext) -> list[ft.Control]:
    """For the lobby's top bar, until a TV is in use."""
    if ctx.session.mirror.on:
        return []
    return [tool(ctx, tr("Use a TV"), ft.Icons.CAST, lambda: ctx.open(mirroring), steady=True)]


def mirroring_entry(ctx: ScreenContext, width: float) -> ft.Control:
    """For the menu."""
    label = tr("Stop mirroring") if ctx.session.mirror.on else tr("Mirror to a TV")
    return entry(ctx, label, ft.Icons.CAST, lambda: ctx.open(mirroring), width=width)


def mirroring_notice(ctx: ScreenContext) -> str:
    """For the status strip."""
    return tr("Mirrored: no card is shown") if ctx.session.mirror.on else ""


def mirroring(ctx: ScreenContext) -> ft.Control:
    if ctx.session.mirror.on:
        words = tr("After this, the console can show hidden cards, and so will a TV that is still connected.")
        stop = button(ctx, tr("The TV is disconnected"), partial(ctx.table.mirroring.switch, False), "danger")
        return warning(ctx, tr("Disconnect the TV first"), words, [stop])
    points = [box(heading(title, 20), text(words)) for title, words in _POINTS]
    start = button(
        ctx, tr("Start mirroring"), partial(ctx.table.mirroring.switch, True), "primary", icon=ft.Icons.CAST
    )
    hint, actions = "", [start]
    if not ctx.edition.devices:
        hint = tr("On a laptop, open a second window instead, and drag it to the projector.")
        actions.insert(
            0, opening_a_window(ctx, button(ctx, tr("Second window"), ctx.close, icon=ft.Icons.OPEN_IN_NEW))
        )
    body: list[ft.Control] = [grid(points, ctx.width, 400)]
    play = ctx.sitting and ctx.sitting.play
    dealt_to = play.result.players if play and app_deals(play.options) and not play.result.over else ()
    if obstacle := cannot_peek(ctx, dealt_to):
        body.insert(0, box(text(obstacle, 19, palette.GOLD), edge=palette.GOLD))
    return panel(ctx, tr("Mirror to a TV"), body, hint, actions)
