"""When the app deals, the phones make the moves. The Moderator makes them for whoever has none to hand."""

from collections.abc import Callable
from functools import partial

import flet as ft

from games.coup import private
from games.coup.state import State
from moderator.art.coup import character_face
from moderator.console.buttons import button
from moderator.console.desk import Desk
from moderator.console.games.coup.choices import offer
from moderator.console.widgets import cell_width, flow
from moderator.drawing import Face


def hands(state: State) -> dict[str, list[Face]]:
    return {
        name: [Face(character_face(card.name, card.index), card.title) for card in hand]
        for name, hand in state.hands.items()
        if state.influence(name)
    }


def awaited(desk: Desk, state: State, choose_for: Callable[[str], None]) -> list[ft.Control]:
    """Names only. What each may choose is not in the page until it is asked for."""
    width = cell_width(desk.width, 170 if desk.phone else 230)
    buttons = [
        button(desk, f"Choose for {name}", partial(choose_for, name), width=width, spot="move")
        for name in state.survivors
        if private.offers(state, name)
    ]
    return [flow(buttons)]


def offers(desk: Desk, state: State, player: str) -> list[ft.Control]:
    width = cell_width(desk.width, 170 if desk.phone else 300)
    moves = private.offers(state, player)
    return [flow([offer(desk, {**o.move, "player": player}, o.label, o.detail, width) for o in moves])]
