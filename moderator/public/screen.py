"""The big screen."""

from collections.abc import AsyncIterator

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup
from sse_starlette import EventSourceResponse

from moderator.exhibits import Exhibit
from moderator.public.pages import render
from moderator.public.stream import events, reading
from moderator.room import Bulletin, Room


def _render_parts(bulletin: Bulletin, exhibit: Exhibit | None, join_url: str) -> dict[str, Markup]:
    stage = f"games/{bulletin.game}" if bulletin.game else "lobby"
    if exhibit:
        stage = f"exhibits/{exhibit.name}"
    return {
        "stage": render(stage, bulletin=bulletin, view=exhibit or bulletin.view, join_url=join_url),
        "captions": render("captions", captions=bulletin.captions),
    }


class _Screens:
    """Every big screen shows the same, so a bulletin is rendered once for them all."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._shown: tuple[Bulletin, Exhibit | None, str] | None = None
        self._parts: dict[str, Markup] = {}

    def parts(self) -> dict[str, Markup]:
        if (latest := (self._room.bulletin, self._room.exhibit, self._room.join_url)) != self._shown:
            self._shown, self._parts = latest, _render_parts(*latest)
        return self._parts

    async def link(self, sleepy: bool) -> AsyncIterator[bytes]:
        self._count(+1, sleepy)
        try:
            async for news in events(self._room, self.parts):
                yield news
        finally:
            self._count(-1, sleepy)

    def _count(self, change: int, sleepy: bool) -> None:
        self._room.screens += change
        self._room.sleepy_screens += change * sleepy
        self._room.attendance.tell()


def routes(room: Room) -> APIRouter:
    router = APIRouter()
    screens = _Screens(room)

    @router.get("/screen")
    async def page() -> HTMLResponse:
        html = render("screen", clock=reading(room.clock), **screens.parts())
        return HTMLResponse(html, headers={"Cache-Control": "no-store"})

    @router.get("/screen/events")
    async def stream(request: Request) -> EventSourceResponse:
        # A browser has no wake lock on plain HTTP, except for its own machine.
        sleepy = request.url.scheme == "http" and request.url.hostname not in ("localhost", "127.0.0.1")
        return EventSourceResponse(screens.link(sleepy))

    return router
