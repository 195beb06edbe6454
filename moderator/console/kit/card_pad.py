"""Entering a card by hand: the suit, then the rank."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from games.cards import RANKS, Card, Suit
from games.refusal import require
from games.text import tr
from moderator.console.context import ScreenContext, component
from moderator.console.kit.keypad import use_keypad
from moderator.console.kit.widgets import FINGER, GAP, centred_column, picture, plain_text
from moderator.console.session import Action
from moderator.look import drawing, palette
from moderator.look.text_width import ems

_NARROW_GAP = 3


@component
def CardPad(ctx: ScreenContext, width: float, enter: Callable[[Card], Awaitable[object]]) -> ft.Control:
    """The keys for a suit and a rank.

    They never change places, so a double tap cannot enter a wrong card, and none shows that it was tapped.
    """
    # Not state: on a slow link the rank is tapped before the drawing that would know of the suit.
    suits = ft.use_memo(list[Suit], [])
    lit, light = ft.use_state(False)
    pad = use_keypad(ctx)
    roomy = not ctx.phone and ctx.height > 700
    # Under a phone's viewfinder, there is only room for two rows of ranks.
    squeezed = ctx.phone and ctx.settings.camera and width >= 7 * FINGER + 6 * _NARROW_GAP
    gap = _NARROW_GAP if squeezed else GAP

    def choose(suit: Suit) -> None:
        suits[:] = [suit]
        light(True)

    async def finish(rank: int) -> None:
        require(suits, tr("Tap the suit first, and then the rank."))
        light(False)
        await enter(Card(rank, suits.pop()))

    def suit_key(suit: Suit) -> ft.Control:
        sign = drawing.suit_sign(suit, palette.ALARM if suit.red else palette.IVORY)
        size = min(17 if roomy else 13, (width / 4 - gap - 8) // ems(suit.title))
        title = plain_text(suit.title, size=size)
        face = centred_column(picture(sign, 52 if roomy else 30), title, spacing=2)
        return key(face, partial(choose, suit), suit.title, 4, 104 if roomy else 64, lit=not lit)

    def rank_key(rank: int) -> ft.Control:
        index = Card(rank, Suit.CLUBS).index
        face = plain_text(index, size=28, weight=ft.FontWeight.BOLD)
        across = 7 if width > 500 or squeezed else 5
        return key(face, partial(finish, rank), index, across, 84 if roomy else 52, lit=lit)

    def key(face: ft.Control, action: Action, name: str, across: int, height: int, lit: bool) -> ft.Control:
        side = (width + gap) // across - gap
        return pad.key(name, face, action, side, height, "plain" if lit else "greyed")

    rows: list[ft.Control] = [
        ft.Row(keys, wrap=True, spacing=gap, run_spacing=gap)
        for keys in ([suit_key(suit) for suit in Suit], [rank_key(rank) for rank in RANKS])
    ]
    return pad.around(ft.Column(rows, spacing=2 * gap))
