"""Has the voice call a guest up, for as long as a screen is waiting for them."""

import flet as ft

from moderator.console.context import ScreenContext, component, use_task


@component
def CallUp(ctx: ScreenContext, name: str) -> ft.Control:
    """It draws nothing."""

    async def call() -> None:
        ctx.table.stage.call_up(name)

    use_task(call, [name])
    return ft.Container(visible=False)
