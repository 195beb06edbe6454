"""Coup on the console. It shows no hidden card unasked, so a player can run it."""

import flet as ft

from moderator.console.context import ScreenContext
from moderator.console.screens.games import GameConsole
from moderator.console.screens.games.coup import preparation
from moderator.console.screens.games.coup.turn import Turn
from moderator.console.screens.games.coup.victory import victory
from moderator.console.screens.games.seating import Seating


def _screen(ctx: ScreenContext) -> ft.Control:
    return victory(ctx) if ctx.seen.play.result.over else Turn(ctx)


CONSOLE = GameConsole(
    preparation.preparation, preparation.starts, _screen, choices=lambda ctx: [Seating(ctx)]
)
