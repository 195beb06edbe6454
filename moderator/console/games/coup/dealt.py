"""When the app deals, the phones make the moves. The Moderator makes them for whoever has none to hand."""

from collections.abc import Callable
from functools import partial
from typing import cast

import flet as ft

from games.announcement import sentence
from games.coup import private
from games.coup.public import PublicView
from games.coup.state import State
from moderator.console.buttons import button, pressable
from moderator.console.desk import Desk
from moderator.console.fitting import fitted
from moderator.console.games.coup.offer import SPOT, offer, row_of
from moderator.console.games.coup.question import Question
from moderator.console.games.coup.seats import face
from moderator.console.lending import yet_to_peek
from moderator.console.panels.phones import few
from moderator.console.widgets import flow
from moderator.drawing import Face

Ask = Callable[[str | None], None]


def hands(state: State) -> dict[str, list[Face]]:
    return {
        name: [Face(face(card.name), card.title) for card in hand]
        for name, hand in state.hands.items()
        if state.influence(name)
    }


def use_asked(desk: Desk) -> tuple[str | None, Ask]:
    """Whose choices are in view. They stay through another player's pass, and no longer."""
    asked, set_asked = ft.use_state(cast(dict[tuple[int, int], str | None], {}))
    moment = desk.seen.undos, sum(bool(played.step.announcements) for played in desk.seen.play.history)
    return asked.get(moment), lambda name: set_asked({moment: name})


def between_actions(desk: Desk, state: State) -> str:
    if unseen := yet_to_peek(desk, hands(state)):
        return sentence(f"With no phone, and yet to peek: {few(unseen)}")
    return f"{state.turn} chooses on their phone, or you tap for them."


def question(desk: Desk, state: State, view: PublicView, asked: str | None, ask: Ask) -> Question:
    """What a player may choose is not in the page until it is asked for."""
    assert state.attempt
    anyones = state.attempt.open
    title, cause = (view.situation, "") if anyones else (view.awaited, view.situation)
    # These two take each other's place, so they share a spot.
    hide = button(desk, "Hide", partial(ask, None), icon=ft.Icons.CLOSE, spot="primary")
    allow = button(desk, "Nobody objects", partial(desk.move, {"do": "allow"}), spot="primary")
    if asked and asked not in state.passed:
        hint = f"These are {asked}'s choices." if anyones else f"Let only {asked} see these choices."
        return Question(title, hint, [_choices(desk, state, asked)], [hide], cause, secret=not anyones)
    if anyones:
        hint = "They answer on their phones, or you choose for them."
        return Question(title, hint, [_awaited(desk, state, ask)], [allow])
    hint = "They choose on their phone. The button names their cards: turn the screen to them first."
    return Question(title, hint, [_awaited(desk, state, ask)], cause=cause)


def _awaited(desk: Desk, state: State, ask: Ask) -> ft.Control:
    names = [name for name in state.survivors if private.offers(state, name)]
    cell = row_of(desk, len(names), 230)
    buttons = [
        pressable(
            desk,
            fitted(f"Choose for {name}", cell.width - 20, cell.height - 8, 21),
            partial(ask, name),
            key=f"{name} {desk.seen.stamp}",
            width=cell.width,
            height=cell.height,
            padding=10,
            spot=SPOT,
        )
        for name in names
    ]
    return flow(buttons)


def _choices(desk: Desk, state: State, player: str) -> ft.Control:
    """In words alone: a hidden card's picture could be read from across the table."""
    offers = private.offers(state, player)
    cell = row_of(desk, len(offers), 230)
    return flow(
        [offer(desk, {**each.move, "player": player}, each.label, each.detail, cell) for each in offers]
    )
