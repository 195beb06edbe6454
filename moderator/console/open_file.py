"""A button that opens a file from the device."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from moderator.console.buttons import button
from moderator.console.desk import Desk, component


@component
def OpenFile(desk: Desk, label: str, use: Callable[[ft.FilePickerFile], Awaitable[object]]) -> ft.Control:
    """Only the first `use` is kept, so it must not depend on what a later drawing sees."""

    async def picked(event: ft.FilePickerResultEvent) -> None:
        for file in event.files:
            await desk.session.attempt(partial(use, file))

    picker = ft.use_memo(lambda: ft.FilePicker(on_result=picked), [])
    opener = button(desk, label, lambda: None, icon=ft.Icons.FOLDER_OPEN)
    # iOS opens a picker only from within the tap itself, which an action does and a handler cannot.
    opener.action = ft.PickFiles(picker, with_data=True, cancel_upload_on_window_blur=False)
    return opener
