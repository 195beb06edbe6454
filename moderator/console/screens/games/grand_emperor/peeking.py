"""A card that the app knows, for the Moderator to check or a guest to see."""

import flet as ft

from games.grand_emperor.state import State
from games.text import joined, tr
from moderator.console.kit.buttons import button
from moderator.console.peek.lending import reminder
from moderator.console.screens.games.grand_emperor.correcting import card_screen, correct
from moderator.console.screens.games.grand_emperor.faces import face
from moderator.console.screens.games.grand_emperor.scene import Scene
from moderator.look.drawing import Face


def hands(state: State) -> dict[str, list[Face]]:
    return {name: [face(state.cards[name])] for name in state.survivors if name in state.cards}


def with_reminder(scene: Scene, hint: str) -> str:
    if scene.picked or not scene.state.app_deals:
        return hint
    return joined(reminder(scene.ctx, hands(scene.state)), hint)


def peek(scene: Scene, name: str) -> ft.Control:
    ctx = scene.ctx

    def enter_again() -> None:
        scene.clear_selection()
        correct(ctx, name)

    again = button(ctx, tr("Enter it again"), enter_again)
    done = button(ctx, tr("Done"), scene.clear_selection, "primary")
    return card_screen(ctx, name, [done] if scene.state.app_deals else [again, done])
