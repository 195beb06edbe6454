"""Beside the board, or under it: the turn, the scores, and what to do next."""

from functools import partial

import flet as ft

from games.emperor.board import NAMES
from games.emperor.view import View
from games.text import tr
from moderator.console.kit.buttons import button
from moderator.console.kit.layout import screen
from moderator.console.kit.widgets import GAP, text
from moderator.console.screens.ending import rematch
from moderator.console.screens.games.ceremony import centred_result
from moderator.console.screens.games.emperor import keys
from moderator.console.screens.games.emperor.forecast import forecast
from moderator.console.screens.games.emperor.scores import goals, phases, scoreboard
from moderator.console.screens.games.emperor.selection import PASS, Selection
from moderator.look import drawing, palette

_THREE_PIECES = 330


def sidebar(selection: Selection, width: float) -> ft.Control:
    ctx, pick, scores = selection.ctx, selection.pick, scoreboard(selection, width)
    if selection.position.turn is None:
        return screen(ctx, [_verdict(selection, width), scores], actions=[rematch(ctx)])
    # On an upright tablet the scores are held above whatever scrolls.
    held = None if ctx.landscape or ctx.phone else scores
    scores_panel = [
        phases(selection, width),
        *([] if held else [scores]),
        *([] if ctx.phone else [goals(selection)]),
    ]
    if selection.computers_turn:
        hint = tr("{player} is playing. Undo stops it.", player=selection.state.active)
        return screen(ctx, scores_panel, hint, aside=held)
    if selection.hemmed_in:
        passing = button(ctx, tr("Pass"), partial(ctx.move, PASS), "primary", width=160)
        hint = tr("{player} has no pawn that can move.", player=selection.state.active)
        return screen(ctx, scores_panel, hint, [passing], advice=True, aside=held)

    actions: list[ft.Control] = []
    if pick.lens:
        actions.append(button(ctx, tr("Whole board"), selection.put_back, icon=ft.Icons.ZOOM_OUT))
    if pick.target is not None:
        actions.append(
            button(ctx, tr("Move to {space}", space=NAMES[pick.target]), selection.make, "primary")
        )
    trying = pick.target is not None
    return screen(ctx, [_turn(selection, width)], forecast(selection), actions, advice=trying, aside=held)


def _turn(selection: Selection, width: float) -> ft.Control:
    """The phase, the scores and the buttons. A phone has little room, so there the buttons come first."""
    spaces = keys.spaces(selection, width)
    if selection.ctx.landscape or selection.ctx.phone:
        top, scores = phases(selection, width), scoreboard(selection, width)
        buttons = [keys.Pieces(selection, width), *spaces]
        parts = (
            [top, scores, goals(selection), *buttons] if selection.ctx.landscape else [top, *buttons, scores]
        )
    else:
        phase = ft.Container(phases(selection, width - _THREE_PIECES - GAP), expand=True)
        pieces = ft.Container(keys.Pieces(selection, _THREE_PIECES), width=_THREE_PIECES)
        parts = [ft.Row([phase, pieces]), *spaces, goals(selection)]
    return ft.Column(parts, spacing=6 if selection.ctx.phone else GAP)


def _verdict(selection: Selection, width: float) -> ft.Control:
    ctx = selection.ctx
    view = ctx.seen.play.public_as(View)
    assert view.verdict
    if view.winner is None:
        crown, title = drawing.crown(palette.EDGE), tr("Nobody wins")
    else:
        crown, title = drawing.crown(), view.houses[view.winner].name
    height = ctx.height * (0.42 if ctx.landscape else 0.15 if ctx.phone else 0.2)
    how = text(view.verdict.text, 16 if ctx.phone else 20, centred=True)
    return centred_result(crown, title, how, width=width, height=height)
