"""A turn, one question at a time."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import cast

import flet as ft

from games.cards import Card
from games.coup import offers
from games.coup.actions import Action
from games.coup.characters import character_named, character_of
from games.coup.handing_back import handing_back
from games.coup.public import PublicView
from games.coup.state import Stage, State
from games.refusal import require
from games.text import joined, tr
from moderator.console.camera.scanner import camera_switch, scanner, width_beside_scanner
from moderator.console.context import ScreenContext, component, use_kept
from moderator.console.kit.buttons import button
from moderator.console.peek.lending import lend_button, reminder
from moderator.console.screens.games.coup import choices, dealt
from moderator.console.screens.games.coup.question import Question, put
from moderator.console.screens.games.coup.unopposed import if_allowed, what_follows


@component
def Turn(ctx: ScreenContext) -> ft.Control:
    play = ctx.seen.play
    state, view = play.state_as(State), play.public_as(PublicView)
    # An aim lasts as long as the position that it is for, which a pass does not change.
    position = ctx.seen.undos, if_allowed(state)
    (aimed_in, aim), set_aim = use_kept(ctx, cast(tuple[object, Action | None], (None, None)))
    asked, ask = dealt.use_asked(ctx)
    advice = play.history[-1].step.advice if play.history else ""
    if states := ctx.seen.taken_back_as(State):
        advice = handing_back(states)

    def aim_at(action: Action) -> None:
        set_aim((position, action))

    if state.dealing:
        question = Question(view.situation, tr("The app is dealing."))
    elif aim and aimed_in == position:
        question, advice = _which_target(ctx, state, aim, lambda: set_aim((None, None))), ""
    elif state.attempt is None:
        question = _which_action(ctx, state, view, aim_at)
    elif state.app_deals:
        question = dealt.question(ctx, state, view, asked, ask, aim_at)
    elif player := state.attempt.showing:
        question = _which_card(ctx, view, player, state.attempt.stage)
    else:
        question = _any_objection(ctx, state, view, state.attempt.stage, aim_at)
    if not state.app_deals:
        return put(ctx, question, advice)
    hint = joined(advice, reminder(ctx, dealt.hands(state)), question.hint)
    return put(ctx, replace(question, hint=hint), "", lend_button(ctx, dealt.hands))


def _which_action(
    ctx: ScreenContext, state: State, view: PublicView, aim: Callable[[Action], None]
) -> Question:
    return Question(
        view.awaited if state.must_coup else view.situation,
        dealt.between_actions(ctx, state) if state.app_deals else view.awaited,
        choices.actions(ctx, state, aim),
        [dealt.hand_over(ctx, state, state.turn)] if state.app_deals and state.turn else [],
    )


def _which_target(ctx: ScreenContext, state: State, action: Action, cancel: Callable[[], None]) -> Question:
    return Question(
        tr("{player}'s {action}: against whom?", player=if_allowed(state).turn, action=action.noun),
        tr("Tap the target."),
        choices.targets(ctx, state, action),
        [button(ctx, tr("Cancel"), cancel, icon=ft.Icons.CLOSE)],
    )


def _any_objection(
    ctx: ScreenContext, state: State, view: PublicView, stage: Stage, aim: Callable[[Action], None]
) -> Question:
    label = tr("No block") if stage is Stage.PROVED else tr("Nobody objects")
    allow = button(ctx, label, partial(ctx.move, offers.ALLOW), moves=True)
    keys = [*choices.objections(ctx, state), *what_follows(ctx, state, aim)]
    return Question(view.situation, view.awaited, keys, [allow])


def _which_card(ctx: ScreenContext, view: PublicView, player: str, stage: Stage) -> Question:
    async def scanned(cards: tuple[Card, ...]) -> None:
        require(len(cards) == 1, tr("Several cards are in view. Show the camera only one."))
        await ctx.move(offers.reveal(character_of(cards[0])).by(player))

    hint = (
        tr("Hold it to the camera, or tap it.") if ctx.settings.camera else tr("Tap the card that is shown.")
    )
    if stage is Stage.CHALLENGED and view.claim:
        hint = joined(hint, tr("Any but the {title} is lost.", title=character_named(view.claim).title))
    return Question(
        view.awaited,
        hint,
        choices.cards(ctx, player, width_beside_scanner(ctx)),
        [camera_switch(ctx)],
        cause=view.situation,
        camera=scanner(ctx, scanned),
    )
