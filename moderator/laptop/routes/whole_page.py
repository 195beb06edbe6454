"""A public page as a response: compressed, and kept in no cache."""

import gzip

from fastapi import Request
from fastapi.responses import HTMLResponse


def whole_page(request: Request, html: str) -> HTMLResponse:
    headers = {"Cache-Control": "no-store"}
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return HTMLResponse(html, headers=headers)
    packed = gzip.compress(html.encode(), compresslevel=4, mtime=0)
    return HTMLResponse(packed, headers=headers | {"Content-Encoding": "gzip"})
