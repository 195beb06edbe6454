"""Grand Emperor on the console."""

import flet as ft

from games.grand_emperor.state import State
from games.text import tr
from moderator.console.context import ScreenContext, component, use_kept
from moderator.console.kit.clock_face import ClockFace
from moderator.console.peek.hold import use_hold
from moderator.console.screens.games import GameConsole
from moderator.console.screens.games.grand_emperor import preparation
from moderator.console.screens.games.grand_emperor.card_entry import card_entry
from moderator.console.screens.games.grand_emperor.checking import held_up
from moderator.console.screens.games.grand_emperor.coronation import coronation, hearing_the_result
from moderator.console.screens.games.grand_emperor.correcting import whose_card
from moderator.console.screens.games.grand_emperor.court import court
from moderator.console.screens.games.grand_emperor.focus import Focus
from moderator.console.screens.games.grand_emperor.peeking import peek
from moderator.console.screens.games.grand_emperor.roll_call import roll_call
from moderator.console.screens.games.grand_emperor.scene import Scene
from moderator.views.public_state import LineUp


@component
def Screen(ctx: ScreenContext) -> ft.Control:
    # One component for them all, so that the camera stays open from one to the next.
    focus, set_focus = use_kept(ctx, Focus())
    state = ctx.seen.play.state_as(State)
    hold = use_hold(ctx, ctx.seen.version, looks=3)
    scene = Scene(ctx, state, focus.as_far_as_possible(state), set_focus, hold)
    asked = _spotlight(scene)
    ft.use_effect(lambda: ctx.table.stage.spotlight(*asked), [asked, ctx.seen.play.heard])

    def end_line_up() -> None:
        if state.electing and not scene.untold("duel"):
            ctx.table.stage.set_line_up(LineUp())

    ft.use_effect(end_line_up, [state.electing, bool(scene.untold("duel"))])
    return ft.Stack([_screen(scene), *held_up(scene)], fit=ft.StackFit.EXPAND)


def _screen(scene: Scene) -> ft.Control:
    if scene.untold("count") or (scene.state.electing and scene.untold("duel")):
        return hearing_the_result(scene.ctx)
    if scene.state.over:
        return coronation(scene)
    if scene.focus.peeking and scene.focus.peeking in scene.state.cards:
        return peek(scene, scene.focus.peeking)
    if scene.asked:
        return card_entry(scene, scene.asked)
    return roll_call(scene) if scene.state.electing else court(scene)


def _spotlight(scene: Scene) -> tuple[str, ...]:
    """Whom the Moderator is asking for a vote, or whose cards the count is waiting for."""
    if scene.counting:
        return tuple(dict.fromkeys((scene.asked, *scene.missing))) if scene.asked else ()
    return tuple(name for name in scene.picked[:1] if name in scene.state.undecided)


def _clock(ctx: ScreenContext) -> ft.Control:
    state = ctx.seen.play.state_as(State)
    after = tr("The election") if state.electing else tr("The throne is open")
    return ClockFace(ctx, state.wait, tr("until the throne opens"), after)


CONSOLE = GameConsole(preparation.recipe_card, preparation.starts, Screen, _clock, whose_card)
