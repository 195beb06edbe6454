"""The board under the finger."""

import math

import flet as ft

from games.emperor.board import each
from games.emperor.view import View
from games.text import tr
from moderator.console.kit.widgets import FINGER
from moderator.console.screens.games.emperor.selection import Selection
from moderator.console.taps import Target
from moderator.language import said
from moderator.look.art.emperor import plan, svg
from moderator.look.art.emperor.plan import Spot

# In pixels.
_TOP_BAR = 116
_BELOW_BOARD = 290
_VERDICT = 130
_BESIDE_BOARD = 330
_SMALL_SIDE = 56
"""Triangles with a shorter side are magnified once one is tried."""
_MAGNIFIED_SIDE = 86
"""This side holds a circle a finger wide."""


def _scale(selection: Selection) -> float:
    ctx = selection.ctx
    width, height = ctx.width, ctx.height - _TOP_BAR
    if ctx.landscape:
        width = max(width - _BESIDE_BOARD, width / 2)
    else:
        below = _BELOW_BOARD + (_VERDICT if selection.position.turn is None else 0)
        height = max(height - below, height * 0.4)
    return min(width / svg.WIDTH, height / svg.HEIGHT)


def surface(selection: Selection) -> tuple[ft.Control, float]:
    """The board, and how wide it is."""
    ctx, pick, whole = selection.ctx, selection.pick, _scale(selection)
    width, height = svg.WIDTH * whole, svg.HEIGHT * whole
    # Magnifying about the tapped spot leaves that spot under the finger.
    scale, pivot = (_MAGNIFIED_SIDE / plan.SIDE, pick.lens) if pick.lens else (whole, plan.MIDDLE)
    middle = Spot(width / 2 + pivot.x * (whole - scale), height / 2 + pivot.y * (whole - scale))

    async def touch(spot: Spot) -> None:
        space = plan.nearest(spot)
        if math.dist(spot, plan.CENTRES[space]) > 0.6 * plan.SIDE:
            selection.put_back()
            return
        if pick.piece is None and (movers := each(selection.position.movers)):
            piece = plan.nearest(spot, movers)
            close = math.dist(spot, plan.CENTRES[piece]) * scale <= 0.7 * FINGER
            if close and not selection.position.occupied >> space & 1:
                space = piece
        small = whole * plan.SIDE < _SMALL_SIDE
        await selection.touch(space, pick.lens or (spot if small else None))

    target = ctx.session.taps.drawn(Target("board", steady=True))

    async def tapped(event: ft.TapEvent[ft.GestureDetector]) -> None:
        if at := event.local_position:
            spot = Spot((at.x - middle.x) / scale, (at.y - middle.y) / scale)
            await ctx.session.tap(lambda: touch(spot), target=target)

    def layer(content: str) -> ft.Control:
        across, down = svg.WIDTH * scale, svg.HEIGHT * scale
        return ft.Image(
            src=svg.layer(content).encode(),
            left=middle.x - across / 2,
            top=middle.y - down / 2,
            width=across,
            height=down,
            fit=ft.BoxFit.FILL,
            exclude_from_semantics=True,
        )

    view = ctx.seen.play.public_as(View)
    layers = [
        layer(svg.ground()),
        layer(svg.pieces(view, pick.piece, selection.allowed, pick.target)),
    ]
    # Described to a screen reader, the detector would get every tap at its centre. The sidebar has buttons.
    board = ft.GestureDetector(
        ft.Container(ft.Stack(layers), width=width, height=height, bgcolor=ft.Colors.TRANSPARENT),
        on_tap_up=tapped,
        exclude_from_semantics=True,
    )
    described = ft.Semantics(
        label=said(tr("The board")), identifier="board", image=True, container=True, content=board
    )
    return ft.Container(described, alignment=ft.Alignment.CENTER), width
