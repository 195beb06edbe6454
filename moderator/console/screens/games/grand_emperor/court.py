"""Open play: pick one name to declare, or two to duel."""

from functools import partial

import flet as ft

from games.text import joined, tr
from moderator.console.camera.scanner import camera_switch, scanner, width_beside_scanner
from moderator.console.kit.buttons import Face, Look, button, play_button
from moderator.console.kit.layout import last_across, screen
from moderator.console.kit.tile_grid import Seat, tile_grid
from moderator.console.peek.lending import lend_button
from moderator.console.screens.games.cells import Cells, body_height
from moderator.console.screens.games.grand_emperor import outcome
from moderator.console.screens.games.grand_emperor.attendance import Latecomer
from moderator.console.screens.games.grand_emperor.card_entry import mend_buttons
from moderator.console.screens.games.grand_emperor.peeking import hands, with_reminder
from moderator.console.screens.games.grand_emperor.places import places
from moderator.console.screens.games.grand_emperor.scene import Scene
from moderator.console.screens.leaving import confirm_going, confirm_leaving, has_gone


def court(scene: Scene) -> ft.Control:
    ctx, scanning = scene.ctx, scene.scanning
    width = width_beside_scanner(ctx) if scanning else ctx.width
    viewfinder = 0 if ctx.landscape or not scanning else 120 if ctx.phone else 230
    height = body_height(ctx) - viewfinder
    names, cells = places(scene, width)
    # All that comes and goes is under the names, so that none moves under the host's finger.
    body = [
        tile_grid(ctx, [_seat(scene, name, cells) for name in names]),
        *outcome.under_the_names(scene, width, height - cells.depth),
    ]
    hint, actions = _next(scene)
    actions = [*mend_buttons(scene), *actions]
    advice = "" if scene.picked or scene.focus.stray else scene.advice
    return screen(
        ctx,
        body,
        with_reminder(scene, advice or hint),
        last_across(ctx, actions),
        advice=bool(advice or scene.focus.stray),
        aside=scanner(ctx, scene.scanned) if scanning else None,
    )


def _seat(scene: Scene, name: str, cells: Cells) -> Seat:
    """The fallen keep their places."""
    state = scene.state
    face = partial(Face, name, width=cells.width, height=cells.height)
    if name not in state.survivors:
        fate = tr("Left") if name in state.left or has_gone(scene.ctx, name) else tr("Out")
        cross = None if scene.ctx.phone else ft.Icons.CLOSE
        choosing = scene.picked or scene.focus.stray
        tap = partial(state.survivor, name) if choosing else partial(confirm_going, scene.ctx, name)
        return face("greyed", icon=cross, below=fate), tap
    picked = name in scene.picked
    look: Look = "chosen" if picked else "plain"
    icon = ft.Icons.CHECK if picked else ft.Icons.MILITARY_TECH if name == outcome.victor(scene) else None
    return face(look, icon=icon), partial(scene.pick, name)


def _next(scene: Scene) -> tuple[str, list[ft.Control]]:
    ctx, picked = scene.ctx, scene.picked
    cancel = button(ctx, tr("Cancel"), scene.cancel)
    if scene.focus.stray:
        return tr("Whose card is that? Tap their name."), [cancel]
    if len(picked) == 2:
        duel = partial(scene.make, {"do": "duel", "players": list(picked)}, picked)
        return tr("{player} against {rival}. Do both agree?", player=picked[0], rival=picked[1]), [
            cancel,
            button(ctx, tr("Duel"), duel, "primary", icon=ft.Icons.BOLT, width=220),
        ]
    if picked:
        (name,) = picked
        declare = {"do": "declare", "player": name}
        return tr("Tap {name}'s opponent for a duel.", name=name), [
            button(ctx, tr("Leaves"), partial(confirm_leaving, ctx, name), icon=ft.Icons.LOGOUT),
            button(ctx, tr("Card"), partial(scene.look_up, name), icon=ft.Icons.STYLE),
            button(
                ctx,
                tr("Declares for the throne"),
                partial(scene.make, declare),
                "greyed" if ctx.objection(declare) else "primary",
                width=180 if ctx.phone else None,
            ),
        ]
    return _at_rest(scene)


def _at_rest(scene: Scene) -> tuple[str, list[ft.Control]]:
    ctx, state, clock = scene.ctx, scene.state, scene.ctx.seen.clock
    actions = [
        lend_button(ctx, hands) if state.app_deals else camera_switch(ctx),
        button(ctx, tr("Latecomer"), partial(ctx.open, Latecomer), icon=ft.Icons.PERSON_ADD),
    ]
    if unknown := scene.unknown(state.players):
        actions.append(button(ctx, tr("Enter cards"), partial(scene.collect, unknown), icon=ft.Icons.STYLE))
    if not clock.running:
        label = tr("Resume the clock") if clock.started else tr("Start the clock")
        actions.append(play_button(ctx, label, lambda: ctx.table.run_clock(ctx.seen.version, True)))
        return tr("The clock is paused.") if clock.started else _before_the_clock(scene), actions
    duel = (
        tr("For a duel, show both cards or tap both names.")
        if scene.scanning
        else tr("For a duel, tap both names.")
    )
    if len(state.survivors) == 1:
        duel = tr("One survivor is left, who must still declare.")
    if ctx.objection(open_now := {"do": "open"}):
        return joined(duel, tr("If someone declares for the throne, tap their name.")), actions
    opener = button(ctx, tr("Open the throne now"), partial(scene.make, open_now), moves=True)
    return duel, [*actions, opener]


def _before_the_clock(scene: Scene) -> str:
    if not scene.state.app_deals:
        return tr("Once all have a card, start the clock.")
    return tr("When everyone has looked at their card, start the clock.")
