"""The election: tap a player, then whom they back. The same two taps mend a misheard vote."""

from functools import partial

import flet as ft

from games.text import fill, joined, tr
from moderator.console.kit.buttons import Face, button
from moderator.console.kit.layout import ASIDE_GAP, confirm, screen
from moderator.console.kit.tile_grid import Seat, tile_grid
from moderator.console.kit.widgets import heading
from moderator.console.peek.lending import lend_button
from moderator.console.screens.games.cells import Cells
from moderator.console.screens.games.grand_emperor import factions
from moderator.console.screens.games.grand_emperor.checking import hold_keys
from moderator.console.screens.games.grand_emperor.focus import Focus
from moderator.console.screens.games.grand_emperor.peeking import hands, with_reminder
from moderator.console.screens.games.grand_emperor.places import places
from moderator.console.screens.games.grand_emperor.scene import Scene
from moderator.console.screens.leaving import who_leaves


def roll_call(scene: Scene) -> ft.Control:
    ctx, state = scene.ctx, scene.state
    width = ctx.width - factions.WIDTH - ASIDE_GAP if ctx.landscape else ctx.width
    cells = places(ctx, width)
    tally = (
        tr("Undecided: {players}", players=len(state.undecided))
        if state.undecided
        else tr("Everyone has chosen")
    )
    under = ft.Row([ft.Container(heading(tally, 20), expand=True, key="tally"), *hold_keys(scene)])
    body = [tile_grid(ctx, [_voter(scene, name, cells) for name in state.players]), under]
    advice = "" if scene.picked else scene.advice
    choices = factions.factions(scene)
    # Upright, the factions go under the names, which they would push down as they grow.
    aside, below = (choices, []) if ctx.landscape else (None, [choices])
    hint = with_reminder(scene, joined(advice, _hint(scene)))
    return screen(
        ctx, body, hint, [*below, *_actions(scene)], advice=bool(scene.picked or advice), aside=aside
    )


def _hint(scene: Scene) -> str:
    state = scene.state
    for player in scene.picked[:1]:
        if player in state.undecided:
            return tr("Whom does {player} support?", player=player)
        return tr("If {player} was misheard, tap the right choice.", player=player)
    if state.undecided:
        pointing = tr("{candidate} points at each player in turn. Tap that player's name.")
        return fill(pointing, candidate=state.candidates[0])
    if scene.unknown(state.survivors):
        return tr("To mend a vote, tap the name. To go on with the count, tap Take the cards.")
    return tr("Every card is in. Proclaim gives the result at once, and Count aloud gives it point by point.")


def _voter(scene: Scene, name: str, cells: Cells) -> Seat:
    """Those who have chosen, or cannot, keep their places."""
    state = scene.state
    face, pick = partial(Face, name, width=cells.width, height=cells.height), partial(_pick, scene, name)
    if name not in state.survivors:
        return face(
            "fallen", below=tr("Left") if name in state.left else tr("Out"), mark=ft.Icons.CLOSE
        ), pick
    if not (candidate := state.backed_by(name)):
        return (face("chosen", icon=ft.Icons.CHECK) if name in scene.picked else face("plain")), pick
    tint, mark = factions.colours(scene, candidate)
    below = tr("Candidate") if candidate == name else tr("Backs {candidate}", candidate=candidate)
    if name in scene.picked:
        return face("chosen", below=below, mark=mark), pick
    return face("primary" if candidate == name else "greyed", below=below, tint=tint, mark=mark), pick


def _pick(scene: Scene, name: str) -> None:
    scene.state.survivor(name)
    scene.set_focus(Focus(picked=() if name in scene.latest.picked else (name,), voting=scene.counting))


def _actions(scene: Scene) -> list[ft.Control]:
    ctx, state = scene.ctx, scene.state
    call_off = partial(
        confirm,
        ctx,
        tr("Call the election off?"),
        tr("All votes are cancelled, and play goes on."),
        tr("Call it off"),
        partial(scene.make, {"do": "call-off"}),
    )
    return [
        *(each for name in scene.picked[:1] for each in _for_one(scene, name)),
        button(ctx, tr("Someone leaves"), partial(ctx.open, who_leaves), icon=ft.Icons.LOGOUT),
        *([lend_button(ctx, hands)] if state.app_deals else []),
        button(ctx, tr("Call off"), call_off),
        *_count(scene),
    ]


def _for_one(scene: Scene, name: str) -> list[ft.Control]:
    """For a picked player who has chosen already: to ask them again, or to take their card out of turn."""
    ctx, buttons = scene.ctx, list[ft.Control]()
    if scene.state.backed_by(name):
        again = partial(scene.make, {"do": "ask-again", "player": name})
        buttons.append(button(ctx, tr("Ask again"), again, moves=True))
    if scene.counting and scene.unknown([name]):
        buttons.append(button(ctx, tr("Card"), partial(scene.look_up, name), icon=ft.Icons.STYLE))
    return buttons


def _count(scene: Scene) -> list[ft.Control]:
    """Entering the last card crowns nobody: only these do."""
    ctx, state = scene.ctx, scene.state
    width = None if ctx.phone else 220
    if scene.counting and scene.unknown(state.survivors):
        return [button(ctx, tr("Take the cards"), scene.clear_selection, "primary", width=width)]
    proclaim, aloud = (partial(scene.make, {"do": "count", **how}) for how in ({}, {"aloud": True}))
    return [
        *([button(ctx, tr("Count aloud"), aloud, moves=True)] if scene.counting else []),
        button(ctx, tr("Proclaim"), proclaim, "greyed" if state.undecided else "primary", width=width),
    ]
