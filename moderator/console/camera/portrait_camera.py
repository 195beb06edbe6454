"""Taking a portrait from the live picture. The device's camera app may cost a small tablet this very tab."""

from collections.abc import Awaitable, Callable

import flet as ft
from flet_camera import Camera

from games.refusal import require
from games.text import tr
from moderator.console.camera.live import STARTING, Lens, LiveCamera, Status, asking, other_lens
from moderator.console.context import ScreenContext, component, use_task
from moderator.console.kit.buttons import Look, button
from moderator.console.kit.widgets import GAP, flow, text
from moderator.console.page_orders import order
from moderator.look import palette

_AIM = Status(tr("Keep the face in the middle."))
_FIRST: Lens = "back"
_WIDTH, _HEIGHT = 320, 240


@component
def PortraitCamera(
    ctx: ScreenContext, use: Callable[[bytes], Awaitable[None]], app: ft.PickFiles, close: Callable[[], None]
) -> ft.Control:
    """`app` opens the device's camera app, which is offered only if there is no live picture."""
    status, set_status = ft.use_state(STARTING)
    lens, set_lens = ft.use_state(_FIRST)
    live = ft.use_memo(lambda: LiveCamera(ctx.session.page), [])
    latest = ft.use_memo(list[bytes], [])

    async def keep(frame: bytes) -> None:
        if not latest:
            ctx.session.orders.send(order("camera", "sharp"))
            set_status(_AIM)
        latest[:] = [frame]

    async def watch() -> None:
        latest.clear()
        if not status.alarming:
            set_status(STARTING)
            set_status(await live.watch(lens, keep))

    use_task(watch, [lens, status.alarming, ctx.session.absences])

    async def take() -> None:
        require(bool(latest), STARTING.text)
        await use(latest[0])

    view: ft.Control
    if status.alarming:
        view = ft.Icon(ft.Icons.NO_PHOTOGRAPHY_OUTLINED, size=_HEIGHT / 3, color=palette.MUTED)
        buttons = [
            button(ctx, tr("Take a photo"), lambda: None, icon=ft.Icons.PHOTO_CAMERA),
            button(ctx, tr("Try again"), lambda: set_status(STARTING)),
        ]
        buttons[0].action, buttons[1].action = app, asking()
    else:
        view = live.control = Camera()
        other, turning = other_lens(lens)
        look: Look = "primary" if status == _AIM else "greyed"
        buttons = [
            button(ctx, tr("Take the portrait"), take, look, icon=ft.Icons.PHOTO_CAMERA),
            button(ctx, turning, lambda: set_lens(other)),
        ]
    frame = ft.Container(
        view, width=_WIDTH, height=_HEIGHT, bgcolor=palette.INK, alignment=ft.Alignment.CENTER
    )
    words = text(status.text, 15, palette.ALARM if status.alarming else palette.MUTED)
    beside = ft.Column(
        [flow([*buttons, button(ctx, tr("Cancel"), close)]), words],
        spacing=GAP,
        width=ctx.width if ctx.phone else ctx.width - _WIDTH - 2 * GAP,
    )
    return flow([frame, beside])
