"""Beside the board: the turn, the scores, and every piece and space as a button, for keys and big fingers."""

from functools import partial

import flet as ft

from games.announcement import listed
from games.emperor.board import ADJOINING, NAMES, RING, TERRAINS, Space, each
from games.emperor.position import Position
from moderator import drawing, palette
from moderator.art.emperor import heraldry, svg
from moderator.console.buttons import button, pressable
from moderator.console.ending import rematch
from moderator.console.games.emperor.hand import Hand
from moderator.console.games.emperor.standing import phases, scoreboard
from moderator.console.layout import screen
from moderator.console.widgets import cell_width, flow, heading, note, picture, text

PASS = {"do": "pass"}


def sidebar(hand: Hand, width: float) -> ft.Control:
    desk, position, pick = hand.desk, hand.position, hand.pick
    if position.turn is None:
        return screen(desk, [_verdict(hand), scoreboard(hand, width)], actions=[rematch(desk)])
    body = [phases(hand), scoreboard(hand, width)]
    if hand.computers_turn:
        return screen(desk, body, f"{hand.state.active} is playing. Undo stops it.")
    if not desk.objection(PASS):
        passing = button(desk, "Pass", partial(desk.move, PASS), "primary", width=160)
        return screen(desk, body, f"{hand.state.active} has no pawn that can move.", [passing], advice=True)

    actions: list[ft.Control] = []
    if pick.lens:
        actions.append(button(desk, "Whole board", hand.put_back, icon=ft.Icons.ZOOM_OUT))
    if pick.target is not None:
        actions.append(button(desk, f"Move to {NAMES[pick.target]}", hand.make, "primary"))
    return screen(
        desk,
        [*body, _pieces(hand, width), *_spaces(hand, width)],
        _hint(hand),
        actions,
        advice=pick.target is not None,
    )


def _hint(hand: Hand) -> str:
    piece, target, outcome = hand.pick.piece, hand.pick.target, hand.outcome
    if piece is None:
        return "Tap a waiting piece." if hand.position.waiting else "Tap one of your pawns to start a rumour."
    if target is None or outcome is None:
        terrain = TERRAINS[RING[piece]]
        return f"{terrain.name}: {terrain.movement} movement. Tap a lit space. A bold one spreads the rumour."
    flips = listed([_piece_name(hand.position, space) for space in _flips(hand, target)])
    said = [f"{NAMES[target]} flips {flips or 'nothing'}."]
    houses = zip(hand.state.players, hand.position.pawns, outcome.pawns, strict=True)
    if fallen := [name for name, had, has in houses if had and not has]:
        said.append(f"{listed(fallen)} would fall.")
    if outcome.winner is not None:
        said.append(f"{hand.state.players[outcome.winner]} would win.")
    elif not outcome.waiting:
        said.append("The turn would end.")
    return " ".join(said)


def _flips(hand: Hand, target: Space) -> list[Space]:
    return [space for space in each(ADJOINING[target] & hand.position.occupied) if space != hand.pick.piece]


def _piece_name(position: Position, space: Space) -> str:
    return f"the {heraldry.arms(position.house_at(space)).name} on {NAMES[space]}"


def _pieces(hand: Hand, width: float) -> ft.Control:
    def piece(space: Space) -> ft.Control:
        house = hand.position.house_at(space)
        emblem = picture(svg.emblem(house), 32, heraldry.arms(house).name)
        return pressable(
            hand.desk,
            ft.Row([ft.Text(NAMES[space], size=18, weight=ft.FontWeight.W_600), emblem], tight=True),
            partial(hand.touch, space),
            "chosen" if space == hand.pick.piece else "plain",
            key=f"piece {space}",
            width=min(cell_width(width, 100), 140),
            height=48,
            padding=4,
        )

    return flow([piece(space) for space in reversed(each(hand.position.movers))])


def _spaces(hand: Hand, width: float) -> list[ft.Control]:
    """Those that spread the rumour come first. One press tries a space, and a second moves there."""

    def space(to: Space) -> ft.Control:
        return pressable(
            hand.desk,
            ft.Text(NAMES[to], size=17),
            partial(hand.touch, to),
            "chosen" if to == hand.pick.target else "plain",
            key=f"{hand.pick.piece} to {to}",
            width=cell_width(width, 52),
            height=48,
            padding=0,
        )

    allowed = sorted(each(hand.allowed))
    groups = {
        "Spread the rumour": [to for to in allowed if _flips(hand, to)],
        "Flip nothing": [to for to in allowed if not _flips(hand, to)],
    }
    return [
        ft.Column([note(title), flow([space(to) for to in spaces])], spacing=4, key=title)
        for title, spaces in groups.items()
        if spaces
    ]


def _verdict(hand: Hand) -> ft.Control:
    position, roomy = hand.position, hand.desk.landscape
    if position.winner is None:
        title, how = "Nobody wins", "The last houses fell together."
    else:
        title, how = hand.state.players[position.winner], f"wins by {position.victory}"
    lines: list[ft.Control] = [
        picture(drawing.crown(), 110 if roomy else 40),
        heading(title, (32 if roomy else 24) if len(title) <= 20 else 15, centred=True),
        text(how, 19, palette.IVORY, centred=True),
    ]
    return ft.Column(lines, spacing=4, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
