"""Coup on the console. It shows no hidden card unasked, so a player can run it."""

import flet as ft

from moderator.console.desk import Desk
from moderator.console.games import GameConsole
from moderator.console.games.coup import preparation
from moderator.console.games.coup.turn import Turn
from moderator.console.games.coup.victory import victory


def _screen(desk: Desk) -> ft.Control:
    return victory(desk) if desk.seen.play.result.over else Turn(desk)


CONSOLE = GameConsole(preparation.preparation, preparation.starts, _screen)
