"""Open play: pick one name to declare, or two to duel."""

from dataclasses import replace
from functools import partial

import flet as ft

from games.text import joined, tr
from moderator.console.camera.scanner import camera_switch, scanner, width_beside_scanner
from moderator.console.kit.buttons import Face, button, play_button
from moderator.console.kit.layout import last_across, screen
from moderator.console.kit.tile_grid import Seat, tile_grid
from moderator.console.peek.lending import lend_button
from moderator.console.screens import showings
from moderator.console.screens.games.cells import Cells, body_height
from moderator.console.screens.games.grand_emperor import duelling, entering, outcome
from moderator.console.screens.games.grand_emperor.attendance import Latecomer
from moderator.console.screens.games.grand_emperor.card_entry import mend_buttons
from moderator.console.screens.games.grand_emperor.peeking import hands, with_reminder
from moderator.console.screens.games.grand_emperor.places import places, viewfinder_above
from moderator.console.screens.games.grand_emperor.scene import Scene
from moderator.console.screens.games.grand_emperor.verdicts import pair_at_the_table
from moderator.console.screens.games.grand_emperor.whispering import Whisper
from moderator.console.screens.leaving import confirm_going, confirm_leaving, has_gone
from moderator.console.session import Action
from moderator.look import palette


def court(scene: Scene) -> ft.Control:
    ctx, scanning = scene.ctx, scene.scanning
    width = width_beside_scanner(ctx) if scanning else ctx.width
    height = body_height(ctx) - (viewfinder_above(ctx) if scanning else 0)
    cells = places(ctx, width)
    # All that comes and goes is under the names, so that none moves under the host's finger.
    body = [tile_grid(ctx, _seats(scene, cells))]
    if len(scene.picked) < 2 or not scene.unknown(scene.picked):
        body += outcome.under_the_names(scene, width, height - cells.depth)
    hint, actions = _next(scene)
    actions = [*mend_buttons(scene), *actions]
    moved_on = scene.focus.stray or scene.focus.queueing or (scene.focus.picked and not scene.focus.early)
    advice = "" if moved_on else scene.advice
    return screen(
        ctx,
        body,
        with_reminder(scene, advice or hint),
        actions if len(scene.picked) == 2 else last_across(ctx, actions),
        advice=bool(advice or scene.focus.stray),
        aside=scanner(ctx, partial(entering.scanned, scene)) if scanning else None,
    )


def _seats(scene: Scene, cells: Cells) -> list[Seat]:
    """The fallen keep their places, and fall only once the room has heard."""
    ctx, state, focus, picked = scene.ctx, scene.state, scene.focus, scene.picked
    victor, untold, waiting = outcome.victor(scene), outcome.untold_duellists(scene), _waiting(scene)

    def seat(name: str) -> Seat:
        face = partial(Face, name, width=cells.width, height=cells.height)
        tap: Action = partial(_tapped, scene, name)
        if name in picked:
            return face("chosen", icon=ft.Icons.CHECK, below=waiting.get(name, "")), tap
        if name in waiting:
            return face("plain", below=waiting[name], tint=palette.GOLD, mark=ft.Icons.HOURGLASS_TOP), tap
        if name in untold:
            return face("plain", below=tr("In a duel"), mark=ft.Icons.BOLT), tap
        if name in state.survivors:
            return face("plain", icon=ft.Icons.MILITARY_TECH if name == victor else None), tap
        fate = tr("Left") if name in state.left or has_gone(ctx, name) else tr("Out")
        if name in state.defeated and not has_gone(ctx, name):
            fate = tr("Out: has guessed") if name in state.guesses else tr("Out: tap to guess")
        if not (picked or focus.stray):
            whisper = partial(ctx.open, partial(Whisper, player=name))
            tap = whisper if name in state.defeated else partial(confirm_going, ctx, name)
        return face("fallen", below=fate, mark=ft.Icons.CLOSE), tap

    return [seat(name) for name in state.players]


def _waiting(scene: Scene) -> dict[str, str]:
    """What each player who is in line is waiting for."""
    waiting = {
        name: tr("Queue: {place}", place=place)
        for place, pair in enumerate(scene.line_up.pairs, 1)
        for name in pair
    }
    if name := scene.focus.queueing:
        waiting[name] = tr("Against whom?")
    if name := scene.line_up.declarer:
        waiting[name] = tr("Declares next")
    return waiting


async def _tapped(scene: Scene, name: str) -> None:
    scene.state.survivor(name)
    if card := scene.latest.focus.stray:
        await entering.name_stray(scene.latest, name, card)
    else:
        await duelling.pick(scene, name)


def _next(scene: Scene) -> tuple[str, list[ft.Control]]:
    ctx, picked = scene.ctx, scene.picked
    if scene.focus.stray:
        cancel = button(ctx, tr("Cancel"), partial(scene.set_focus, replace(scene.focus, stray=None)))
        return tr("Whose card is that? Tap their name."), [cancel]
    if len(picked) == 2:
        return pair_at_the_table(scene)
    if picked:
        (name,) = picked
        return tr("Tap {name}'s opponent for a duel.", name=name), [
            button(ctx, tr("Leaves"), partial(confirm_leaving, ctx, name), icon=ft.Icons.LOGOUT),
            button(ctx, tr("Card"), partial(scene.look_up, name), icon=ft.Icons.STYLE),
            button(
                ctx,
                tr("Declares for the throne"),
                partial(duelling.declare, scene, name),
                "greyed" if ctx.objection({"do": "declare", "player": name}) else "primary",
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
    if scene.just_made("join"):
        actions.append(showings.short_briefing(ctx))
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
