"""Has the voice call a guest up, for as long as a screen is waiting for them."""

import flet as ft

from games.announcement import Announcement
from moderator.console.context import ScreenContext, component, use_task


@component
def CallUp(ctx: ScreenContext, call: Announcement) -> ft.Control:
    """It draws nothing."""

    async def make() -> None:
        ctx.table.stage.call_up(call)

    use_task(make, [call.lines[-1]])
    return ft.Container(visible=False)
