"""The table at a glance: each player's cards and coins."""

import flet as ft

from games.announcement import counted, listed
from games.coup.characters import character_named
from games.coup.public import PublicView, Seat
from moderator import drawing, palette
from moderator.art.coup import character_face
from moderator.console.fitting import fitted
from moderator.console.widgets import GAP, flow, picture


def face(character: str, size: float) -> ft.Control:
    return picture(character_face(character, character_named(character).index), size)


def holdings(seat: Seat) -> str:
    return f"{counted(seat.hidden, 'card')}, {counted(seat.coins, 'coin')}" if seat.hidden else seat.standing


def seats(view: PublicView, width: float) -> ft.Control:
    count = len(view.seats)
    columns = 2 if width < 600 or count in (2, 4) else 3
    cell = (width + GAP) // columns - GAP
    size = 32 if cell < 200 else 52 if count > 3 else 72
    return flow([_seat(seat, seat.name in (view.turn, view.winner), cell, size) for seat in view.seats])


def _seat(seat: Seat, leading: bool, width: float, size: float) -> ft.Control:
    small = size < 50
    cards = [picture(drawing.card_back(), size) for _ in range(seat.hidden)]
    height = max(size + 18, 56)
    name = fitted(
        seat.name,
        width - 1.45 * size - 26,
        height - (26 if small else 34),
        15 if small else 21,
        palette.IVORY if seat.hidden else palette.MUTED,
    )
    purse: list[ft.Control] = (
        [
            picture(drawing.draw("coin"), 15 if small else 20),
            ft.Text(str(seat.coins), size=15 if small else 21, color=palette.GOLD, weight=ft.FontWeight.BOLD),
        ]
        if seat.hidden
        else [ft.Text(seat.standing.title(), size=15, color=palette.MUTED)]
    )
    marker = [ft.Icon(ft.Icons.ARROW_LEFT, color=palette.GOLD, size=size * 0.6)] if leading else []
    row = ft.Row(
        [
            ft.Row([*cards, *(face(character, size) for character in seat.lost)], spacing=2),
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
    lost = f", lost {listed([character.title() for character in seat.lost])}" if seat.lost else ""
    label = f"{seat.name}: {holdings(seat)}{lost}"
    return ft.Semantics(label=label, content=frame, exclude_semantics=True, container=True)
