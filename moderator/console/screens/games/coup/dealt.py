"""When the app deals, the phones make the moves. The Moderator makes them for whoever has no phone."""

from collections.abc import Callable
from functools import partial
from typing import cast

import flet as ft

from games.coup import private
from games.coup.actions import Action
from games.coup.offers import ALLOW
from games.coup.public import PublicView
from games.coup.state import State
from games.dealing import COUNTDOWN
from games.text import by_number, fill, joined, tr
from moderator.console.context import ScreenContext
from moderator.console.kit.buttons import button, pressable
from moderator.console.kit.fitting import fitted
from moderator.console.kit.widgets import flow
from moderator.console.peek.lending import how_to_choose, lend_to_choose
from moderator.console.screens.games.coup.lent import OwnMoves
from moderator.console.screens.games.coup.offer import offer, row_of
from moderator.console.screens.games.coup.question import Question
from moderator.console.screens.games.coup.seats import face
from moderator.console.screens.games.coup.unopposed import what_follows
from moderator.look.drawing import Face

Ask = Callable[[str | None], None]


def hands(state: State) -> dict[str, list[Face]]:
    return {
        name: [Face(face(card.name), card.title) for card in hand]
        for name, hand in state.hands.items()
        if state.influence(name)
    }


def use_asked(ctx: ScreenContext) -> tuple[str | None, Ask]:
    """Whose choices are in view. They stay through another player's pass, and no longer."""
    asked, set_asked = ft.use_state(cast(dict[tuple[int, str], str | None], {}))
    moment = ctx.seen.undos, ctx.seen.play.heard
    return asked.get(moment), lambda name: set_asked({moment: name})


def _lend(ctx: ScreenContext, state: State, player: str) -> object:
    return lend_to_choose(ctx, player, hands(state)[player], OwnMoves)


def hand_over(ctx: ScreenContext, state: State, player: str) -> ft.Control:
    return button(ctx, tr("Hand it over"), partial(_lend, ctx, state, player))


def between_actions(ctx: ScreenContext, state: State) -> str:
    if not ctx.edition.devices:
        return tr("Keep the tablet, and tap what {player} says aloud.", player=state.turn)
    return tr("{player} chooses on their phone, or you tap for them.", player=state.turn)


def question(
    ctx: ScreenContext,
    state: State,
    view: PublicView,
    asked: str | None,
    ask: Ask,
    aim: Callable[[Action], None],
) -> Question:
    """An answer to a claim is public. A choice among hidden cards is made behind the lock."""
    assert state.attempt
    anyones = state.attempt.open
    title, cause = (view.situation, "") if anyones else (view.awaited, view.situation)
    hide = button(ctx, tr("Hide"), partial(ask, None), icon=ft.Icons.CLOSE)
    allow = button(ctx, tr("Nobody objects"), partial(ctx.move, ALLOW), moves=True)
    if anyones and asked and asked not in state.passed:
        hint = tr("Keep the tablet, and tap what {player} says aloud.", player=asked)
        return Question(title, hint, [_choices(ctx, state, asked)], [hand_over(ctx, state, asked), hide])
    phones = ctx.edition.devices
    if anyones:
        hint = tr("They answer on their phones, or aloud.") if phones else tr("They answer aloud.")
        if seconds := ctx.seen.play.options[COUNTDOWN.key]:
            passing = by_number(
                "Whoever is silent for {n} second passes.", "Whoever is silent for {n} seconds passes."
            )
            hint = joined(hint, fill(passing, n=seconds))
        keys = [_awaited(ctx, state, tr("Answer for {player}"), ask), *what_follows(ctx, state, aim)]
        return Question(title, hint, keys, [allow])
    hint = how_to_choose(ctx, state.exchanger or state.attempt.showing or "")
    lend = partial(_lend, ctx, state)
    return Question(title, hint, [_awaited(ctx, state, tr("Choose for {player}"), lend)], cause=cause)


def _awaited(ctx: ScreenContext, state: State, label: str, ask: Callable[[str], object]) -> ft.Control:
    names = [name for name in state.survivors if private.offers(state, name)]
    cell = row_of(ctx, len(names), 230)
    buttons = [
        pressable(
            ctx,
            fitted(fill(label, player=name), cell.width - 20, cell.height - 8, 21),
            partial(ask, name),
            key=f"{name} {ctx.seen.version}",
            width=cell.width,
            height=cell.height,
            padding=10,
        )
        for name in names
    ]
    return flow(buttons)


def _choices(ctx: ScreenContext, state: State, player: str) -> ft.Control:
    offers = private.offers(state, player)
    cell = row_of(ctx, len(offers), 230)
    return flow([offer(ctx, each.by(player), each.label, each.detail, cell) for each in offers])
