"""Beside the board, or under it: the turn, the scores, and what to do next."""

from functools import partial

import flet as ft

from games.emperor.board import NAMES
from moderator import drawing, palette
from moderator.console.buttons import button
from moderator.console.ending import rematch
from moderator.console.games.ceremony import dais
from moderator.console.games.emperor import keys
from moderator.console.games.emperor.forecast import forecast
from moderator.console.games.emperor.hand import PASS, Hand
from moderator.console.games.emperor.standing import goals, phases, scoreboard
from moderator.console.layout import screen
from moderator.console.widgets import GAP, text

_THREE_PIECES = 330


def sidebar(hand: Hand, width: float) -> ft.Control:
    desk, pick, scores = hand.desk, hand.pick, scoreboard(hand, width)
    if hand.position.turn is None:
        return screen(desk, [_verdict(hand, width), scores], actions=[rematch(desk)])
    standing = [phases(hand, width), scores, *([] if desk.phone else [goals(hand)])]
    if hand.computers_turn:
        return screen(desk, standing, f"{hand.state.active} is playing. Undo stops it.")
    if hand.hemmed_in:
        passing = button(desk, "Pass", partial(desk.move, PASS), "primary", width=160)
        hint = f"{hand.state.active} has no pawn that can move."
        return screen(desk, standing, hint, [passing], advice=True)

    actions: list[ft.Control] = []
    if pick.lens:
        actions.append(button(desk, "Whole board", hand.put_back, icon=ft.Icons.ZOOM_OUT))
    if pick.target is not None:
        actions.append(button(desk, f"Move to {NAMES[pick.target]}", hand.make, "primary"))
    return screen(desk, [_turn(hand, width)], forecast(hand), actions, advice=pick.target is not None)


def _turn(hand: Hand, width: float) -> ft.Control:
    """Under the board there is little room, so the scores and goals give way to the buttons."""
    scores, spaces = scoreboard(hand, width), keys.spaces(hand, width)
    if hand.desk.landscape:
        parts = [phases(hand, width), scores, goals(hand), keys.Pieces(hand, width), *spaces]
    elif hand.desk.phone:
        parts = [phases(hand, width), keys.Pieces(hand, width), *spaces, scores]
    else:
        phase = ft.Container(phases(hand, width - _THREE_PIECES - GAP), expand=True)
        pieces = ft.Container(keys.Pieces(hand, _THREE_PIECES), width=_THREE_PIECES)
        parts = [ft.Row([phase, pieces]), *spaces, scores, goals(hand)]
    return ft.Column(parts, spacing=6 if hand.desk.phone else GAP)


def _verdict(hand: Hand, width: float) -> ft.Control:
    desk, position = hand.desk, hand.position
    if position.winner is None:
        crown, title, how = drawing.crown(palette.EDGE), "Nobody wins", "The last houses fell together."
    else:
        crown, title, how = (
            drawing.crown(),
            hand.state.players[position.winner],
            f"wins by {position.victory}",
        )
    height = desk.height * (0.42 if desk.landscape else 0.15 if desk.phone else 0.2)
    return dais(crown, title, text(how, 20, centred=True), width=width, height=height)
