"""Whose turn it is, how far it has got, and each house's scores."""

import flet as ft

from games.emperor.view import View
from games.text import tr
from moderator.console.kit.fitting import fitted, least_height
from moderator.console.kit.widgets import flow, picture, text
from moderator.console.screens.games.cells import across
from moderator.console.screens.games.ceremony import banner
from moderator.console.screens.games.emperor.selection import Selection
from moderator.look import palette
from moderator.look.art.emperor import heraldry, svg
from moderator.look.text_width import small_ems


def phases(selection: Selection, width: float) -> ft.Control:
    position, phone = selection.position, selection.ctx.phone
    if position.waiting:
        phase = tr(
            "Spread the rumour: {number_flipped} flipped, {number_waiting} waiting",
            number_flipped=position.flips,
            number_waiting=position.waiting.bit_count(),
        )
    elif selection.hemmed_in:
        phase = tr("Hemmed in")
    else:
        phase = tr("Start a rumour") if selection.pick.piece is None else tr("Start a rumour: move the pawn")
    size = 44 if phone else 54
    name = banner(selection.state.active or "", width - size - 10, 20 if phone else 26, centred=False)
    # A phone has no room for both, and until a piece is picked up the hint says what the phase would.
    idle = phone and selection.pick.piece is None and not position.waiting
    below = goals(selection) if idle else text(phase, 15 if phone else 17)
    words = ft.Column([name, below], spacing=0, expand=True)
    return ft.Row([picture(svg.emblem(position.turn), size), words])


def scoreboard(selection: Selection, width: float) -> ft.Control:
    view = selection.ctx.seen.play.public_as(View)
    cell = across(len(view.houses) if width > 700 and not selection.ctx.landscape else 2, width)
    depth = max(28, *(least_height(house.name, cell - 48) for house in view.houses))
    return flow([_house(view, seat, cell, depth) for seat in range(len(view.houses))])


def goals(selection: Selection) -> ft.Control:
    influence, lead = selection.position.goals
    return text(
        tr("To win: {influence} influence, or a lead of {lead} in favor.", influence=influence, lead=lead),
        14,
        palette.MUTED,
    )


def _house(view: View, seat: int, width: float, depth: float) -> ft.Control:
    house, arms = view.houses[seat], heraldry.arms(seat)
    ink = palette.MUTED if house.out else palette.IVORY
    name = ft.Container(fitted(house.name, width - 48, depth, 18, ink), expand=True)
    score = tr("{influence} influence · {favor} favor", influence=house.influence, favor=house.favor)
    standing = tr("Out: a conspiracy") if house.out else score
    lines: list[ft.Control] = [
        ft.Row([picture(svg.emblem(seat), 22, arms.name), name], spacing=6, height=depth),
        text(standing, min(14, max(11, (width - 20) // small_ems(standing))), ink),
    ]
    return ft.Container(
        ft.Column(lines, spacing=0),
        width=width,
        padding=ft.Padding.symmetric(horizontal=8, vertical=3),
        bgcolor=None if house.out else palette.PANEL,
        border=ft.Border.all(2, arms.colour if seat in (view.turn, view.winner) else palette.RAISED),
        border_radius=10,
    )
