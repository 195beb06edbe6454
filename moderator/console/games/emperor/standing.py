"""Whose turn it is, how far it has got, and each house's scores."""

import flet as ft

from games.emperor.view import View
from moderator import palette
from moderator.art.emperor import heraldry, svg
from moderator.console.fitting import fitted
from moderator.console.games.emperor.hand import Hand
from moderator.console.widgets import GAP, flow, picture, text
from moderator.fonts import DISPLAY


def phases(hand: Hand) -> ft.Control:
    position = hand.position
    if position.waiting:
        phase = f"Spread the rumour: {position.flips} flipped, {position.waiting.bit_count()} waiting"
    elif not hand.desk.objection({"do": "pass"}):
        phase = "Hemmed in"
    else:
        phase = "Start a rumour" if hand.pick.piece is None else "Start a rumour: move the pawn"
    active = hand.state.active or ""
    name = ft.Text(
        active,
        size=13 if len(active) > 22 else 18 if hand.desk.phone or len(active) > 16 else 24,
        color=palette.GOLD,
        font_family=DISPLAY,
        max_lines=2,
        overflow=ft.TextOverflow.ELLIPSIS,
    )
    words = ft.Column([name, text(phase, 15 if hand.desk.phone else 17)], spacing=0, expand=True)
    return ft.Row([picture(svg.emblem(position.turn), 44 if hand.desk.phone else 54), words])


def scoreboard(hand: Hand, width: float) -> ft.Control:
    view: View = hand.desk.seen.play.public
    columns = len(view.houses) if width > 700 and not hand.desk.landscape else 2
    cell = (width + GAP) // columns - GAP

    def card(seat: int) -> ft.Control:
        house, arms, active = view.houses[seat], heraldry.arms(seat), seat in (view.turn, view.winner)
        name = fitted(house.name, cell - 48, 40, 15)
        scores = "Out: a conspiracy" if house.out else f"{house.influence} influence · {house.favor} favor"
        title = ft.Row([picture(svg.emblem(seat), 22, arms.name), ft.Container(name, expand=True)], spacing=6)
        return ft.Container(
            ft.Column([title, text(scores, 14, palette.MUTED if house.out else palette.IVORY)], spacing=0),
            width=cell,
            padding=ft.Padding.symmetric(horizontal=8, vertical=4),
            bgcolor=None if house.out else palette.PANEL,
            border=ft.Border.all(2, arms.colour if active else palette.RAISED),
            border_radius=10,
        )

    goals = f"To win: {view.influence_goal} influence, or a lead of {view.favor_lead} in favor."
    cards = flow([card(seat) for seat in range(len(view.houses))])
    return ft.Column([cards, text(goals, 13, palette.MUTED)], spacing=4)
