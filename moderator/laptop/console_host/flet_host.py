"""Serving the console: Flet's client, its socket and its fonts, with nothing asked of another host."""

from collections.abc import Awaitable, Callable

import flet as ft
from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router, WebSocketRoute
from starlette.websockets import WebSocket

from moderator.laptop.console_host import flet_client
from moderator.laptop.console_host.flet_socket import run_session
from moderator.laptop.routes.lettering import served
from moderator.look import fonts

_MOUNT = "/console"


def mount_console(
    app: FastAPI, main: Callable[[ft.Page], Awaitable[None]], opened: flet_client.Opened
) -> None:
    """Adds /console. The app must serve assets/ at /assets, and guard /console.

    Each page load is a new session. It gets `on_disconnect` whenever its page goes away, `on_connect` if the
    page comes back, and at last `on_close`.
    """

    async def socket(websocket: WebSocket) -> None:
        await run_session(websocket, main)

    routes = [
        WebSocketRoute("/ws", socket),
        # Flet looks for `page.fonts` under its own address.
        Route(fonts.DISPLAY_URL, lambda _: served(fonts.display_woff2(), "woff2")),
        Route("/assets/fonts/{family}/{version}/{file}", _fallback_font),
        *flet_client.routes(_MOUNT, opened),
    ]
    app.mount(_MOUNT, Router(routes))


def _fallback_font(request: Request) -> Response:
    """Answers for every family. Offline, Flutter would draw boxes and ask again without end."""
    return served(fonts.fallback(request.path_params["family"]), "sfnt")
