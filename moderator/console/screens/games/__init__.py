"""Each game's screens: a package named for the game, with a `CONSOLE`."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import flet as ft

from games.dealing import app_deals
from games.protocol import Game
from moderator.console.context import Panel, ScreenContext


@dataclass(frozen=True)
class GameConsole:
    preparation: Callable[[ScreenContext], list[ft.Control]]
    """What to do at the table before the game starts."""
    starts: Callable[[ScreenContext], list[ft.Control]]
    """The buttons that start it."""
    screen: Panel
    clock: Panel | None = None
    cards: Panel | None = None
    """Where the Moderator checks and corrects the real cards that were entered."""
    choices: Callable[[ScreenContext], list[ft.Control]] = lambda ctx: []
    """What the host chooses before the game, besides its options."""


def card_check(ctx: ScreenContext) -> Panel | None:
    play = ctx.sitting and ctx.sitting.play
    if not play or not (cards := console_for(play.game).cards):
        return None
    return None if app_deals(play.options) else cards


def console_for(game: Game[Any]) -> GameConsole:
    found: GameConsole = import_module(f"{__name__}.{game.id.replace('-', '_')}").CONSOLE
    return found
