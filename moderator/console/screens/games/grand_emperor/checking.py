"""What a held finger shows the Moderator: the card that was just entered, or the whole court."""

import math
from collections.abc import Sequence

import flet as ft

from games.grand_emperor.state import State
from games.text import listed, tr
from moderator.console.kit.fitting import fitted
from moderator.console.kit.widgets import GAP, centred_column, flow, picture, plain_text, text
from moderator.console.peek.hold import hold_key
from moderator.console.screens.games.cells import across
from moderator.console.screens.games.ceremony import banner
from moderator.console.screens.games.grand_emperor.faces import face
from moderator.console.screens.games.grand_emperor.scene import Scene
from moderator.look import drawing, palette

_CHECK, _COURT = tr("Hold to check"), tr("Hold to see the court")
_TOP_BAR = 132
"""With the status strip and the margins."""


def check_key(scene: Scene) -> list[ft.Control]:
    return hold_key(scene.ctx, scene.hold, _CHECK, ft.Icons.TOUCH_APP) if scene.just_entered else []


def hold_keys(scene: Scene) -> list[ft.Control]:
    return [*check_key(scene), *hold_key(scene.ctx, scene.hold, _COURT, ft.Icons.GRID_VIEW)]


def held_up(scene: Scene) -> list[ft.Control]:
    """What lies over the screen while a key is held. No card is in the page at any other time."""
    if not scene.hold.held:
        return []
    shown = _just_entered(scene) if scene.hold.held == _CHECK else _court(scene)
    return [
        ft.Container(shown, bgcolor=palette.GROUND, alignment=ft.Alignment.CENTER, ignore_interactions=True)
    ]


def _just_entered(scene: Scene) -> ft.Control:
    names = scene.just_entered
    width = across(max(1, len(names)), scene.ctx.width)

    def one(name: str) -> ft.Control:
        card = face(scene.state.cards[name])
        whose = banner(tr("{player}'s card", player=name), width, 26, lines=2)
        column = centred_column(whose, picture(card.svg, 150), text(card.title, 18, centred=True))
        column.width = width
        return column

    return ft.Row([one(name) for name in names], spacing=GAP)


def _court(scene: Scene) -> ft.Control:
    """A finger that is held cannot scroll, so it all fits however many play."""
    ctx, names = scene.ctx, scene.state.players
    room = ctx.height - _TOP_BAR
    columns = max(1 if ctx.phone else 2, round(math.sqrt(len(names) * ctx.width / room / 2.4)))
    width, height = across(columns, ctx.width), min(120, across(math.ceil(len(names) / columns), room))
    return flow([_seat(scene.state, name, width, height) for name in names])


def _seat(state: State, name: str, width: float, height: float) -> ft.Control:
    card, inside = state.cards.get(name), height - 10
    tall = min(inside, width * 0.42)
    drawn = face(card) if card else drawing.Face(drawing.card_back(), tr("Not entered"))
    room, ink = width - tall * 63 / 88 - 16, palette.IVORY if name in state.survivors else palette.MUTED
    lines: list[ft.Control] = [fitted(name, room, inside / 2, 18, ink)]
    if record := _record(state, name):
        lines += (
            plain_text(
                each,
                size=13 if inside > 70 else 11,
                color=palette.GOLD,
                max_lines=max(1, int(inside / 2 / 15 / len(record))),
                overflow=ft.TextOverflow.ELLIPSIS,
                style=ft.TextStyle(height=1.1),
            )
            for each in record
        )
    words = ft.Column(lines, spacing=0, tight=True, expand=True)
    return ft.Container(
        ft.Row([picture(drawn.svg, tall, drawn.title), words], spacing=6),
        width=width,
        height=height,
        padding=4,
        bgcolor=palette.RAISED if name in state.survivors else None,
        border=ft.Border.all(1, palette.RAISED),
        border_radius=10,
    )


def _record(state: State, name: str) -> Sequence[str]:
    lines = [tr("beat {losers}", losers=listed(beaten))] if (beaten := state.beaten_by(name)) else []
    for duel in (each for each in state.duels if name in each.losers):
        (rival,) = set(duel.players) - {name}
        lines.append(
            tr("lost to {rival}", rival=rival) if duel.winner else tr("fell with {rival}", rival=rival)
        )
    return [*lines, tr("Left")] if name in state.left else lines
