"""The typefaces, as responses. Each blocks, so no route is async."""

from fastapi import APIRouter, HTTPException, Response

from moderator.look import fonts


def served(font: bytes, kind: str) -> Response:
    return Response(font, media_type=f"font/{kind}", headers={"Cache-Control": "max-age=86400"})


def _offered(family: str) -> str:
    if family not in fonts.SCRIPTS:
        raise HTTPException(404)
    return family


def routes() -> APIRouter:
    router = APIRouter()

    @router.get(fonts.DISPLAY_URL)
    def display() -> Response:
        return served(fonts.display_woff2(), "woff2")

    @router.get(fonts.TEXT_URL)
    def text() -> Response:
        return served(fonts.text_woff2(), "woff2")

    @router.get("/fonts/{family}.woff2")
    def script(family: str) -> Response:
        return served(fonts.script_woff2(_offered(family)), "woff2")

    @router.get("/fonts/{family}.ttf")
    def whole_script(family: str) -> Response:
        return served(fonts.fallback(_offered(family)), "ttf")

    return router
