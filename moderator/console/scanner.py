"""The camera, as a game's screen uses it."""

from collections.abc import Awaitable, Callable
from typing import Literal

import flet as ft

from games.cards import Card
from moderator.console.buttons import button
from moderator.console.camera import Viewfinder
from moderator.console.desk import Desk

WIDTH = 320


def scanner(desk: Desk, on_cards: Callable[[tuple[Card, ...]], Awaitable[object]]) -> ft.Control | None:
    """The viewfinder, if the camera is turned on. That is remembered, so a reload brings it back."""
    if not desk.settings.camera:
        return None

    async def seen(cards: tuple[Card, ...]) -> None:
        await desk.session.attempt(lambda: on_cards(cards))

    async def turn(lens: Literal["front", "back"]) -> None:
        await desk.session.tap(lambda: desk.set(lens=lens))

    return ft.Container(Viewfinder(seen, desk.settings.lens, turn, desk.seen.undos), width=WIDTH)


def width_beside_scanner(desk: Desk) -> float:
    return desk.width - WIDTH - 16 if desk.settings.camera and desk.landscape else desk.width


def camera_switch(desk: Desk) -> ft.Control:
    on = desk.settings.camera
    label, icon = (
        ("Camera off", ft.Icons.NO_PHOTOGRAPHY) if on else ("Use the camera", ft.Icons.QR_CODE_SCANNER)
    )
    return button(desk, label, lambda: desk.set(camera=not on), icon=icon, spot="camera")
