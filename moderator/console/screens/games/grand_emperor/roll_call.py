"""The election: tap a player, then whom they back."""

from functools import partial

import flet as ft

from games.refusal import Refusal
from games.text import joined, tr
from moderator.console.kit.buttons import Face, button
from moderator.console.kit.layout import ASIDE_GAP, confirm, screen
from moderator.console.kit.tile_grid import Seat, tile_grid
from moderator.console.kit.widgets import heading
from moderator.console.peek.lending import lend_button
from moderator.console.screens.games.cells import Cells
from moderator.console.screens.games.grand_emperor import factions
from moderator.console.screens.games.grand_emperor.peeking import hands, with_reminder
from moderator.console.screens.games.grand_emperor.places import places
from moderator.console.screens.games.grand_emperor.scene import Scene
from moderator.console.screens.leaving import who_leaves


def roll_call(scene: Scene) -> ft.Control:
    ctx, state = scene.ctx, scene.state
    width = ctx.width - factions.WIDTH - ASIDE_GAP if ctx.landscape else ctx.width
    names, cells = places(scene, width)
    tally = (
        tr("Undecided: {players}", players=len(state.undecided))
        if state.undecided
        else tr("Everyone has chosen")
    )
    body = [tile_grid(ctx, [_voter(scene, name, cells) for name in names]), heading(tally, 20)]
    if state.undecided:
        hint = tr(
            "{candidate} points at each player in turn. Tap that player's name.",
            candidate=state.factions[0].candidate,
        )
    elif scene.unknown(state.survivors):
        hint = tr("Tap the name of whoever hands you a card, or Take the cards to go through them all.")
    else:
        hint = tr("Every card is in. Tap Proclaim when the room is ready for the result.")
    if scene.picked:
        hint = tr("Whom does {player} support?", player=scene.picked[0])
    elif ctx.seen.taken_back or scene.just_made("card"):
        hint = joined(scene.advice, hint)
    choices, _ = factions.factions(scene)
    # Upright, the factions go under the names, which they would push down as they grow.
    aside, under = (choices, []) if ctx.landscape else (None, [choices])
    actions = [*under, *_actions(scene)]
    return screen(ctx, body, with_reminder(scene, hint), actions, advice=bool(scene.picked), aside=aside)


def _voter(scene: Scene, name: str, cells: Cells) -> Seat:
    """Those who have chosen, or cannot, keep their places."""
    state = scene.state
    face = partial(Face, name, width=cells.width, height=cells.height)
    if name in scene.picked:
        return face("chosen", icon=ft.Icons.CHECK), partial(scene.pick, name)
    if name in state.undecided:
        return face("plain"), partial(scene.pick, name)
    if name not in state.survivors:
        fate = tr("Left") if name in state.left else tr("Out")
        return face("greyed", below=fate), partial(state.survivor, name)
    if not state.undecided and scene.unknown([name]):
        return face("plain", below=tr("Card needed")), partial(scene.collect, [name])

    def refuse() -> None:
        raise Refusal(tr("{name} has already chosen. Undo mends a mis-tap.", name=name))

    is_candidate = any(faction.candidate == name for faction in state.factions)
    return face("greyed", below=tr("Candidate") if is_candidate else tr("Has chosen")), refuse


def _actions(scene: Scene) -> list[ft.Control]:
    ctx, state = scene.ctx, scene.state
    call_off = partial(
        confirm,
        ctx,
        tr("Call the election off?"),
        tr("The factions dissolve, and play goes on."),
        tr("Call it off"),
        partial(scene.make, {"do": "call-off"}),
    )
    return [
        button(ctx, tr("Someone leaves"), partial(ctx.open, who_leaves), icon=ft.Icons.LOGOUT),
        *([lend_button(ctx, hands)] if state.app_deals else []),
        button(ctx, tr("Call off"), call_off),
        _count(scene),
    ]


def _count(scene: Scene) -> ft.Control:
    """Entering the last card crowns nobody: only Proclaim does."""
    ctx, state = scene.ctx, scene.state
    width = None if ctx.phone else 220
    if not state.undecided and (missing := scene.unknown(state.survivors)):
        return button(ctx, tr("Take the cards"), partial(scene.collect, missing), "primary", width=width)
    proclaim = partial(scene.make, {"do": "count"})
    return button(ctx, tr("Proclaim"), proclaim, "greyed" if state.undecided else "primary", width=width)
