"""Letting a guest with no phone peek at the tablet."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import flet as ft

from moderator import drawing, palette
from moderator.console.buttons import button, tile
from moderator.console.desk import Desk, component
from moderator.console.fields import use_draft
from moderator.console.layout import panel
from moderator.console.loan import PIN_LENGTH
from moderator.console.peek import Peek
from moderator.console.pin_pad import PinPad
from moderator.console.widgets import cell_width, flow, heading, picture, text
from moderator.drawing import Face

Held = Mapping[str, Sequence[Face]]
"""The hidden cards of each player who is still in."""


def lend_button(desk: Desk, hands: Callable[[Any], Held]) -> ft.Control:
    """`hands` is given the game's state."""
    who = partial(WhoPeeks, hands=hands, game_id=desk.seen.id)
    return button(desk, "Let a guest peek", partial(desk.open, who), icon=ft.Icons.VISIBILITY)


def yet_to_peek(desk: Desk, held: Held) -> list[str]:
    services = desk.session.services
    return [
        name
        for name in held
        if not services.usher.phone_of(name) and not services.loan.has_shown(desk.seen.play, name)
    ]


@component
def WhoPeeks(desk: Desk, hands: Callable[[Any], Held], game_id: str) -> ft.Control:
    loan, usher = desk.session.services.loan, desk.session.services.usher
    pin = use_draft()
    if not desk.sitting or desk.sitting.id != game_id:
        return panel(desk, "Who peeks?", [text("That game is no longer on.")])

    if not loan.pin:

        def keep() -> None:
            loan.pin = pin.text if len(pin.text) == PIN_LENGTH else ""

        pad = PinPad(desk, pin, hidden=False)
        hint = "Pick four digits that you will not forget. Only they bring the console back from a guest."
        done = [button(desk, "Use this PIN", keep, "primary")] if len(pin.text) == PIN_LENGTH else []
        return panel(desk, "Choose a PIN", [pad], hint, done)

    held = hands(desk.sitting.play.state)
    unseen, width = yet_to_peek(desk, held), cell_width(desk.width, 170)
    tiles = [
        tile(
            desk,
            name,
            partial(loan.lend, desk.sitting.play, name, cards),
            "plain" if name in unseen else "greyed",
            width=width,
            icon=None if name in unseen else ft.Icons.CHECK,
            below="" if name in unseen else "Has a phone" if usher.phone_of(name) else "Has peeked",
        )
        for name, cards in held.items()
    ]
    hint = "Tap a name, and hand the tablet over. It shows nothing else until you type your PIN."
    return panel(desk, "Who peeks?", [flow(tiles)], hint)


@component
def Lent(desk: Desk) -> ft.Control:
    """The whole page while a guest has the tablet."""
    loan = desk.session.services.loan
    pin = use_draft()

    def try_pin() -> None:
        typed = pin.text
        pin.clear()
        loan.take_back(typed)

    if loan.cards:
        body = [
            heading(f"For {loan.guest} alone", 22 if desk.phone else 32, centred=True),
            Peek(desk, loan.cards, min(desk.height * 0.5, desk.width * 1.25 / len(loan.cards))),
            button(desk, "I have seen it", loan.put_away, "primary", icon=ft.Icons.CHECK),
        ]
    else:
        body = [
            picture(drawing.crown(), 56),
            heading("Hand this back to the Moderator", 22 if desk.phone else 32, centred=True),
            PinPad(desk, pin, hidden=True, on_whole=try_pin),
            ft.Container(text(desk.session.message, 17, palette.ALARM, centred=True), height=48),
        ]
    return ft.Column(
        body,
        spacing=20 if desk.height > 700 else 6,
        alignment=ft.MainAxisAlignment.CENTER,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )
