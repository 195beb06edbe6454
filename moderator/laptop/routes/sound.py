"""The big screen as a speaker. A page holds the stream open for as long as its sound is on.

Clips travel inside the stream, so there is no address at which one could be fetched early or again.
"""

import asyncio
import base64
import hashlib
import secrets
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Literal

from fastapi import APIRouter, Request, Response
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.types import Receive, Scope, Send

from moderator.laptop.routes.agents import device_name, is_laptop
from moderator.voice import Announcer, Clip
from moderator.voice.remote import RemoteScreen

MOST_STREAMS = 16
"""For the host's screens, and as many again for all others, so that a crowd cannot silence the projector."""
_HEARTBEAT_SECONDS = 1
_SEND_SECONDS = 5
_COOKIE = "screen"
_COOKIE_SECONDS = 400 * 24 * 3600  # The most that browsers allow.


class _ScreenSpeaker:
    def __init__(self, remote: RemoteScreen | None, answers: dict[str, asyncio.Future[bool]]) -> None:
        self.remote = remote
        """None on the laptop itself."""
        self.outbox: asyncio.Queue[ServerSentEvent | None] = asyncio.Queue()
        self._answers = answers

    async def play(self, clip: Clip) -> bool:
        # Only the page that was sent the clip knows its id, so no guest can cut it short.
        clip_id = secrets.token_urlsafe(12)
        answer = self._answers[clip_id] = asyncio.Future[bool]()
        self.outbox.put_nowait(
            ServerSentEvent(f"{clip_id} {base64.b64encode(clip.wav).decode()}", event="clip")
        )
        try:
            return await answer
        except asyncio.CancelledError:
            self.outbox.put_nowait(ServerSentEvent(clip_id, event="hush"))
            raise
        finally:
            del self._answers[clip_id]

    def close(self) -> None:
        # Soon, not now: a clip that has just been cancelled has yet to send its hush.
        asyncio.get_running_loop().call_soon(self.outbox.put_nowait, None)


def routes(announcer: Announcer) -> APIRouter:
    router = APIRouter(prefix="/sound")
    screens: set[_ScreenSpeaker] = set()
    answers: dict[str, asyncio.Future[bool]] = {}

    def is_hosts(screen: _ScreenSpeaker) -> bool:
        return screen.remote is None or screen.remote.key == announcer.remote.given

    @router.get("/events")
    async def events(request: Request) -> Response:
        token = request.cookies.get(_COOKIE) or secrets.token_urlsafe(16)
        key = hashlib.sha256(token.encode()).hexdigest()
        remote = RemoteScreen(key, device_name(request.headers.get("user-agent", ""), touch=False))
        screen = _ScreenSpeaker(None if is_laptop(request) else remote, answers)
        if sum(is_hosts(other) == is_hosts(screen) for other in screens) >= MOST_STREAMS:
            return Response("Too many screens have their sound on.", 503, media_type="text/plain")
        screens.add(screen)
        stream = _Stream(screen, announcer, screens)
        if screen.remote and not request.cookies.get(_COOKIE):
            stream.set_cookie(_COOKIE, token, _COOKIE_SECONDS, path="/sound", httponly=True)
        return stream

    @router.post("/{clip_id}/{outcome}", status_code=204)
    async def answer(clip_id: str, outcome: Literal["played", "refused"]) -> None:
        if clip_id in answers and not answers[clip_id].done():
            answers[clip_id].set_result(outcome == "played")

    return router


class _Stream(EventSourceResponse):
    """Attached for exactly as long as it is being sent. A generator's `finally` can run much later."""

    def __init__(self, screen: _ScreenSpeaker, announcer: Announcer, screens: set[_ScreenSpeaker]) -> None:
        super().__init__(
            self._events(),
            ping=_HEARTBEAT_SECONDS,
            ping_message_factory=self._heartbeat,
            send_timeout=_SEND_SECONDS,
        )
        self._screen, self._announcer, self._screens = screen, announcer, screens

    def _heartbeat(self) -> ServerSentEvent:
        """Carries the screen's number for as long as it has not been given the voice."""
        remote = self._screen.remote
        asking = remote and remote.key != self._announcer.remote.given
        return ServerSentEvent(remote.number if remote and asking else "on", event="beat")

    def _attach(self) -> Callable[[], None]:
        attach = partial(self._announcer.attach, self._screen, "screen")
        if remote := self._screen.remote:
            return self._announcer.remote.add(remote, partial(attach, given=True))
        return attach(on_laptop=True)

    async def _events(self) -> AsyncIterator[ServerSentEvent]:
        yield self._heartbeat()
        while event := await self._screen.outbox.get():
            yield event

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        detach = self._attach()
        try:
            await super().__call__(scope, receive, send)
        except* TimeoutError:
            pass  # The page has stopped reading.
        finally:
            detach()
            self._screens.remove(self._screen)
