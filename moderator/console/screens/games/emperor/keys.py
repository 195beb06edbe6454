"""Every piece and space that the board offers, as a button: for the keyboard, and for big fingers."""

from functools import partial

import flet as ft

from games.emperor.board import NAMES, Space, each
from games.text import tr
from moderator.console.context import component
from moderator.console.kit.buttons import pressable
from moderator.console.kit.focus import take_focus
from moderator.console.kit.widgets import FINGER, cell_width, flow, note, picture, plain_text
from moderator.console.screens.games.emperor.selection import Selection
from moderator.look.art.emperor import heraldry, svg


@component
def Pieces(selection: Selection, width: float) -> ft.Control:
    """A move takes away the button that made it, so the keyboard is brought back to the first of these."""
    session, drawn = selection.ctx.session, ft.use_memo(list[ft.Button], [])

    def key_up(event: ft.KeyUpEvent) -> None:
        if event.key in ("Tab", "Enter"):  # not translated
            session.tabbed = True

    def recall() -> None:
        if session.tabbed:
            take_focus(lambda: drawn[0])

    def piece(space: Space) -> ft.Button:
        house = selection.position.house_at(space)
        emblem = picture(svg.emblem(house), 32, heraldry.arms(house).name)
        return pressable(
            selection.ctx,
            ft.Row([plain_text(NAMES[space], size=18, weight=ft.FontWeight.W_600), emblem], tight=True),
            partial(selection.touch, space),
            "chosen" if space == selection.pick.piece else "plain",
            key=f"piece-{space}",
            width=min(cell_width(width, 100), 140),
            height=FINGER,
            padding=4,
        )

    drawn[:] = [piece(space) for space in reversed(each(selection.position.movers))]
    ft.use_effect(recall, [selection.pick.version])
    return ft.KeyboardListener(flow(drawn), on_key_up=key_up, include_semantics=False)


def spaces(selection: Selection, width: float) -> list[ft.Control]:
    """Those that spread the rumour come first. One press tries a space, and a second moves there."""

    def space(to: Space) -> ft.Control:
        return pressable(
            selection.ctx,
            plain_text(NAMES[to], size=17),
            partial(selection.touch, to),
            "chosen" if to == selection.pick.target else "plain",
            key=tr("{start} to {end}", start=selection.pick.piece, end=to),
            width=cell_width(width, 52),
            height=FINGER,
            padding=0,
        )

    allowed = sorted(each(selection.allowed))
    groups = {
        tr("Spread the rumour"): [to for to in allowed if selection.flips(to)],
        tr("Flip nothing"): [to for to in allowed if not selection.flips(to)],
    }
    return [
        ft.Column([note(title), flow([space(to) for to in group])], spacing=4, key=title)
        for title, group in groups.items()
        if group
    ]
