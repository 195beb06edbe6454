"""The clock, with its one button."""

import asyncio
import math
from functools import partial

import flet as ft

from games.text import tr
from moderator.console.context import ScreenContext, component, use_task
from moderator.console.kit.buttons import icon_button
from moderator.console.kit.widgets import plain_text, text
from moderator.look import palette
from moderator.views.clock import digits


@component
def ClockFace(ctx: ScreenContext, deadline: float, before: str, after: str) -> ft.Control:
    """Counts down to `deadline`, and from then on shows the time played."""
    clock = ctx.seen.clock
    _, tick = ft.use_state(0.0)

    async def keep_ticking() -> None:
        while clock.running:
            await asyncio.sleep(1.01 - clock.elapsed(ctx.table.now()) % 1)
            tick(ctx.table.now())

    use_task(keep_ticking, [clock])

    played = clock.elapsed(ctx.table.now())
    passed = clock.started and played >= deadline
    shown = digits(math.floor(played) if passed else math.ceil(deadline - played))
    if clock.running:
        state, icon, label = after if passed else before, ft.Icons.PAUSE, tr("Pause")
    elif clock.started:
        state, icon, label = tr("Paused"), ft.Icons.PLAY_ARROW, tr("Resume")
    else:
        state, icon, label = tr("Not started"), ft.Icons.PLAY_ARROW, tr("Start")
    toggle = partial(ctx.table.run_clock, ctx.seen.version, not clock.running)
    switch = icon_button(ctx, icon, label, toggle, "plain" if clock.running else "primary")
    time = plain_text(
        shown,
        size=26 if ctx.phone else 38,
        weight=ft.FontWeight.BOLD,
        color=palette.GOLD if passed else palette.IVORY,
        style=ft.TextStyle(height=1),
    )
    caption = text(state, 11 if ctx.phone else 16, palette.MUTED if clock.running else palette.GOLD)
    caption.max_lines, caption.overflow = 1 if ctx.phone else 2, ft.TextOverflow.ELLIPSIS
    caption.expand = not ctx.phone
    return ft.Row(
        [switch, ft.Column([time, caption], spacing=0, tight=True, expand=True)]
        if ctx.phone
        else [switch, time, caption],
        spacing=6 if ctx.phone else 12,
    )
