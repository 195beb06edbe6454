"""A player leaves the table, in any game that has a `leave` move."""

from functools import partial

import flet as ft

from moderator.console.buttons import tile
from moderator.console.desk import Desk
from moderator.console.layout import confirm, panel
from moderator.console.widgets import cell_width, flow


def confirm_leaving(desk: Desk, name: str) -> None:
    leave = partial(desk.move, {"do": "leave", "player": name})
    confirm(
        desk,
        f"Is {name} leaving?",
        "A player who leaves is out, and the room is told.",
        "Yes, leaving",
        leave,
    )


def who_leaves(desk: Desk) -> ft.Control:
    width = cell_width(desk.width, 170)
    result = desk.sitting.play.result if desk.sitting else None
    survivors = [name for name in result.players if name not in result.out] if result else []
    tiles = [tile(desk, name, partial(confirm_leaving, desk, name), width=width) for name in survivors]
    return panel(desk, "Who is leaving?", [flow(tiles)])
