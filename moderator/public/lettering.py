"""The public pages' typefaces. The routes are not async, as each blocks."""

from fastapi import APIRouter, HTTPException, Response

from moderator import fonts

_KEEP_A_DAY = {"Cache-Control": "max-age=86400"}


def routes() -> APIRouter:
    router = APIRouter()

    @router.get(fonts.DISPLAY_URL)
    def display() -> Response:
        return Response(fonts.display_woff2(), media_type="font/woff2", headers=_KEEP_A_DAY)

    @router.get(fonts.TEXT_URL)
    def text() -> Response:
        return Response(fonts.text_woff2(), media_type="font/woff2", headers=_KEEP_A_DAY)

    @router.get("/fonts/{family}.ttf")
    def script(family: str) -> Response:
        if family not in fonts.SCRIPTS:
            raise HTTPException(404)
        return Response(fonts.fallback(family), media_type="font/ttf", headers=_KEEP_A_DAY)

    return router
