"""The candidates, as the choices that are put to each player in the roll call."""

from functools import partial

import flet as ft

from games.grand_emperor.state import Faction
from games.protocol import Move
from games.refusal import require
from games.text import listed, plural, tr
from moderator.console.kit.buttons import button, pressable
from moderator.console.kit.fitting import fitted, least_height
from moderator.console.kit.widgets import flow, heading, note, plain_text
from moderator.console.screens.games.cells import Cells, body_height, share_out
from moderator.console.screens.games.grand_emperor.scene import Scene
from moderator.language import said
from moderator.look import palette

WIDTH = 340
"""Beside the names. Upright, they go below."""
HEADING = 40
_SUPPORTERS = 48
"""Under each candidate, while there are so few that there is room."""


def factions(scene: Scene) -> tuple[ft.Control, float]:
    """The panel, and how high it is."""
    ctx, count = scene.ctx, len(scene.state.factions)
    width = WIDTH if ctx.landscape else ctx.width
    title = 0 if ctx.phone else HEADING
    room = body_height(ctx) * (1 if ctx.landscape else 0.4) - title
    if ctx.landscape:
        least = WIDTH if count < 7 else 150
    else:
        least = (110 if count > 1 else 170) if ctx.phone else 170
    cells = share_out(count + 1, width, room, least, tallest=64 if ctx.phone else 72)
    needed = 26 + max(least_height(each.candidate, cells.width - 16) for each in scene.state.factions)
    if needed > cells.height:
        cells = share_out(count + 1, width, room, least, lowest=needed, tallest=needed)
    named = not ctx.phone and count < 4
    depth = cells.depth + (_SUPPORTERS * (count if ctx.landscape else 1) if named else 0)

    stand = button(
        ctx,
        tr("Stands as a candidate"),
        partial(_choose, scene, {"do": "stand"}),
        "plain" if scene.picked else "greyed",
        width=cells.width,
    )
    stand.height = cells.height
    choices = flow([stand, *(_faction(scene, each, cells, named) for each in scene.state.factions)])
    height = title + min(depth, room)
    column = ft.Column(
        [heading(tr("Factions"), 20), choices] if title else [choices],
        width=width,
        height=None if ctx.landscape else height,
        scroll=ft.ScrollMode.AUTO,
    )
    return column, height


async def _choose(scene: Scene, move: Move) -> None:
    require(scene.state.undecided, tr("Everyone has chosen. Undo mends a mis-tap."))
    await scene.choose(move)


def _faction(scene: Scene, faction: Faction, cells: Cells, named: bool) -> ft.Control:
    label = tr("Supports {candidate}", candidate=faction.candidate)
    support = pressable(
        scene.ctx,
        _face(faction.candidate, label, cells),
        partial(_choose, scene, {"do": "support", "candidate": faction.candidate}),
        "primary" if scene.picked else "greyed",
        key=label,
        width=cells.width,
        height=cells.height,
        padding=8,
    )
    tally = _tally(len(faction.supporters), palette.INK if scene.picked else palette.MUTED)
    parts: list[ft.Control] = [ft.Stack([support, tally])]
    if named:
        supporters = note(listed(faction.supporters) or tr("No supporters yet"))
        supporters.max_lines, supporters.overflow = 2, ft.TextOverflow.ELLIPSIS
        parts.append(ft.Container(supporters, height=_SUPPORTERS, padding=ft.Padding.only(left=8, top=2)))
    return ft.Column(parts, spacing=0, width=cells.width, key=faction.candidate)


def _face(candidate: str, label: str, cells: Cells) -> ft.Control:
    """One text: a `Semantics` round two would make a button within the button."""
    name = fitted(candidate, cells.width - 16, cells.height - 24)
    spans = [
        ft.TextSpan(said(tr("Supports")) + "\n", ft.TextStyle(size=12, height=1.4)),
        ft.TextSpan(candidate, ft.TextStyle(size=name.size, weight=name.weight, height=1.15)),
    ]
    lines = (name.max_lines or 1) + 1
    words = ft.Text(
        spans=spans, semantics_label=said(label), size=11, max_lines=lines, overflow=name.overflow
    )
    return ft.Container(words, alignment=ft.Alignment.TOP_LEFT, padding=ft.Padding.only(top=4))


def _tally(supporters: int, colour: str) -> ft.Control:
    number = plain_text(
        str(supporters),
        size=13,
        color=colour,
        semantics_label=said(plural("{n} supporter", "{n} supporters", supporters)),
    )
    row = ft.Row([ft.Icon(ft.Icons.PEOPLE, size=15, color=colour), number], spacing=3)
    return ft.Container(row, right=8, top=3, ignore_interactions=True)
