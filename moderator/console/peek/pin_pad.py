"""Typing the PIN that brings the console back from a guest."""

from collections.abc import Callable
from functools import partial

import flet as ft

from games.text import tr
from moderator.console.context import ScreenContext, component
from moderator.console.draft import Draft
from moderator.console.kit.keypad import use_keypad
from moderator.console.kit.widgets import GAP, plain_text, text
from moderator.look import palette
from moderator.party.loan import PIN_LENGTH

_WIDTH, _HEIGHT = 92, 64


@component
def PinPad(
    ctx: ScreenContext, pin: Draft, hidden: bool, on_whole: Callable[[], None] = lambda: None
) -> ft.Control:
    pad, typed = use_keypad(ctx), pin.text

    def press(label: str) -> None:
        pin.text = (pin.text + label)[:PIN_LENGTH] if label.isdigit() else ""
        if len(pin.text) == PIN_LENGTH:
            on_whole()

    def key(label: str) -> ft.Control:
        words = plain_text(label, size=24 if label.isdigit() else 17)
        return pad.key(label, words, partial(press, label), _WIDTH, _HEIGHT)

    def place(index: int) -> ft.Control:
        digit = typed[index : index + 1]
        line = ft.BorderSide(3, palette.GOLD if index <= len(typed) else palette.EDGE)
        shown = text("•" if digit and hidden else digit or " ", 34, centred=True)
        return ft.Container(
            shown, width=44, border=ft.Border.only(bottom=line), margin=ft.Margin.only(bottom=GAP)
        )

    places = ft.Row([place(index) for index in range(PIN_LENGTH)], alignment=ft.MainAxisAlignment.CENTER)
    rows = [
        ft.Row([key(label) for label in row], spacing=GAP)
        for row in ("123", "456", "789", (tr("Clear"), "0"))
    ]
    keys = ft.Column([places, *rows], spacing=GAP, tight=True, width=3 * _WIDTH + 2 * GAP)
    return ft.Row([pad.around(keys)], alignment=ft.MainAxisAlignment.CENTER)
