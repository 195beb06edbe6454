"""The viewfinder. assets/templates/console/head.html blurs its preview, and draws the frame to aim by."""

import math
from collections.abc import Awaitable, Callable
from functools import partial
from typing import cast

import flet as ft
from flet_camera import Camera

from games.text import tr
from moderator.console.camera.live import INSECURE, MISSING, STARTING, Lens, Status, asking, other_lens
from moderator.console.camera.loop import SEEN, CameraLoop, OnCards
from moderator.console.context import use_task
from moderator.console.kit.buttons import style
from moderator.console.kit.open_file import use_picker
from moderator.console.kit.widgets import FINGER, GAP, plain_text
from moderator.edition.card_reader import CardReader
from moderator.language import current
from moderator.look import palette

WIDTH = 320
# The preview's width and height.
_STACKED, _IN_STRIP, _IN_NARROW_STRIP = (WIDTH, 240), (280, 210), (112, 100)


def strip_height(strip: float) -> float:
    return _preview_size(strip)[1]


def _preview_size(strip: float | None) -> tuple[int, int]:
    return _STACKED if strip is None else _IN_STRIP if strip > 2 * WIDTH else _IN_NARROW_STRIP


@ft.component
def Viewfinder(
    on_cards: OnCards,
    lens: Lens,
    on_lens: Callable[[Lens], Awaitable[None]],
    epoch: object,
    *,
    reader: CardReader,
    on_status: Callable[[Status], None],
    strip: float | None,
    absences: int,
    last_tap: float,
    covered: bool,
    too_long: Callable[[], None],
) -> ft.Control:
    """Reports cards as they come into view. Remounting it, or changing `epoch`, makes a held card new.

    It is `WIDTH` wide, or else lies low along a `strip` of the given width. A page that is cut off lets go
    of its camera, so it is started again whenever `absences` grows. If it is `covered` it shows no picture,
    and takes no photo, since the device's own camera screen would show the card.
    """
    status, set_status = ft.use_state(STARTING)
    (last_trouble, met_at), set_trouble = ft.use_state((cast(Status | None, None), 0))
    trouble = last_trouble if met_at == absences or last_trouble in (INSECURE, MISSING) else None
    loop = ft.use_memo(lambda: CameraLoop(ft.context.page, set_status, reader), [])
    loop.on_cards = on_cards
    loop.enter(epoch)
    ft.use_effect(lambda: on_status(status), [status])

    async def watch() -> None:
        if not trouble:
            set_status(STARTING)
            why = await loop.watch(lens)
            set_trouble((why, absences))
            set_status(why)

    use_task(watch, [lens, trouble, absences])

    async def read_photo(file: ft.FilePickerFile) -> None:
        await loop.read(file.bytes or b"")

    def take_photo() -> None:
        """From the live picture: the device's camera app may cost a small tablet this very tab."""
        loop.photo_wanted = True

    def drop_complaint() -> None:
        loop.complaining = False

    ft.use_effect(drop_complaint, [last_tap])

    picker = use_picker(read_photo, ft.FilePickerFileType.IMAGE)
    latest = ft.use_memo(list[Callable[[Lens], Awaitable[None]]], [])
    latest[:] = [on_lens]
    other, turning = other_lens(lens)

    async def turn() -> None:
        await latest[0](other)

    wide, high = _preview_size(strip)
    rest = WIDTH if strip is None else min(WIDTH, math.floor(strip - wide - GAP))

    def draw() -> tuple[ft.Control, ft.Control]:
        button = partial(_button, too_long)
        photo = button(tr("Take a photo"), None if trouble else take_photo, picker if trouble else None)
        if status == STARTING:  # It is not yet known where a photo would come from.
            photo.disabled, photo.style = True, style("greyed", 8)
        buttons: list[ft.Control] = [] if covered else [photo]
        if not trouble:
            loop.live.control = Camera()
            view = _preview(loop.live.control, status == SEEN, high, covered)
            buttons.append(button(turning, on_click=turn))
        else:
            view = ft.Icon(ft.Icons.NO_PHOTOGRAPHY_OUTLINED, size=high / 3, color=palette.MUTED)
            if trouble != INSECURE:
                buttons.append(button(tr("Try again"), lambda: set_trouble((None, 0)), asking()))
        frame = ft.Container(
            view,
            width=wide,
            height=high,
            bgcolor=palette.INK,
            border_radius=12,
            shadow=ft.BoxShadow(spread_radius=4, color=palette.GOLD) if status == SEEN else None,
            alignment=ft.Alignment.CENTER,
        )
        below = [_caption(status, 15 if high > 100 else 13, covered), ft.Row(buttons, spacing=GAP)]
        return frame, ft.Container(ft.Column(below, spacing=4, tight=True), width=rest)

    # Drawing these again would delay every tap's answer. The row is always new, because Flet joins a kept
    # control to the page only when it is in a list, and the camera cannot be called without its page.
    parts = ft.use_memo(draw, [status, trouble, lens, strip, covered, current().code])
    # One shape either way, so that turning the tablet does not start the camera again.
    return ft.Row(
        [*parts],
        width=WIDTH if strip is None else wide + GAP + rest,
        wrap=True,
        spacing=GAP,
        run_spacing=4,
        vertical_alignment=ft.CrossAxisAlignment.CENTER,
    )


def _caption(status: Status, size: int, covered: bool) -> ft.Control:
    line = plain_text(
        tr("The camera needs the secure (https) console.") if covered and status == INSECURE else status.text,
        size=size,
        color=palette.ALARM if status.alarming else palette.MUTED,
        text_align=ft.TextAlign.CENTER,
        style=ft.TextStyle(height=1.2),
        expand=True,
    )
    # Room for the longest, so that the buttons stay put.
    return ft.Row([ft.Container(height=48), line], spacing=0)


def _preview(camera: Camera, seen: bool, height: float, covered: bool) -> ft.Control:
    """Whatever lies over the camera makes Flutter paint a second canvas, so it lies there only if it must."""
    over: list[ft.Control] = []
    if covered:
        over.append(ft.Container(bgcolor=palette.INK, left=0, top=0, right=0, bottom=0))
        # No tick: the table may yet refuse the card.
        over.append(
            ft.Icon(ft.Icons.CROP_PORTRAIT, size=height / 3, color=palette.GOLD if seen else palette.MUTED)
        )
    return ft.Stack([camera, *over], alignment=ft.Alignment.CENTER)


def _button(
    too_long: Callable[[], None],
    name: str,
    on_click: Callable[[], object] | None,
    action: ft.ClientAction | None = None,
) -> ft.Button:
    words = plain_text(name, size=14, text_align=ft.TextAlign.CENTER, style=ft.TextStyle(height=1.15))
    key = ft.Button(words, action=action, style=style("plain", 8), height=FINGER, expand=True)
    key.on_click, key.on_long_press = on_click, too_long if action else on_click
    return key
