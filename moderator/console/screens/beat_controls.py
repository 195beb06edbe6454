"""Hold and Skip, for what the room is being told."""

import flet as ft

from games.text import tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import Look, button, pressable
from moderator.console.kit.layout import centred_message, screen
from moderator.console.kit.widgets import FINGER, centred_column, picture, plain_text
from moderator.console.session import Action
from moderator.look import drawing, palette
from moderator.look.text_width import ems

BEAT_CONTROL_WIDTH = 60
_LABEL_ROOM = 64
"""A little more than the key, as `ems` overrates this type."""


def beat_controls(ctx: ScreenContext) -> list[ft.Control]:
    """The two buttons. They stay through a silence, as a control that came or went would cost a tap."""
    player = ctx.table.stage.beat_player

    def key(name: str, label: str, icon: ft.IconData, action: Action, look: Look = "quiet") -> ft.Control:
        colour = None if player.busy else palette.MUTED
        size = min(12, _LABEL_ROOM / ems(label))
        words = plain_text(label, size=size, color=colour, no_wrap=True, style=ft.TextStyle(letter_spacing=0))
        face = centred_column(ft.Icon(icon, size=20, color=colour), words, spacing=0)
        return pressable(
            ctx, face, action, look, key=name, width=BEAT_CONTROL_WIDTH, height=FINGER, padding=0, steady=True
        )

    quiet: Look = "plain" if player.busy else "quiet"
    if player.held:
        hold = key("hold", tr("Go on"), ft.Icons.PLAY_ARROW, lambda: player.hold(False), "chosen")
    else:
        hold = key("hold", tr("Pause voice"), ft.Icons.BACK_HAND, lambda: player.hold(True), quiet)
    return [hold, key("skip", tr("Skip"), ft.Icons.SKIP_NEXT, player.skip, quiet)]


def still_being_told(ctx: ScreenContext) -> ft.Control:
    """In place of a whole mirrored console, which would give the result away before the voice has."""
    player = ctx.table.stage.beat_player
    words = tr("The controls come back once the room has heard the result.")
    actions = [button(ctx, tr("Skip ahead"), player.skip, icon=ft.Icons.SKIP_NEXT, steady=True)]
    if player.held:
        actions.append(button(ctx, tr("Go on"), lambda: player.hold(False), "primary", steady=True))
    return screen(
        ctx, [centred_message(ctx, picture(drawing.crown(), 96), tr("One moment"), words)], actions=actions
    )
