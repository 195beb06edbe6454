"""Entering a card by hand: the suit, then the rank."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from games.cards import RANKS, Card, Suit
from moderator import drawing, palette
from moderator.console.desk import Desk, component
from moderator.console.widgets import GAP, button, flow, picture, pressable


@component
def CardPad(desk: Desk, width: float, enter: Callable[[Card], Awaitable[object]]) -> ft.Control:
    """Nothing on it shows which suit was tapped, and each key is gone before its ripple can be read."""
    suit, set_suit = ft.use_state(list[Suit]())

    async def finish(rank: int) -> None:
        set_suit([])
        await enter(Card(rank, suit[0]))

    if not suit:
        columns = 2 if width < 480 else 4
        side = (width + GAP) // columns - GAP
        return flow([_suit_key(desk, each, side, partial(set_suit, [each])) for each in Suit])

    side = (width + GAP) // 5 - GAP
    keys: list[ft.Control] = [
        pressable(
            desk,
            ft.Text(label, size=28, weight=ft.FontWeight.BOLD),
            partial(finish, rank),
            key=label,
            width=side,
            height=56 if desk.phone else 76,
            padding=0,
        )
        for rank in RANKS
        for label in [Card(rank, Suit.CLUBS).index]
    ]
    return flow(
        [
            *keys,
            button(
                desk,
                "Suit again",
                partial(set_suit, []),
                "quiet",
                icon=ft.Icons.ARROW_BACK,
                width=2 * side + GAP,
            ),
        ]
    )


def _suit_key(desk: Desk, suit: Suit, width: float, choose: Callable[[], None]) -> ft.Control:
    sign = picture(
        drawing.suit_sign(suit, palette.ALARM if suit.red else palette.IVORY), 40 if desk.phone else 72
    )
    face = ft.Column(
        [sign, ft.Text(suit.title, size=18)],
        tight=True,
        spacing=4,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )
    return pressable(
        desk, face, choose, key=suit.title, width=width, height=88 if desk.phone else 160, padding=0
    )
