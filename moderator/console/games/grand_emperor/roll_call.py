"""The election: tap a player, then whom they back."""

from functools import partial

import flet as ft

from games.grand_emperor.state import Faction
from games.refusal import require
from moderator import drawing
from moderator.console.buttons import button, tile
from moderator.console.games.grand_emperor.scene import Scene
from moderator.console.layout import confirm, screen
from moderator.console.leaving import who_leaves
from moderator.console.widgets import cell_height, cell_width, flow, heading, note, picture, text

FACTIONS_WIDTH = 320


def roll_call(scene: Scene) -> ft.Control:
    desk, state = scene.desk, scene.state
    chooser = next(iter(scene.picked), None)
    room = desk.width - FACTIONS_WIDTH - 16 if desk.landscape else desk.width
    width = cell_width(room, 110 if desk.phone else 150)
    height = cell_height(len(state.survivors), width, room, desk.height - (310 if desk.landscape else 560))
    tiles = [
        tile(
            desk,
            name,
            partial(scene.pick, name),
            "chosen" if name == chooser else "plain",
            width=width,
            height=height,
            icon=ft.Icons.CHECK if name == chooser else None,
        )
        for name in state.undecided
    ]
    body: list[ft.Control] = (
        [heading(f"Undecided: {len(tiles)}", 20), flow(tiles)] if tiles else _all_chosen()
    )

    count = {"do": "count"}
    call_off = partial(
        confirm,
        desk,
        "Call the election off?",
        "The factions dissolve, and play goes on.",
        "Call it off",
        partial(scene.make, {"do": "call-off"}),
    )
    actions = [
        button(desk, "Someone leaves", partial(desk.open, who_leaves), icon=ft.Icons.LOGOUT),
        button(desk, "Call off", call_off),
        button(
            desk,
            "Count",
            partial(scene.make, count, () if tiles else state.survivors),
            "greyed" if tiles else "primary",
            width=None if desk.phone else 220,
        ),
    ]
    hint = (
        f"Whom does {chooser} support?"
        if chooser
        else f"{state.factions[0].candidate} points at each player in turn. Tap that player's name."
        if tiles
        else "The count is secret. The room hears only its outcome."
    )
    return screen(desk, body, hint, actions, advice=chooser is not None, aside=_factions(scene, chooser))


def _all_chosen() -> list[ft.Control]:
    unmissable: list[ft.Control] = [
        picture(drawing.crown(), 72),
        heading("Everyone has chosen", 28, centred=True),
        text("Tap Count to crown the Emperor.", centred=True),
    ]
    return [
        ft.Container(ft.Column(unmissable, horizontal_alignment=ft.CrossAxisAlignment.CENTER), padding=24)
    ]


def _factions(scene: Scene, chooser: str | None) -> ft.Control:
    desk = scene.desk
    width = FACTIONS_WIDTH if desk.landscape else cell_width(desk.width, 170 if desk.phone else 230)

    async def choose(move: dict[str, str]) -> None:
        require(chooser, "Tap the name of the player who is choosing first.")
        await scene.make({**move, "player": chooser})

    def faction(each: Faction) -> ft.Control:
        support = partial(choose, {"do": "support", "candidate": each.candidate})
        backers = note(
            f"{len(each.supporters)}: {', '.join(each.supporters)}"
            if each.supporters
            else "No supporters yet"
        )
        backers.max_lines, backers.overflow = (3 if desk.landscape else 1), ft.TextOverflow.ELLIPSIS
        backers.height = 64 if desk.landscape and len(scene.state.factions) < 4 else 22
        pick = tile(
            desk,
            f"Supports {each.candidate}",
            support,
            "primary" if chooser else "greyed",
            width=width,
            height=56,
        )
        parts: list[ft.Control] = [pick, backers]
        return ft.Column(parts, spacing=2, width=width, key=each.candidate)

    stand = button(
        desk,
        "Stands as a candidate",
        partial(choose, {"do": "stand"}),
        "chosen" if chooser else "greyed",
        width=width,
    )
    return ft.Column(
        [heading("Factions", 20), flow([stand, *map(faction, scene.state.factions)])],
        width=FACTIONS_WIDTH if desk.landscape else desk.width,
        height=None
        if desk.landscape or len(scene.state.factions) < (4 if desk.phone else 9)
        else desk.height * 0.3,
        scroll=ft.ScrollMode.AUTO,
    )
