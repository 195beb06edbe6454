"""A guest's portrait on the console."""

from functools import partial

import flet as ft

from games.text import tr
from moderator.console.camera.live import asking, is_insecure
from moderator.console.camera.portrait_camera import PortraitCamera
from moderator.console.camera.scanner import picture_is_safe
from moderator.console.context import ScreenContext, component
from moderator.console.kit.buttons import button
from moderator.console.kit.open_file import use_picker
from moderator.console.kit.widgets import GAP, flow, note, picture
from moderator.guests.roster import Guest
from moderator.language import said
from moderator.look import crests
from moderator.views.portrait import Portrait

_SIDE = 96
_ASK = tr("Ask first. It shows on the big screen, and goes into backups. Removing the guest deletes it.")
_ON_THE_NETWORK = tr("Seated phones show it too.")


def round_portrait(portrait: Portrait, side: float, label: str | None = None) -> ft.Image:
    return ft.Image(
        src=portrait.jpeg,
        width=side,
        height=side,
        border_radius=side / 2,
        semantics_label=label and said(label),
        exclude_from_semantics=label is None,
    )


@component
def PortraitChooser(ctx: ScreenContext, guest: Guest) -> ft.Control:
    services, portrait = ctx.services, ctx.table.portraits.get(guest.id)
    posing, set_posing = ft.use_state(False)

    async def use(photo: bytes) -> None:
        await ctx.table.portray(guest.id, await services.edition.make_portrait(photo))
        set_posing(False)

    async def chosen(file: ft.FilePickerFile) -> None:
        await ctx.session.attempt(partial(use, file.bytes or b""))

    camera_app, files = use_picker(chosen, ft.FilePickerFileType.IMAGE), use_picker(chosen)
    if posing and picture_is_safe(ctx):
        return PortraitCamera(ctx, use, camera_app, lambda: set_posing(False))
    live = not is_insecure(ctx.session.page)
    camera = button(ctx, tr("Take a portrait"), lambda: set_posing(live), icon=ft.Icons.PHOTO_CAMERA)
    file = button(ctx, tr("Choose a picture"), lambda: None, icon=ft.Icons.FOLDER_OPEN)
    camera.action, file.action = asking() if live else camera_app, files
    buttons = [camera, file] if picture_is_safe(ctx) else [file]
    face: ft.Control = picture(crests.drawn(ctx.table.names.crests.get(guest.name, 0)), _SIDE)
    if portrait:
        face = round_portrait(portrait, _SIDE, tr("Portrait of {name}", name=guest.name))
        buttons.append(button(ctx, tr("No portrait"), partial(ctx.table.portray, guest.id, None)))
    words = [note(_ASK), *([note(_ON_THE_NETWORK)] if services.edition.devices else [])]
    beside = ft.Column([flow(buttons), *words], spacing=GAP / 2, expand=True)
    return ft.Row([face, beside], spacing=2 * GAP, vertical_alignment=ft.CrossAxisAlignment.START)
