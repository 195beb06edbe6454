"""The console's socket: it starts a Flet session, or takes up one that is waiting for its page.

Flet runs on our link in place of a socket, because after its own rejoining the screen never redraws.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import cast

import flet as ft
from flet.messaging.protocol import Message
from flet_web.fastapi import app_manager
from flet_web.fastapi.flet_app import FletApp
from starlette.websockets import WebSocket, WebSocketDisconnect

from moderator.laptop.console_host.flet_link import GONE, Link
from moderator.laptop.console_host.flet_patches import patch_session

MOST_AWAY = 8
"""Sessions that wait for their pages. A tab that the device has thrown away never comes back."""

_links: dict[str, Link] = {}
_sessions: set[asyncio.Task[None]] = set()


class _App(FletApp):
    def send_message(self, message: Message) -> None:
        # Flet drops its queue a moment before its session stops drawing.
        if vars(self)["_FletApp__send_queue"] is not None:
            super().send_message(message)


async def run_session(websocket: WebSocket, main: Callable[[ft.Page], Awaitable[None]]) -> None:
    """`?link=` starts a session, which `?link=TOKEN&seen=COUNT` resumes. With neither, nothing resumes."""
    await websocket.accept()
    token, seen = websocket.query_params.get("link"), websocket.query_params.get("seen", "")
    link = _links.get(token) if token else _begin(websocket, main, resumable=token is not None)
    count = int(seen) if token and seen.isdecimal() and len(seen) < 16 else 0
    resumed = link is not None and link.can_resume(count)
    if link and resumed:
        await link.carry(websocket, count)
        for longest_open in [each for each in _links.values() if not each.present.is_set()][:-MOST_AWAY]:
            longest_open.end()
    with suppress(WebSocketDisconnect, RuntimeError):
        await websocket.close(1000 if link and resumed and not link.ended else GONE)


def _begin(websocket: WebSocket, main: Callable[[ft.Page], Awaitable[None]], resumable: bool) -> Link:
    link = Link(websocket, resumable)
    _links[link.token] = link
    session = asyncio.create_task(_serve(link, main))
    _sessions.add(session)
    session.add_done_callback(_sessions.discard)
    return link


async def _serve(link: Link, main: Callable[[ft.Page], Awaitable[None]]) -> None:
    with ExitStack() as at_end, suppress(WebSocketDisconnect):
        at_end.callback(_links.pop, link.token)
        at_end.callback(link.end)
        await link.wait_for_greeting()  # Flet would wait for ever on a link that ends before its first word.
        await app_manager.start()  # It sweeps up ended sessions every ten seconds.
        app = _App(
            asyncio.get_running_loop(),
            app_manager.executor,
            main,
            before_main=partial(patch_session, link, at_end),
            session_timeout_seconds=0,
        )
        await app.handle(cast(WebSocket, link))
