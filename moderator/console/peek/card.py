"""Showing a secret to whoever holds the tablet, and never while a TV shows the console."""

import asyncio
from collections.abc import Callable, Sequence

import flet as ft

from games.text import listed, tr
from moderator.console.context import ScreenContext, component, use_task
from moderator.console.kit.buttons import button
from moderator.console.kit.focus import FocusedListener
from moderator.console.kit.widgets import centred_column, picture, text
from moderator.console.session import Action
from moderator.look import drawing
from moderator.look.drawing import Face

LONGEST_PEEK = 6


@component
def Peek(
    ctx: ScreenContext,
    cards: Sequence[Face],
    height: float = 260,
    on_shown: Callable[[], None] = lambda: None,
) -> ft.Control:
    """Cards that show only while they, or the space bar, are held down.

    The faces are not in the page until then, as Flet sends even invisible controls.
    """
    shape = (ctx.width, ctx.height, ctx.session.absences)
    held_at, hold = ft.use_state((0.0, 0.0, 0))
    # Turning the tablet hides the card. So do a cut and time, in case the finger's lifting is lost.
    peeking = held_at == shape

    def show() -> None:
        hold(shape)
        on_shown()

    def hide() -> None:
        hold((0, 0, 0))

    async def hide_later() -> None:
        if any(held_at):
            await asyncio.sleep(LONGEST_PEEK if peeking else 0)
            hide()

    use_task(hide_later, [held_at, peeking])

    if ctx.session.mirror.on:
        why = text(tr("No card is shown while the console is mirrored."), 18, centred=True)
        return ft.Column(
            [picture(drawing.card_back(), height), why], horizontal_alignment=ft.CrossAxisAlignment.CENTER
        )
    faces = [
        picture(card.svg, height, card.title) if peeking else picture(drawing.card_back(), height)
        for card in cards
    ]
    words = listed([card.title for card in cards]) if peeking else tr("Hold to peek")
    label = ft.Semantics(content=text(words, 18, centred=True), button=True)

    def key_down(event: ft.KeyDownEvent) -> None:
        if event.key == " ":
            show()

    shown = centred_column(ft.Row(list(faces), alignment=ft.MainAxisAlignment.CENTER), label)
    by_finger = ft.GestureDetector(
        ft.Container(shown, bgcolor=ft.Colors.TRANSPARENT),
        on_long_press_start=show,
        on_long_press_end=hide,
        on_long_press_cancel=hide,
    )
    return FocusedListener(by_finger, on_key_down=key_down, on_key_up=hide)


def reveal_button(ctx: ScreenContext, label: str, reveal: Action) -> list[ft.Control]:
    """A button for showing words that may name a card, or none while a TV shows the console."""
    return [] if ctx.session.mirror.on else [button(ctx, label, reveal, icon=ft.Icons.VISIBILITY)]
