"""Flet's installed web client, in the court's dress and compressed once.

The files' endpoints are plain functions, so Starlette runs them off the event loop.
"""

import asyncio
import gzip
import mimetypes
import re
import zlib
from collections.abc import Awaitable, Callable
from functools import cache
from html import escape
from pathlib import Path

from flet_web import get_package_web_dir
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from games.text import Language, tr
from moderator.language import current, speaking
from moderator.laptop.routes.language import wanted_by
from moderator.look import drawing, fonts, palette
from moderator.look.templates import templates_in

Opened = Callable[[list[str]], Awaitable[None]]
"""Told the languages of a browser that asks for the console."""

TITLE = tr("Grand Emperor")
MOST_FILE_BYTES = 30_000_000
"""A chosen file travels in one message, so this is a little under the socket's limit."""

_WEB = Path(get_package_web_dir())
# Without Flet's headers for cross-origin isolation, Flutter keeps to one thread. On two, it can garble
# letters or freeze for good (flutter/flutter#190039).
_HEADERS = {"Cache-Control": "no-cache"}


def routes(mount: str, opened: Opened | None = None) -> list[Route]:
    async def index(request: Request) -> Response:
        if opened:
            await opened(wanted_by(request))
        return HTMLResponse(await asyncio.to_thread(_index, mount, current()), headers=_HEADERS)

    return [
        Route("/", index),
        Route("/assets/FontManifest.json", lambda _: JSONResponse(fonts.FLUTTER_LIST)),
        Route("/{path:path}", _file),
    ]


@cache
def _index(mount: str, language: Language) -> str:
    """Flet's own way to set its page up needs a file, and the app must start on a full disk."""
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


@cache
def _files() -> dict[str, Path]:
    flets = {path.relative_to(_WEB).as_posix(): path for path in _WEB.rglob("*") if path.is_file()}
    return flets | {"assets/fonts/body.ttf": fonts.body()}


@cache
def _compressed(path: Path) -> tuple[bytes, str]:
    data = path.read_bytes()
    return gzip.compress(data, compresslevel=4), f'W/"{zlib.crc32(data):08x}"'


def _file(request: Request) -> Response:
    path = _files().get(request.path_params["path"])
    if path is None:
        raise HTTPException(404)
    kind = mimetypes.guess_type(path)[0]
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return FileResponse(path, media_type=kind, headers=_HEADERS)
    body, tag = _compressed(path)
    headers = _HEADERS | {"ETag": tag, "Vary": "Accept-Encoding"}  # not translated
    if request.headers.get("If-None-Match") == tag:
        return Response(status_code=304, headers=headers)
    return Response(body, media_type=kind, headers=headers | {"Content-Encoding": "gzip"})
