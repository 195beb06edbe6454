"""Each game's screens: a package named for the game, with a `CONSOLE`."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import flet as ft

from games.protocol import Game
from moderator.console.desk import Desk, Panel


@dataclass(frozen=True)
class GameConsole:
    preparation: Callable[[Desk], list[ft.Control]]
    """What to do at the table before the game starts."""
    starts: Callable[[Desk], list[ft.Control]]
    """The buttons that start it."""
    screen: Panel
    clock: Panel | None = None


def console_for(game: Game[Any]) -> GameConsole:
    found: GameConsole = import_module(f"{__name__}.{game.id.replace('-', '_')}").CONSOLE
    return found
