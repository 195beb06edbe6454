"""The viewfinder. The page's style sheet blurs its preview (assets/templates/console.html)."""

from collections.abc import Awaitable, Callable
from typing import cast

import flet as ft
from flet_camera import Camera

from moderator import palette
from moderator.console.camera_loop import INSECURE, SEEN, STARTING, CameraLoop, Lens, OnCards, Status

_WIDTH, _HEIGHT = 320, 240


@ft.component
def Viewfinder(
    on_cards: OnCards,
    lens: Lens,
    on_lens: Callable[[Lens], Awaitable[None]],
    epoch: object,
    on_status: Callable[[Status], None] = lambda status: None,
) -> ft.Control:
    """Reports cards as they come into view. Remounting it, or changing `epoch`, makes a held card new."""
    status, set_status = ft.use_state(STARTING)
    trouble, set_trouble = ft.use_state(cast(Status | None, None))
    loop = ft.use_memo(lambda: CameraLoop(ft.context.page, set_status), [])
    loop.on_cards = on_cards
    loop.enter(epoch)
    ft.use_effect(lambda: on_status(status), [status])

    async def watch() -> None:
        if not trouble:
            set_status(STARTING)
            why = await loop.watch(lens)
            set_trouble(why)
            set_status(why)

    # Flet cancels an effect's task on unmounting only if the effect has a cleanup.
    ft.use_effect(watch, [lens, trouble], cleanup=lambda: None)

    async def read_photo(event: ft.FilePickerResultEvent) -> None:
        for file in event.files:
            set_status(await loop.read(file.bytes or b""))

    picker = ft.use_memo(lambda: ft.FilePicker(on_result=read_photo), [])
    other: Lens = "back" if lens == "front" else "front"

    async def turn() -> None:
        await on_lens(other)

    # iOS opens a picker only from within the tap itself, which an action does and a handler cannot.
    pick = ft.PickFiles(
        picker, file_type=ft.FilePickerFileType.IMAGE, with_data=True, cancel_upload_on_window_blur=False
    )
    buttons = [_button("Take a photo", action=pick)]
    if not trouble:
        loop.camera = Camera()
        view = _preview(loop.camera, status == SEEN)
        buttons.append(_button(f"Use {other} camera", on_click=turn))
    else:
        view = ft.Icon(ft.Icons.NO_PHOTOGRAPHY_OUTLINED, size=64, color=palette.MUTED)
        if trouble != INSECURE:
            buttons.append(_button("Try again", on_click=lambda: set_trouble(None)))

    frame = ft.Container(
        view,
        width=_WIDTH,
        height=_HEIGHT,
        bgcolor=palette.INK,
        border_radius=12,
        alignment=ft.Alignment.CENTER,
    )
    line = ft.Text(
        status.text,
        size=15,
        color=palette.ALARM if status.alarming else palette.MUTED,
        text_align=ft.TextAlign.CENTER,
        expand=True,
    )
    # Room for two lines, so that the buttons stay put.
    caption = ft.Row([ft.Container(height=48), line], spacing=0)
    return ft.Column([frame, caption, ft.Row(buttons, spacing=8)], width=_WIDTH, spacing=4, tight=True)


def _preview(camera: Camera, seen: bool) -> ft.Control:
    target = ft.Container(
        # No tick: the table may yet refuse the card.
        ft.Icon(ft.Icons.QR_CODE_2, size=64, color=palette.GOLD) if seen else None,
        width=150,
        height=190,
        border=ft.Border.all(3, palette.GOLD),
        border_radius=12,
    )
    return ft.Stack([camera, target], alignment=ft.Alignment.CENTER)


def _button(
    name: str, on_click: Callable[[], object] | None = None, action: ft.PickFiles | None = None
) -> ft.Control:
    style = ft.ButtonStyle(
        color=palette.IVORY,
        side=ft.BorderSide(1, palette.EDGE),
        shape=ft.RoundedRectangleBorder(radius=12),
        padding=ft.Padding.symmetric(horizontal=8),
    )
    return ft.OutlinedButton(name, on_click=on_click, action=action, style=style, height=48, expand=True)
