"""Showing a secret only while a finger, or the space bar, is held down."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

import flet as ft

from games.text import tr
from moderator.console.context import ScreenContext, use_task
from moderator.console.kit.buttons import pressable
from moderator.console.kit.widgets import FINGER, GAP, plain_text
from moderator.language import said

LONGEST_PEEK = 6
"""Seconds, for one look at a card."""


@dataclass(frozen=True)
class Hold:
    held: str
    """The name of what is being held, if anything is."""
    show: Callable[[str], None]
    hide: Callable[[], None]

    def listening(
        self,
        name: str,
        content: ft.Control,
        listener: type[ft.KeyboardListener] = ft.KeyboardListener,
        on_tap: Callable[[], object] | None = None,
    ) -> ft.KeyboardListener:
        def key_down(event: ft.KeyDownEvent) -> None:
            if event.key == " ":
                self.show(name)

        by_finger = ft.GestureDetector(
            ft.Container(content, bgcolor=ft.Colors.TRANSPARENT),
            on_long_press_start=lambda: self.show(name),
            on_long_press_end=self.hide,
            on_long_press_cancel=self.hide,
            on_tap=on_tap,
            exclude_from_semantics=on_tap is not None,
        )
        return listener(by_finger, on_key_down=key_down, on_key_up=self.hide, key=name)


def use_hold(ctx: ScreenContext, moment: object = None, looks: int = 1) -> Hold:
    """A hold ends with its `moment`, or when the tablet is turned.

    It also ends at a cut and after time for so many `looks`, in case the finger's lifting is lost.
    """
    shape = (ctx.width, ctx.height, ctx.session.absences, ctx.session.mirror.on, moment)
    (name, held_at), set_held = ft.use_state(("", shape))
    held = name if held_at == shape and not ctx.session.mirror.on else ""

    def hide() -> None:
        set_held(("", shape))

    async def hide_later() -> None:
        if name:
            await asyncio.sleep(LONGEST_PEEK * looks if held else 0)
            hide()

    use_task(hide_later, [name, held])
    return Hold(held, lambda name: set_held((name, shape)), hide)


def hold_key(ctx: ScreenContext, hold: Hold, label: str, icon: ft.IconData) -> list[ft.Control]:
    """A key to hold, which `hold` knows by its label. There is none while a TV shows the console."""
    if ctx.session.mirror.on:
        return []

    def too_short() -> None:
        ctx.session.message = "" if hold.held else tr("Keep your finger on it, for as long as you look.")

    parts: list[ft.Control] = [ft.Icon(icon, semantics_label=said(label) if ctx.phone else None)]
    parts += [] if ctx.phone else [plain_text(label, size=15)]
    face = ft.Row(parts, tight=True, spacing=GAP)
    key = pressable(ctx, face, too_short, key=label, width=None, height=FINGER, padding=12, steady=True)
    # The button takes the keyboard's focus. It would keep a finger to itself, and not say when it lifts.
    return [hold.listening(label, ft.Container(key, ignore_interactions=True), on_tap=ctx.on_tap(too_short))]
