"""The big screen."""

from collections.abc import AsyncIterator

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from sse_starlette import EventSourceResponse

from moderator.language import language_or_english, speaking
from moderator.laptop.routes.stream import events
from moderator.public.pages import render
from moderator.public.screen_parts import Screens
from moderator.public.updates import reading
from moderator.views.public_state import PublicState


def routes(public_state: PublicState) -> APIRouter:
    router = APIRouter()
    screens = Screens(public_state, served=True)

    async def link(sleepy: bool) -> AsyncIterator[bytes]:
        with screens.counted(sleepy):
            async for news in events(public_state, screens.parts):
                yield news

    @router.get("/screen")
    async def page() -> HTMLResponse:
        parts = screens.parts()
        with speaking(language_or_english(public_state.bulletin.language)):
            html = render(
                "screen", clock=reading(public_state), stage=parts["stage"], captions=parts["captions"]
            )
        return HTMLResponse(html, headers={"Cache-Control": "no-store"})

    @router.get("/screen/events")
    async def stream(request: Request) -> EventSourceResponse:
        # A browser has no wake lock on plain HTTP, except for its own machine.
        sleepy = request.url.scheme == "http" and request.url.hostname not in ("localhost", "127.0.0.1")
        return EventSourceResponse(link(sleepy))

    return router
