"""Entering a card by hand: one key where all 52 fit, and otherwise the suit and then the rank."""

import math
from collections.abc import Awaitable, Callable
from functools import cache, partial

import flet as ft

from games.cards import PACK, RANKS, Card, Suit
from games.refusal import require
from games.text import tr
from moderator.console.context import ScreenContext, component
from moderator.console.kit.keypad import use_keypad
from moderator.console.kit.widgets import FINGER, GAP, centred_column, picture, plain_text
from moderator.console.session import Action
from moderator.console.taps import Target
from moderator.language import current, said
from moderator.look import drawing, palette
from moderator.look.text_width import ems
from moderator.sitting.blanking import is_blank

_NARROW_GAP = 2
_TALLEST = 72

Enter = Callable[[Card], Awaitable[object]]


def card_pad(ctx: ScreenContext, player: str, width: float, height: float, enter: Enter) -> ft.Control:
    """The keys for that player's card. They never change with what is entered, and none shows a tap."""
    ctx.session.taps.drawn(Target(f"card-{player}"))  # A tap as the name changes is a slip.
    if not (across := keys_across(width, height)):
        return ft.Container(_SuitAndRank(ctx, width, enter), key=player)
    # To draw 52 keys anew is slow, and a late tap on a kept one is refused as the last player's card.
    # Blank cards refuse nothing, so there each player does get new keys, and Flet drops the late tap.
    key = player if is_blank(ctx.seen.play) else "keys"
    return ft.Container(_WholePack(ctx, across, width, height, enter), key=key)


def keys_across(width: float, height: float) -> int:
    """A suit takes one row of 13 keys, or two rows of 7. It is 0 if 52 keys do not fit."""
    across, down = ((room + _NARROW_GAP) // (FINGER + _NARROW_GAP) for room in (width, height))
    return 13 if across >= 13 else 7 if across >= 7 and down >= 8 else 0


@component
def _WholePack(ctx: ScreenContext, across: int, width: float, height: float, enter: Enter) -> ft.Control:
    """Its keys are not steady, or the tail of a double tap would give the next player the same card."""
    pad, latest = use_keypad(ctx), ft.use_memo(list[Enter], [])
    latest[:] = [enter]
    rows = len(Suit) * math.ceil(len(RANKS) / across)
    gap = 4 if width >= across * (FINGER + 4) and height >= rows * (FINGER + 4) else _NARROW_GAP
    wide, high = (width + gap) // across - gap, max(FINGER, min(_TALLEST, (height + gap) // rows - gap))

    def key(card: Card) -> ft.Control:
        colour = palette.ALARM if card.suit.red else palette.IVORY
        index = plain_text(
            card.index,
            size=high // 2.7,
            color=colour,
            weight=ft.FontWeight.BOLD,
            style=ft.TextStyle(height=1),
            semantics_label=said(card.title),
        )
        face = centred_column(index, picture(_sign(card.suit, colour), high // 3), spacing=2)
        return pad.key(card.name, face, lambda: latest[0](card), wide, high, steady=False)

    def draw() -> list[ft.Control]:
        return [
            ft.Row([key(Card(rank, suit)) for rank in RANKS], wrap=True, spacing=gap, run_spacing=gap)
            for suit in Suit
        ]

    for card in PACK:
        ctx.session.taps.drawn(Target(card.name))  # Even when it need not be drawn again.
    suits = ft.use_memo(draw, [wide, high, across, pad.shows_focus, current().code])
    return pad.around(ft.Column([*suits], spacing=gap))


_sign = cache(drawing.suit_sign)


@component
def _SuitAndRank(ctx: ScreenContext, width: float, enter: Enter) -> ft.Control:
    # Not state: on a slow link the rank is tapped before the drawing that would know of the suit.
    suits = ft.use_memo(list[Suit], [])
    lit, light = ft.use_state(False)
    pad = use_keypad(ctx)
    # Under a phone's viewfinder, there is only room for two rows of ranks.
    across = 7 if width >= 7 * FINGER + 6 * _NARROW_GAP else 5
    gap = GAP if width >= across * (FINGER + GAP) else _NARROW_GAP

    def choose(suit: Suit) -> None:
        suits[:] = [suit]
        light(True)

    async def finish(rank: int) -> None:
        require(suits, tr("Tap the suit first, and then the rank."))
        light(False)
        await enter(Card(rank, suits.pop()))

    def suit_key(suit: Suit) -> ft.Control:
        sign = _sign(suit, palette.ALARM if suit.red else palette.IVORY)
        title = plain_text(suit.title, size=min(13, (width / 4 - gap - 8) // ems(suit.title)))
        face = centred_column(picture(sign, 30), title, spacing=2)
        return key(face, partial(choose, suit), suit.title, 4, 64, lit=not lit)

    def rank_key(rank: int) -> ft.Control:
        index = Card(rank, Suit.CLUBS).index
        face = plain_text(index, size=28, weight=ft.FontWeight.BOLD)
        return key(face, partial(finish, rank), index, across, 52, lit=lit)

    def key(face: ft.Control, action: Action, name: str, across: int, height: int, lit: bool) -> ft.Control:
        side = (width + gap) // across - gap
        return pad.key(name, face, action, side, height, "plain" if lit else "greyed")

    rows: list[ft.Control] = [
        ft.Row(keys, wrap=True, spacing=gap, run_spacing=gap)
        for keys in ([suit_key(suit) for suit in Suit], [rank_key(rank) for rank in RANKS])
    ]
    return pad.around(ft.Column(rows, spacing=2 * gap))
