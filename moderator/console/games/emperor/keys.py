"""Every piece and space that the board offers, as a button: for the keyboard, and for big fingers."""

from functools import partial

import flet as ft

from games.emperor.board import NAMES, Space, each
from moderator.art.emperor import heraldry, svg
from moderator.console.buttons import pressable
from moderator.console.desk import component
from moderator.console.focus import take_focus
from moderator.console.games.emperor.hand import Hand
from moderator.console.widgets import FINGER, cell_width, flow, note, picture


@component
def Pieces(hand: Hand, width: float) -> ft.Control:
    """A move takes away the button that made it, so the keyboard is brought back to the first of these."""
    session, drawn = hand.desk.session, ft.use_memo(list[ft.Button], [])

    def key_up(event: ft.KeyUpEvent) -> None:
        if event.key in ("Tab", "Enter"):
            session.tabbed = True

    def recall() -> None:
        if session.tabbed:
            take_focus(lambda: drawn[0])

    def piece(space: Space) -> ft.Button:
        house = hand.position.house_at(space)
        emblem = picture(svg.emblem(house), 32, heraldry.arms(house).name)
        return pressable(
            hand.desk,
            ft.Row([ft.Text(NAMES[space], size=18, weight=ft.FontWeight.W_600), emblem], tight=True),
            partial(hand.touch, space),
            "chosen" if space == hand.pick.piece else "plain",
            key=f"piece {space}",
            width=min(cell_width(width, 100), 140),
            height=FINGER,
            padding=4,
        )

    drawn[:] = [piece(space) for space in reversed(each(hand.position.movers))]
    ft.use_effect(recall, [hand.pick.stamp])
    return ft.KeyboardListener(flow(drawn), on_key_up=key_up, include_semantics=False)


def spaces(hand: Hand, width: float) -> list[ft.Control]:
    """Those that spread the rumour come first. One press tries a space, and a second moves there."""

    def space(to: Space) -> ft.Control:
        return pressable(
            hand.desk,
            ft.Text(NAMES[to], size=17),
            partial(hand.touch, to),
            "chosen" if to == hand.pick.target else "plain",
            key=f"{hand.pick.piece} to {to}",
            width=cell_width(width, 52),
            height=FINGER,
            padding=0,
        )

    allowed = sorted(each(hand.allowed))
    groups = {
        "Spread the rumour": [to for to in allowed if hand.flips(to)],
        "Flip nothing": [to for to in allowed if not hand.flips(to)],
    }
    return [
        ft.Column([note(title), flow([space(to) for to in group])], spacing=4, key=title)
        for title, group in groups.items()
        if group
    ]
