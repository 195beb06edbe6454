"""Emperor on the console."""

import flet as ft

from games.emperor.board import NAMES, names
from moderator.console.context import ScreenContext, component, use_kept
from moderator.console.screens.games import GameConsole
from moderator.console.screens.games.emperor import preparation
from moderator.console.screens.games.emperor.selection import Pick, Selection
from moderator.console.screens.games.emperor.sidebar import sidebar
from moderator.console.screens.games.emperor.surface import surface


@component
def Screen(ctx: ScreenContext) -> ft.Control:
    pick, set_pick = use_kept(ctx, Pick())
    selection = Selection.of(ctx, pick, set_pick)
    lit = _spotlight(selection)
    ft.use_effect(lambda: ctx.table.stage.spotlight(*lit), [lit])
    board, width = surface(selection)
    if ctx.landscape:
        beside = ft.Container(sidebar(selection, ctx.width - width - 12), expand=True)
        return ft.Row(
            [board, beside], spacing=12, expand=True, vertical_alignment=ft.CrossAxisAlignment.STRETCH
        )
    below = ft.Container(sidebar(selection, ctx.width), expand=True)
    return ft.Column(
        [board, below], spacing=0, expand=True, horizontal_alignment=ft.CrossAxisAlignment.STRETCH
    )


def _spotlight(selection: Selection) -> tuple[str, ...]:
    """The chosen piece and where it may go, once the big screen has caught up with the board."""
    if selection.pick.piece is None or selection.ctx.table.stage.beat_player.behind:
        return ()
    return (NAMES[selection.pick.piece], *names(selection.allowed))


CONSOLE = GameConsole(preparation.houses, preparation.starts, Screen, choices=preparation.choices)
