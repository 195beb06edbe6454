"""The candidates, as the choices that are put to each player in the roll call."""

from functools import partial

import flet as ft

from games.grand_emperor.state import Faction
from games.protocol import Move
from games.refusal import require
from games.text import plural, tr
from moderator.console.kit.buttons import button, pressable
from moderator.console.kit.fitting import fitted, least_height
from moderator.console.kit.widgets import flow, heading, picture, plain_text
from moderator.console.screens.games.cells import Cells, body_height, share_out
from moderator.console.screens.games.grand_emperor.scene import Scene
from moderator.language import said
from moderator.look import crests, palette

WIDTH = 340
"""Beside the names. Upright, they go below."""
HEADING = 40


def colours(scene: Scene, candidate: str) -> tuple[str, str]:
    """A faction's tint and its mark, which are its candidate's crest."""
    crest = scene.crests[candidate]
    return crests.tincture(crest).light, crests.drawn(crest)


def factions(scene: Scene) -> ft.Control:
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

    stand = button(
        ctx,
        tr("Runs for Emperor"),
        partial(_choose, scene, {"do": "stand"}),
        "plain" if scene.picked else "greyed",
        width=cells.width,
    )
    stand.height = cells.height
    choices = flow([stand, *(_faction(scene, each, cells) for each in scene.state.factions)])
    height = title + min(cells.depth, room)
    return ft.Column(
        [heading(tr("Factions"), 20), choices] if title else [choices],
        width=width,
        height=None if ctx.landscape else height,
        scroll=ft.ScrollMode.AUTO,
    )


async def _choose(scene: Scene, move: Move) -> None:
    """Enters the picked player's choice, however soon it follows the last one."""
    picked = scene.latest.picked
    require(picked, tr("Tap the name of the player who is choosing first."))
    misheard = {"misheard": True} if scene.state.backed_by(picked[0]) else {}
    await scene.ctx.move_in_turn({**move, "player": picked[0], **misheard})
    if scene.latest.focus.picked == picked:  # The next name may have been tapped meanwhile.
        scene.clear_selection()


def _faction(scene: Scene, faction: Faction, cells: Cells) -> ft.Control:
    label = tr("Supports {candidate}", candidate=faction.candidate)
    tint, mark = colours(scene, faction.candidate)
    support = pressable(
        scene.ctx,
        _face(faction.candidate, label, cells),
        partial(_choose, scene, {"do": "support", "candidate": faction.candidate}),
        "primary" if scene.picked else "greyed",
        key=label,
        width=cells.width,
        height=cells.height,
        padding=8,
        tint=tint,
    )
    tally = _tally(len(faction.supporters), mark, palette.INK if scene.picked else tint)
    return ft.Stack([support, tally], key=faction.candidate)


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


def _tally(supporters: int, mark: str, colour: str) -> ft.Control:
    number = plain_text(
        str(supporters),
        size=15,
        color=colour,
        semantics_label=said(plural("{n} supporter", "{n} supporters", supporters)),
    )
    row = ft.Row([picture(mark, 19), number], spacing=3)
    return ft.Container(row, right=8, top=2, ignore_interactions=True)
