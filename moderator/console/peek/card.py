"""Showing a secret to whoever holds the tablet, and never while a TV shows the console."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import flet as ft

from games.text import listed, tr
from moderator.console.context import ScreenContext, component
from moderator.console.kit.buttons import button
from moderator.console.kit.focus import FocusedListener
from moderator.console.kit.widgets import centred_column, picture, text
from moderator.console.peek.hold import use_hold
from moderator.console.session import Action
from moderator.look import drawing
from moderator.look.drawing import Face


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
    hold = use_hold(ctx)
    peeking = bool(hold.held)

    def show(name: str) -> None:
        hold.show(name)
        on_shown()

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
    shown = centred_column(ft.Row(list(faces), alignment=ft.MainAxisAlignment.CENTER), label)
    return replace(hold, show=show).listening("peek", shown, FocusedListener)


def reveal_button(ctx: ScreenContext, label: str, reveal: Action) -> list[ft.Control]:
    """A button for showing words that may name a card, or none while a TV shows the console."""
    return [] if ctx.session.mirror.on else [button(ctx, label, reveal, icon=ft.Icons.VISIBILITY)]
