"""The live camera: starting it, taking its frames, and saying why it cannot."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

import flet as ft
from flet_camera import Camera, CameraLensDirection, ResolutionPreset

from games.refusal import Refusal
from games.text import tr
from moderator.console.page_orders import order

Lens = Literal["front", "back"]


@dataclass(frozen=True)
class Status:
    text: str
    alarming: bool = False


STARTING = Status(tr("Starting the camera. Allow it if the browser asks."))
INSECURE = Status(tr("The live camera needs the secure (https) console. A photo works here."), alarming=True)
REFUSED = Status(tr("The camera is not allowed. Allow it in the browser's site settings."), alarming=True)
MISSING = Status(tr("No camera was found on this device."), alarming=True)
LOST = Status(tr("The camera has stopped. Another app may be using it."), alarming=True)

_FRAME_SECONDS = 0.08
_PICTURE_PATIENCE = 5.0
_START_PATIENCE = 60.0  # The browser may be asking for permission.
_TRUSTED_HOSTS = ("localhost", "127.0.0.1", "::1")


def asking() -> ft.OpenUrl:
    """The `action` of each button that starts the camera: console/camera.js asks for it inside the tap."""
    return ft.OpenUrl(order("camera", "ask"))


def is_insecure(page: ft.Page) -> bool:
    """On plain HTTP the browser has no camera interface at all."""
    address = urlsplit(page.url or "")
    return address.scheme == "ws" and address.hostname not in _TRUSTED_HOSTS


def other_lens(lens: Lens) -> tuple[Lens, str]:
    """With the label of the button that turns to it."""
    return ("back", tr("Use back camera")) if lens == "front" else ("front", tr("Use front camera"))


class LiveCamera:
    """Lasts as long as its preview, which hands it the latest control at each render."""

    control: Camera

    def __init__(self, page: ft.Page) -> None:
        self._page = page

    async def watch(self, lens: Lens, on_frame: Callable[[bytes], Awaitable[None]]) -> Status:
        """Hands on frames until it is cancelled, or else says why it cannot."""
        try:
            async with asyncio.timeout(_START_PATIENCE):
                cameras = await self.control.get_available_cameras()
                if not cameras:
                    return MISSING
                # A laptop's only camera faces neither way.
                facing = (each for each in cameras if each.lens_direction is CameraLensDirection(lens))
                chosen = next(facing, cameras[0 if lens == "front" else -1])
                await self.control.initialize(chosen, ResolutionPreset.MEDIUM, enable_audio=False)
        except (RuntimeError, TimeoutError) as error:
            return self._why_not_started(error)
        with suppress(RuntimeError, TimeoutError, Refusal):
            while self._page.session.connection:
                began = time.monotonic()
                await on_frame(await self._picture())
                await asyncio.sleep(began + _FRAME_SECONDS - time.monotonic())
        return LOST

    async def _picture(self) -> bytes:
        """A slow tablet can stall over one picture while it redraws, so it takes two to give up."""
        with suppress(TimeoutError):
            return await asyncio.wait_for(self.control.take_picture(), _PICTURE_PATIENCE)
        return await asyncio.wait_for(self.control.take_picture(), _PICTURE_PATIENCE)

    def _why_not_started(self, error: Exception) -> Status:
        if "CameraAccessDenied" in str(error) or isinstance(error, TimeoutError):
            return REFUSED
        if "cameraNotFound" in str(error):
            return MISSING
        return INSECURE if is_insecure(self._page) else LOST  # Flutter's complaint names no cause.
