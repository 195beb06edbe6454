"""Emperor on the console."""

import flet as ft

from moderator.console.desk import Desk, component, use_kept
from moderator.console.games import GameConsole
from moderator.console.games.emperor import preparation
from moderator.console.games.emperor.hand import Hand, Pick
from moderator.console.games.emperor.sidebar import sidebar
from moderator.console.games.emperor.surface import surface


@component
def Screen(desk: Desk) -> ft.Control:
    pick, set_pick = use_kept(desk, Pick())
    hand = Hand.of(desk, pick, set_pick)
    board, width = surface(hand)
    if desk.landscape:
        beside = ft.Container(sidebar(hand, desk.width - width - 12), expand=True)
        return ft.Row(
            [board, beside], spacing=12, expand=True, vertical_alignment=ft.CrossAxisAlignment.STRETCH
        )
    below = ft.Container(sidebar(hand, desk.width), expand=True)
    return ft.Column(
        [board, below], spacing=0, expand=True, horizontal_alignment=ft.CrossAxisAlignment.STRETCH
    )


CONSOLE = GameConsole(preparation.houses, preparation.starts, Screen)
