"""Flet's installed web client, with our page around it."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from functools import cache
from html import escape
from pathlib import Path

from flet_web import get_package_web_dir
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from games.text import Language, tr
from moderator.language import current, speaking
from moderator.laptop.routes.language import wanted_by
from moderator.laptop.routes.lettering import served
from moderator.look import drawing, fonts, palette
from moderator.look.templates import templates_in

Opened = Callable[[list[str]], Awaitable[None]]
"""Told the languages of a browser that asks for the console."""

TITLE = tr("Grand Emperor")
MOST_FILE_BYTES = 30_000_000
"""A chosen file travels in one message, so this is a little under the socket's limit."""

_WEB = Path(get_package_web_dir())


def routes(mount: str, opened: Opened) -> list[BaseRoute]:
    async def index(request: Request) -> Response:
        await opened(wanted_by(request))
        return HTMLResponse(await asyncio.to_thread(_index, mount, current()))

    return [
        Route("/", index),
        Route("/assets/FontManifest.json", lambda _: JSONResponse(fonts.FLUTTER_LIST)),
        Route("/assets/fonts/body.ttf", lambda _: served(fonts.body().read_bytes(), "ttf")),
        # Without Flet's headers for cross-origin isolation, Flutter keeps to one thread. On two, it can
        # garble letters or freeze for good (flutter/flutter#190039).
        Mount("/", StaticFiles(directory=_WEB, follow_symlink=True)),
    ]


@cache
def _index(mount: str, language: Language) -> str:
    """Flet's page with our head and body. Flet's own way writes a file, and the disk may be full."""
    head = (_WEB / "index.html").read_text(encoding="utf-8").partition("</head>")[0]
    head = re.sub(r'<link rel="(manifest|icon|apple-touch-icon)"[^>]*>', "", head)
    head = re.sub(r'(?<=[">])Flet(?=["<])', escape(language.say(TITLE)), head)
    head = re.sub("<html[^>]*>", f'<html lang="{language.code}">', head)
    head = head.replace('<base href="/">', f'<base href="{mount}/">')
    settings = {
        "noCdn": True,
        "webSocketEndpoint": f"{mount}/ws",
        "entrypointBaseUrl": f"{mount}/",
        "assetBase": f"{mount}/",
        "canvasKitBaseUrl": f"{mount}/canvaskit/",
        "fontFallbackBaseUrl": "assets/fonts/",
    }
    rest = templates_in("templates").get_template("console.html")
    with speaking(language):
        return head + rest.render(
            palette=palette, crown=drawing.crown(), settings=settings, most_bytes=MOST_FILE_BYTES
        )
