"""Who plays which house."""

import flet as ft

from games.emperor import GAME
from games.emperor.board import NAMES, each
from games.emperor.position import Goals, opening
from games.text import listed, tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import play_button
from moderator.console.kit.widgets import box, flow, heading, note, picture, text
from moderator.console.screens.games.computers import computer_buttons
from moderator.console.screens.games.seating import Seating
from moderator.guests import roster
from moderator.look import palette
from moderator.look.art.emperor import heraldry, svg


def houses(ctx: ScreenContext) -> list[ft.Control]:
    players = roster.players(ctx.settings.guests)
    lines: list[ft.Control] = []
    if len(players) in GAME.seats:
        start = opening(len(players), Goals(0, 0), even=ctx.settings.next_options["start"] == "even")
        for seat, name in enumerate(players):
            spaces = listed([NAMES[space] for space in sorted(each(start.pawns[seat]))])
            house = tr("House of the {emblem}, on {spaces}", emblem=heraldry.arms(seat).name, spaces=spaces)
            who = ft.Column([text(name, 16 if ctx.phone else 19), note(house)], spacing=0, expand=True)
            lines.append(ft.Row([picture(svg.emblem(seat), 44), who]))
        throne = NAMES[start.emperor]
        lines.append(
            note(tr("The Emperor starts on {space}. The game is best with three houses.", space=throne))
        )
    return [box(heading(tr("The houses")), *lines, edge=palette.GOLD)]


def choices(ctx: ScreenContext) -> list[ft.Control]:
    return [Seating(ctx), flow(computer_buttons(ctx))]


def starts(ctx: ScreenContext) -> list[ft.Control]:
    return [play_button(ctx, tr("Start the game"), ctx.table.begin)]
