"""Entering a card by hand: the suit, then the rank."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from games.cards import RANKS, Card, Suit
from games.refusal import require
from moderator import drawing, palette
from moderator.console.desk import Desk, component
from moderator.console.keypad import use_keypad
from moderator.console.widgets import GAP, flow, picture


@component
def CardPad(desk: Desk, width: float, enter: Callable[[Card], Awaitable[object]]) -> ft.Control:
    """No key moves, so a double tap cannot enter a wrong card. None shows that it was tapped."""
    suits, set_suits = ft.use_state(list[Suit]())
    pad = use_keypad(desk)
    roomy = not desk.phone and desk.height > 700

    async def finish(rank: int) -> None:
        require(suits, "Tap the suit first, and then the rank.")
        set_suits([])
        await enter(Card(rank, suits[-1]))

    def suit_key(suit: Suit) -> ft.Control:
        sign = drawing.suit_sign(suit, palette.ALARM if suit.red else palette.IVORY)
        face = ft.Column(
            [picture(sign, 52 if roomy else 30), ft.Text(suit.title, size=17 if roomy else 13)],
            tight=True,
            spacing=2,
            horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        )
        choose = partial(set_suits, [*suits, suit])
        return key(face, choose, suit.title, 4, 104 if roomy else 64, lit=not suits)

    def rank_key(rank: int) -> ft.Control:
        index = Card(rank, Suit.CLUBS).index
        face = ft.Text(index, size=28, weight=ft.FontWeight.BOLD)
        return key(
            face, partial(finish, rank), index, 7 if width > 500 else 5, 84 if roomy else 52, lit=bool(suits)
        )

    def key(
        face: ft.Control, action: Callable[[], object], name: str, across: int, height: int, lit: bool
    ) -> ft.Control:
        side = (width + GAP) // across - GAP
        return pad.key(name, face, action, side, height, "plain" if lit else "greyed")

    keys = [flow([suit_key(suit) for suit in Suit]), flow([rank_key(rank) for rank in RANKS])]
    return pad.around(ft.Column(list(keys), spacing=16))
