"""The end: who won, and then, on the Moderator's word, the cards and the count."""

from functools import partial

import flet as ft

from games.announcement import counted, listed
from games.cards import card_named
from games.grand_emperor.public import Ending, ShownCard
from games.grand_emperor.showing import unshown
from moderator import drawing, palette
from moderator.console.buttons import button
from moderator.console.ending import rematch
from moderator.console.games.grand_emperor.scene import Scene
from moderator.console.layout import screen
from moderator.console.widgets import box, cell_width, flow, heading, picture, text


def coronation(scene: Scene) -> ft.Control:
    """Drawn from the public view, so that a guest who looks sees nothing before the room does."""
    desk = scene.desk
    ending: Ending = desk.seen.play.public.ending
    body = [_throne(ending, small=bool(ending.shown or ending.scores) or desk.phone)]
    if ending.scores:
        scores = [
            text(
                f"{score.candidate}: {counted(len(score.scorers), 'point')}"
                + (f", from {listed(score.scorers)}" if score.scorers else "")
            )
            for score in ending.scores
        ]
        body.append(
            box(heading("The count", 20), *scores, *([text(ending.tie_break)] if ending.tie_break else []))
        )
    width = cell_width(desk.width, 110)
    body.append(flow([_shown(card, width) for card in reversed(ending.shown)]))

    actions: list[ft.Control] = []
    if not desk.objection(explain := {"do": "explain"}):
        actions.append(button(desk, "Explain the count", partial(desk.move, explain), spot="explain"))
    hidden = unshown(scene.state)
    if hidden:
        actions.append(
            button(
                desk,
                "Show the next card",
                partial(desk.move, {"do": "show", "player": hidden[0]}),
                icon=ft.Icons.VISIBILITY,
                spot="show",
            )
        )
    actions.append(rematch(desk))
    if ending.emperor and not ending.shown:
        hint = f"Give {ending.emperor} the robe (a bin bag) and the sceptre (a cardboard tube). "
        hint += "Winners stand, and losers bow."
        return screen(desk, body, hint, actions, advice=True)
    return screen(
        desk,
        body,
        f"{counted(len(hidden), 'card')} still hidden. Next: {hidden[0]}'s." if hidden else "",
        actions,
    )


def _throne(ending: Ending, small: bool) -> ft.Control:
    if ending.emperor is None:
        lines = [
            heading("The throne stays empty", 32, centred=True),
            text("Nobody survived, so nobody wins.", 20, centred=True),
        ]
    else:
        lines = [
            heading(f"All hail {ending.emperor}", 26 if small else 42, centred=True),
            text(
                "The barbarians have seized the throne." if ending.barbarians_won else "The empire is safe.",
                20,
                centred=True,
            ),
            text(
                f"{'Winner' if len(ending.winners) == 1 else 'Winners'}: {listed(ending.winners)}",
                18 if small else 22,
                palette.GOLD,
                centred=True,
            ),
        ]
    crown = picture(drawing.crown(), 48 if small else 140)
    return ft.Container(
        ft.Column([crown, *lines], horizontal_alignment=ft.CrossAxisAlignment.CENTER),
        padding=0 if small else 32,
    )


def _shown(shown: ShownCard, width: float) -> ft.Control:
    card = card_named(shown.card)
    face = picture(drawing.card_face(card), 120, card.title)
    return ft.Column(
        [face, text(shown.player, 14, centred=True)],
        width=width,
        spacing=4,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        key=shown.player,
    )
