"""What may be tapped while a claim is open, and says by itself that nobody objected."""

from collections.abc import Callable
from functools import partial

import flet as ft

from games.coup import GAME, offers
from games.coup.actions import ACTIONS, Action
from games.coup.characters import CHARACTERS
from games.coup.state import State
from games.protocol import Move, Offer
from games.text import tr
from moderator.console.context import ScreenContext
from moderator.console.kit.widgets import flow, text
from moderator.console.screens.games.cells import share_out
from moderator.console.screens.games.coup.offer import offer
from moderator.look import palette


def if_allowed(state: State) -> State:
    """The game as it will be if nobody objects to the claim, if one is open."""
    return GAME.apply(state, offers.ALLOW).state if state.attempt and state.attempt.open else state


def following(state: State, chosen: Offer, player: str | None) -> Move:
    """That player's move, which allows the claim if one is open."""
    return {**chosen.by(player or ""), **({"unopposed": True} if if_allowed(state) is not state else {})}


def what_follows(ctx: ScreenContext, state: State, aim: Callable[[Action], None]) -> list[ft.Control]:
    """The next player's actions, or the cards that an Assassin's target may give up."""
    after = if_allowed(state)
    cell = share_out(len(ACTIONS), ctx.width, ctx.height, 96, 60 if ctx.landscape or ctx.phone else 72)

    def action_key(action: Action) -> ft.Control:
        first, *others = offers.acts(after, action)
        move, below = following(state, first, after.turn), action.claims.title if action.claims else ""
        instead = partial(aim, action) if others else None
        return offer(ctx, move, action.title, below, cell, instead=instead, reason=False)

    if after.attempt is None:
        question = tr("If nobody objects, {player} is next:", player=after.turn)
        keys = [action_key(action) for action in ACTIONS]
    elif (target := after.attempt.showing) and not state.app_deals:
        question = tr("If nobody objects, {player} gives up:", player=target)
        moves = {each: following(state, offers.reveal(each), target) for each in CHARACTERS}
        keys = [
            offer(ctx, move, card.title, card.rank_title, cell, reason=False) for card, move in moves.items()
        ]
    else:
        return []
    return [ft.Column([text(question, 15 if ctx.phone else 17, palette.GOLD), flow(keys)], spacing=4)]
