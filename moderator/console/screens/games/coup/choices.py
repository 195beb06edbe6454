"""The moves on offer at each stage."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from games.coup import offers
from games.coup.actions import ACTIONS, COUP, INCOME, Action
from games.coup.characters import CHARACTERS
from games.coup.public import public
from games.coup.state import State
from games.text import tr
from moderator.console.context import ScreenContext
from moderator.console.kit.widgets import GAP, flow, text
from moderator.console.screens.games.cells import Cells, share_out
from moderator.console.screens.games.ceremony import emblem
from moderator.console.screens.games.coup.offer import offer, row_of
from moderator.console.screens.games.coup.seats import face, holdings
from moderator.console.screens.games.coup.unopposed import following, if_allowed
from moderator.language import said
from moderator.look import drawing, palette

_QUESTION = 124
"""Its width, where it stands beside its answers to leave room for the next player's actions."""


def actions(ctx: ScreenContext, state: State, aim: Callable[[Action], None]) -> list[ft.Control]:
    """Those that are open to all, and under them those that claim a character."""

    def action_button(action: Action, cell: Cells) -> ft.Control:
        first, *others = offers.acts(state, action)
        return offer(
            ctx,
            first.by(state.turn or ""),
            action.title,
            first.detail,
            cell,
            art=_sign(action, state.must_coup) if cell.width > 150 else None,
            instead=partial(aim, action) if others else None,
            look="primary" if state.must_coup else "plain",
        )

    def row(group: Sequence[Action], least: float) -> ft.Control:
        cell = share_out(len(group), ctx.width, ctx.height, least, 76 if ctx.phone else 112)
        return flow([action_button(action, cell) for action in group])

    rows = [
        row([action for action in ACTIONS if not action.claims], 100),
        row([action for action in ACTIONS if action.claims], 170 if ctx.phone else 230),
    ]
    return [ft.Column(rows, spacing=GAP)]


def _sign(action: Action, forced: bool) -> str:
    if action.claims:
        return face(action.claims.name)
    if action is COUP:
        return emblem("swords", palette.INK if forced else palette.GOLD)
    return drawing.draw("coin") if action is INCOME else emblem("coins")


def targets(ctx: ScreenContext, state: State, action: Action) -> list[ft.Control]:
    after = if_allowed(state)
    aimed, held = offers.acts(after, action), {seat.name: holdings(seat) for seat in public(after).seats}
    cell = row_of(ctx, len(aimed), 230)
    keys = [
        offer(ctx, following(state, each, after.turn), each.label, held[each.label], cell) for each in aimed
    ]
    return [flow(keys)]


def objections(ctx: ScreenContext, state: State) -> list[ft.Control]:
    """Challenges come first, since a block gives up the chance of one."""
    beside = _QUESTION if ctx.landscape else 0

    def row(count: int, least: float) -> Cells:
        tallest = 60 if ctx.landscape or ctx.phone else 72
        return share_out(max(count, 2), ctx.width - beside, ctx.height, 170 if ctx.phone else least, tallest)

    cell = row(len(state.challengers), 160)
    challenges = [
        offer(ctx, each.by(name), name, said(tr("Challenges")).lower(), cell)
        for name in state.challengers
        for each in offers.challenges(state, name)
    ]
    guards = [(name, *block) for name in state.blockers for block in offers.blocks(state, name).items()]
    cell = row(len(guards), 230)
    blocks = [
        offer(
            ctx, each.by(name), name, tr("blocks as {title}", title=guard.title), cell, art=face(guard.name)
        )
        for name, guard, each in guards
    ]

    def asking(question: str, keys: list[ft.Control]) -> ft.Control:
        words = text(question, 15 if ctx.phone or beside else 17, palette.MUTED)
        if not beside:
            return ft.Column([words, flow(keys)], spacing=4)
        return ft.Row([ft.Container(words, width=beside), ft.Container(flow(keys), expand=True)], spacing=0)

    asked = (
        (tr("Any challenge?"), challenges),
        (tr("If not, a block?") if challenges else tr("Any block?"), blocks),
    )
    return [asking(question, keys) for question, keys in asked if keys]


def cards(ctx: ScreenContext, player: str, room: float) -> list[ft.Control]:
    # Five across a phone would leave no room for "Ambassador".
    cell = share_out(len(CHARACTERS), room, ctx.height, 110, 124 if ctx.phone else min(220, room * 0.3))
    buttons = [
        offer(
            ctx,
            offers.reveal(character).by(player),
            character.title,
            character.rank_title,
            cell,
            art=face(character.name),
        )
        for character in CHARACTERS
    ]
    return [flow(buttons)]
