"""A move as a button. One that the rules would refuse is greyed, with their reason."""

import math
from functools import partial

import flet as ft

from games.protocol import Move
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import Look, pressable
from moderator.console.kit.fitting import fitted, least_height
from moderator.console.kit.widgets import GAP, centred_column, picture, plain_text
from moderator.console.screens.games.cells import Cells, share_out
from moderator.console.session import Action
from moderator.look.text_width import small_ems


def offer(
    ctx: ScreenContext,
    move: Move,
    title: str,
    below: str,
    cell: Cells,
    *,
    art: str | None = None,
    instead: Action | None = None,
    look: Look = "plain",
    reason: bool = True,
) -> ft.Control:
    """A tap makes the move, or does `instead`. A greyed one tries the move too, and so gets the refusal.

    Without `reason` it keeps its own words when it is greyed, and a heading must say why.
    """
    objection = ctx.objection(move)
    upright = cell.height > cell.width
    padding = 8 if ctx.phone or upright else 12
    art_height = cell.height * 0.56 if upright else min(cell.height * 0.7, cell.width * 0.36)
    art_width = art_height * 63 / 88
    room = cell.width - 2 * padding - (art_width + GAP if art and not upright else 0)

    size, detail = 12 if ctx.phone else 14, (reason and objection) or below
    detail_height = 1.15 * size * math.ceil(small_ems(detail) * size / room)
    # By the room alone, so that the titles in a row match.
    largest = 15 if room < 112 else 18 if ctx.phone or room < 150 else 24
    lines: list[ft.Control] = [
        fitted(title, room, 24 if upright else cell.height - detail_height - 10, largest)
    ]
    if detail:
        lines.append(
            plain_text(
                detail,
                size=size,
                weight=ft.FontWeight.NORMAL,
                max_lines=2 if upright else 3,
                overflow=ft.TextOverflow.ELLIPSIS,
                text_align=ft.TextAlign.CENTER if upright else ft.TextAlign.START,
                style=ft.TextStyle(height=1.15, letter_spacing=0),
            )
        )
    faded = 0.4 if objection else 1
    drawn = [ft.Container(picture(art, art_height), width=art_width, opacity=faded)] if art else []
    content: ft.Control = (
        centred_column(*drawn, *lines, spacing=2)
        if upright
        else ft.Row([*drawn, ft.Column(lines, spacing=2, tight=True, expand=True)], spacing=GAP)
    )
    return pressable(
        ctx,
        content,
        instead if instead and not objection else partial(ctx.move, move),
        "greyed" if objection else look,
        key=f"{move} {ctx.seen.version}",
        width=cell.width,
        height=cell.height if upright else max(cell.height, least_height(title, room) + detail_height + 10),
        padding=padding,
    )


def row_of(ctx: ScreenContext, count: int, least: float) -> Cells:
    """For a row or two of offers. `least` is for a tablet: a phone has two to a row."""
    tallest = 64 if ctx.phone else 80 if ctx.landscape else 104
    return share_out(max(count, 2), ctx.width, ctx.height, 170 if ctx.phone else least, tallest)
