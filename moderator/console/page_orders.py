"""Orders for the scripts of the page around Flutter, which assets/scripts/console/orders.js hands out.

Flet can give the page nothing but an address to open, so an order travels as one: "SCRIPT:WORDS".
"""

import asyncio
import contextvars
from contextlib import suppress
from typing import Literal

import flet as ft

Script = Literal["camera", "language", "mirror"]


def order(script: Script, words: str) -> str:
    """For `PageOrders.send`, or for a button's `ft.OpenUrl`, which the page obeys within the tap itself."""
    return f"{script}:{words}"


class PageOrders:
    """Make it in its own tab's context. It may then be used from any other's."""

    def __init__(self) -> None:
        self._launcher = ft.UrlLauncher()
        self._context = contextvars.copy_context()
        self._sending: set[asyncio.Task[None]] = set()

    def send(self, order: str) -> None:
        """Returns at once. A page that is away misses the order."""

        async def launch() -> None:
            with suppress(RuntimeError, TimeoutError):
                await self._launcher.launch_url(order)

        task = asyncio.create_task(launch(), context=self._context.copy())
        self._sending.add(task)
        task.add_done_callback(self._sending.discard)
