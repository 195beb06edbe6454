"""A player's own moves, on the tablet that they have been handed."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from operator import attrgetter

import flet as ft

from games.coup import private
from games.coup.public import PublicView
from games.coup.state import State
from games.protocol import Offer
from games.text import joined, plural, tr
from moderator.console.context import ScreenContext, component
from moderator.console.kit.buttons import button
from moderator.console.kit.widgets import GAP, flow, heading, note, text
from moderator.console.peek.locked import own_cards
from moderator.console.screens.games.cells import share_out
from moderator.console.screens.games.coup.offer import offer
from moderator.console.screens.games.coup.seats import holdings, seats


@component
def OwnMoves(ctx: ScreenContext) -> ft.Control:
    """Choices that name a card are not in the page until the guest asks: the Moderator may be a rival."""
    loan, play = ctx.services.loan, ctx.seen.play
    player, state, view = loan.guest or "", play.state_as(State), play.public_as(PublicView)
    offers = private.offers(state, player)
    secret = any(each.secret for each in offers)
    unfolded, unfold = ft.use_state(False)

    def show_choices() -> None:
        unfold(True)
        loan.count_look()  # Between them, such choices name the whole hand.

    if state.attempt:
        table, matter = [seats(ctx, ctx.width)], joined(view.situation, view.awaited if secret else "")
    else:
        coins = state.coins[player]
        table, matter = [], plural("Your turn. You have {n} coin.", "Your turn. You have {n} coins.", coins)
    asking = [
        text(matter, 17 if ctx.phone else 21, centred=True),
        *([] if secret else [own_cards(ctx, ctx.height * 0.2 if table else 92)]),
    ]
    if secret and not unfolded:
        asking.append(button(ctx, tr("Show my choices"), show_choices, "primary"))
    else:
        # The moves that need no target come first, under no heading.
        group = attrgetter("group")
        asking += (
            _moves(ctx, player, view, [*same]) for _, same in groupby(sorted(offers, key=group), group)
        )
    return ft.Column(
        [*asking, *table] if ctx.phone else [*table, *asking],
        spacing=GAP,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )


def _moves(ctx: ScreenContext, player: str, view: PublicView, offers: Sequence[Offer]) -> ft.Control:
    """Those of one heading. It says what the action does or why it cannot be, and a target what they hold."""
    first, held = offers[0], {seat.name: holdings(seat) for seat in view.seats}
    cell = share_out(max(len(offers), 2), ctx.width, ctx.height, 170, 64 if first.group else 80)

    async def choose(chosen: Offer) -> None:
        await ctx.move(chosen.by(player))
        ctx.services.loan.put_away()

    def key(each: Offer) -> ft.Control:
        below, move = held[each.label] if each.group else each.detail, each.by(player)
        return offer(ctx, move, each.label, below, cell, instead=partial(choose, each), reason=not each.group)

    keys = flow([key(each) for each in offers])
    if not first.group:
        return keys
    about = note(ctx.objection(first.by(player)) or first.detail)
    title = ft.Row([heading(first.group, 18), ft.Container(about, expand=True)], spacing=12)
    return ft.Column([title, keys], spacing=2)
