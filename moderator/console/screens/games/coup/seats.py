"""The table at a glance: each player's cards and coins."""

import flet as ft

from games.coup.characters import character_named
from games.coup.public import PublicView, Seat
from games.text import fill, plural, tr, tr_as
from moderator.console.context import ScreenContext
from moderator.console.kit.fitting import fitted, least_height
from moderator.console.kit.widgets import GAP, flow, picture, plain_text
from moderator.console.screens.games.cells import across
from moderator.language import said
from moderator.look import drawing, palette
from moderator.look.art.coup import character_face


def face(character: str) -> str:
    return character_face(character, character_named(character).index)


def holdings(seat: Seat) -> str:
    if not seat.hidden:
        return (
            tr_as("of a player who no longer plays", "left")
            if seat.standing == "left"
            else tr_as("of a player who no longer plays", "out")
        )
    return tr(
        "{cards}, {coins}",
        cards=plural("{n} card", "{n} cards", seat.hidden),
        coins=plural("{n} coin", "{n} coins", seat.coins),
    )


def seats(ctx: ScreenContext, width: float) -> ft.Control:
    view = ctx.seen.play.public_as(PublicView)
    count = len(view.seats)
    columns = 3 if ctx.landscape and width > 600 and count not in (2, 4) else 2
    cell = across(columns, width)
    size = 32 if cell < 200 else 44 if cell < 260 else 52 if count > columns else 72
    return flow([_seat(seat, view, cell, size) for seat in view.seats])


def _seat(seat: Seat, view: PublicView, width: float, size: float) -> ft.Control:
    to_play, leading = seat.name == view.turn, seat.name in (view.turn, view.winner)
    small = size < 40
    cards = [picture(drawing.card_back(), size) for _ in range(seat.hidden)]
    height = max(size + 18, 56 if small else 70)
    room, under = width - 1.45 * size - 26, 26 if small else 34
    height = max(height, least_height(seat.name, room) + under)
    ink = palette.IVORY if seat.hidden else palette.MUTED
    name = fitted(seat.name, room, height - under, 15 if small else 21, ink)
    if seat.hidden:
        coins = plain_text(
            str(seat.coins), size=15 if small else 21, color=palette.GOLD, weight=ft.FontWeight.BOLD
        )
        purse = [picture(drawing.draw("coin"), 15 if small else 20), coins]
    elif seat.standing == "left":
        purse = [plain_text(tr_as("of a player who no longer plays", "Left"), size=15, color=ink)]
    else:
        purse = [plain_text(tr_as("of a player who no longer plays", "Out"), size=15, color=ink)]
    marker = [ft.Icon(ft.Icons.ARROW_BACK, color=palette.GOLD, size=16 if small else 22)] if to_play else []
    row = ft.Row(
        [
            ft.Row([*cards, *(picture(face(character), size) for character in seat.lost)], spacing=2),
            ft.Column([name, ft.Row([*purse, *marker], spacing=4)], spacing=0, expand=True, tight=True),
        ],
        spacing=GAP,
    )
    frame = ft.Container(
        row,
        width=width,
        height=height,
        padding=ft.Padding.symmetric(horizontal=6),
        bgcolor=palette.PANEL if seat.hidden else None,
        border=ft.Border.all(2, palette.GOLD if leading else palette.PANEL),
        border_radius=10,
    )
    lost = [character_named(name).title for name in seat.lost]
    plain, with_losses = tr("{player}: {holdings}"), tr("{player}: {holdings}, lost {characters}")
    label = said(
        fill(with_losses if lost else plain, player=seat.name, holdings=holdings(seat), characters=lost)
    )
    return ft.Semantics(label=label, content=frame, exclude_semantics=True, container=True)
