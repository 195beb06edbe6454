"""The moves on offer at each stage. One that the rules would refuse is greyed, with their reason."""

from collections.abc import Callable
from functools import partial

import flet as ft

from games.coup.actions import ACTIONS, Action
from games.coup.characters import CHARACTERS
from games.coup.public import PublicView
from games.coup.state import State
from games.protocol import Move
from moderator import palette
from moderator.console import session
from moderator.console.buttons import pressable
from moderator.console.desk import Desk
from moderator.console.games.coup.seats import face, holdings
from moderator.console.widgets import GAP, cell_width, flow, text


def actions(desk: Desk, state: State, aim: Callable[[Action], None]) -> list[ft.Control]:
    width = cell_width(desk.width, 170 if desk.phone else 230)
    rival = next(name for name in state.survivors if name != state.turn)

    def listed(action: Action) -> ft.Control:
        move = {"do": action.name, "player": state.turn, **({"target": rival} if action.targeted else {})}
        must_ask = action.targeted and len(state.survivors) > 2
        claims = action.claims
        return offer(
            desk,
            move,
            action.title,
            f"As {claims.title}. {action.effect}" if claims else action.effect,
            width,
            character=claims.name if claims else None,
            instead=partial(aim, action) if must_ask else None,
            height=116,
        )

    return [flow([listed(action) for action in sorted(ACTIONS, key=lambda action: bool(action.claims))])]


def targets(desk: Desk, view: PublicView, action: Action) -> list[ft.Control]:
    width = cell_width(desk.width, 170 if desk.phone else 230)
    move = {"do": action.name, "player": view.turn}
    rivals = [seat for seat in view.seats if seat.hidden and seat.name != view.turn]
    return [flow([offer(desk, {**move, "target": s.name}, s.name, holdings(s), width) for s in rivals])]


def objections(desk: Desk, state: State) -> list[ft.Control]:
    """Challenges come first, since a block gives up the chance of one."""
    assert state.attempt
    width = cell_width(desk.width, 170 if desk.phone else 180)
    challenges = [
        offer(desk, {"do": "challenge", "player": name}, name, "challenges", width)
        for name in state.challengers
    ]
    width = cell_width(desk.width, 170 if desk.phone else 230)
    blocks = [
        offer(
            desk,
            {"do": "block", "player": name, "as": character.name},
            name,
            f"blocks as {character.title}",
            width,
            character=character.name,
        )
        for name in state.blockers
        for character in state.attempt.action.blocked_by
    ]
    asked = (("Any challenge?", challenges), ("If not, a block?" if challenges else "Any block?", blocks))
    return [
        ft.Column([text(question, 15, palette.MUTED), flow(offers)], spacing=4)
        for question, offers in asked
        if offers
    ]


def cards(desk: Desk, player: str, room: float) -> list[ft.Control]:
    wide = room >= 700
    width = (room + GAP) // len(CHARACTERS) - GAP if wide else cell_width(room, 170)
    offers = [
        offer(
            desk,
            {"do": "reveal", "player": player, "card": character.name},
            character.title,
            character.rank_title,
            width,
            character=character.name,
            upright=wide,
        )
        for character in CHARACTERS
    ]
    return [flow(offers)]


def offer(
    desk: Desk,
    move: Move,
    title: str,
    below: str,
    width: float,
    *,
    character: str | None = None,
    instead: session.Action | None = None,
    upright: bool = False,
    height: float = 78,
) -> ft.Control:
    """A tap makes the move, or does `instead`. A greyed one tries the move too, and so gets the refusal."""
    objection = desk.objection(move)
    title_size = (13 if width < 300 else 17) if len(title) > 14 else 17 if desk.phone or width < 160 else 21
    align = ft.TextAlign.CENTER if upright else ft.TextAlign.START
    words: list[ft.Control] = [
        ft.Text(
            line,
            size=size,
            weight=weight,
            max_lines=2,
            overflow=ft.TextOverflow.ELLIPSIS,
            text_align=align,
            style=ft.TextStyle(height=1.15),
        )
        for line, size, weight in (
            (title, title_size, ft.FontWeight.W_600),
            (objection or below, 12 if desk.phone else 14, ft.FontWeight.NORMAL),
        )
    ]
    art = [face(character, 124 if upright else 42 if desk.phone else height * 0.72)] if character else []
    content: ft.Control = (
        ft.Column([*art, *words], spacing=4, tight=True, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
        if upright
        else ft.Row([*art, ft.Column(words, spacing=2, tight=True, expand=True)], spacing=GAP)
    )
    return pressable(
        desk,
        content,
        instead if instead and not objection else partial(desk.move, move),
        "greyed" if objection else "plain",
        key=f"{move} {desk.seen.stamp}",
        width=width,
        height=210 if upright else 68 if desk.phone else height,
        padding=8 if desk.phone or upright else 12,
        # They share one, or a double tap on Income would play the next player's turn as well.
        spot="move",
    )
