"""The checks that every request passes before the app sees it."""

import asyncio
import re
from collections.abc import Callable

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from games.text import tr
from moderator.edition.devices import SERVED
from moderator.laptop.admission.door import Door
from moderator.laptop.admission.pairing import Pairing
from moderator.laptop.network.limiter import ConnectionLimiter
from moderator.laptop.routes.language import language_of

MOST_BODY_BYTES = 64 * 1024
_BODY_SECONDS = 10

# Addresses, and names that nobody can own on the internet and so point at this laptop (DNS rebinding).
_LOCAL_HOST = re.compile(
    r"(\d{1,3}(\.\d{1,3}){3}|[a-z0-9-]+|[a-z0-9.-]+\.(local|localhost|internal|test|home\.arpa))(:\d{1,5})?"
)
_DEFAULT_HEADERS = {
    # Flutter needs inline and evaluated scripts. The point is that no page can reach another host.
    "content-security-policy": (
        "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; "  # not translated
        "base-uri 'self'; form-action 'self'; frame-ancestors 'self'"
    ),
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-cache",
}


class _TurnedAway(Exception):
    def __init__(self, status: int, sentence: str) -> None:
        self.status, self.sentence = status, sentence


class AccessMiddleware:
    def __init__(
        self,
        app: ASGIApp,
        *,
        pairing: Pairing,
        door: Door,
        plain: ConnectionLimiter,
        secure: ConnectionLimiter,
        unpaired: Callable[[HTTPConnection], Response],
        console_opened: Callable[[], None],
    ) -> None:
        self._app = app
        self._pairing = pairing
        self._door = door
        self._limiters = {"http": plain, "ws": plain, "https": secure, "wss": secure}
        self._unpaired = unpaired
        self._console_opened = console_opened

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        send = _with_headers(send)
        try:
            await RequestBodyLimitMiddleware(self._admit, MOST_BODY_BYTES)(scope, receive, send)
        except _TurnedAway as refusal:
            sentence = (await language_of(HTTPConnection(scope))).say(refusal.sentence)
            await PlainTextResponse(sentence, refusal.status, {"connection": "close"})(scope, receive, send)

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        is_socket = scope["type"] == "websocket"
        is_console, is_pairing = scope["path"].startswith("/console"), scope["path"] == "/pair"
        if not _LOCAL_HOST.fullmatch(request.headers.get("host", "").lower()):
            raise _TurnedAway(403, tr("Open Grand Emperor by the address that the laptop's terminal shows."))
        if (is_console or is_pairing) and _from_elsewhere(request):
            raise _TurnedAway(403, tr("Another site's page may not use the console."))
        if not is_socket:
            receive = await _with_body_read(scope, receive)

        # Nothing is awaited from here until the connection is marked, so a drop cannot miss it.
        device = self._pairing.recognise(request.cookies)
        limiter = self._limiters[scope["scheme"]]
        connection = limiter.find((scope["client"], scope["server"]))
        if is_socket and not (device and is_console):
            raise _TurnedAway(403, tr("Only a paired console may open a socket."))
        if connection is None or not (
            device or is_console or is_pairing or limiter.has_slot_for(connection.ip)
        ):
            raise _TurnedAway(503, tr("Too many pages are open on this party. Close some, and try again."))
        if cookie := self._door.cookie_earned_by(request):
            send = _with_cookie(send, cookie)
        if device:
            connection.device_id = device.id
            SERVED.set(device.id)
            if is_socket:
                self._console_opened()
            await self._app(scope, receive, send)
        elif is_console:
            await self._unpaired(request)(scope, receive, send)
        else:
            with limiter.slot(connection):
                is_open = cookie or self._door.is_open_to(request)
                await (self._app if is_open else await self._door.refusal(request))(scope, receive, send)


def _from_elsewhere(request: HTTPConnection) -> bool:
    """Whether another origin's page sent it, other than by a link. Cookies do not tell ports apart."""
    headers = request.headers
    if "origin" in headers:
        scheme = "https" if request.scope["scheme"] in ("https", "wss") else "http"
        return headers["origin"].lower() != f"{scheme}://{headers['host'].lower()}"
    foreign = headers.get("sec-fetch-site") in ("same-site", "cross-site")
    return foreign and headers.get("sec-fetch-dest") != "document"


async def _with_body_read(scope: Scope, receive: Receive) -> Receive:
    """Waits for the whole body, so that the app is never handed a request that is cut short."""
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            body = await Request(scope, receive).body()
    except (TimeoutError, ClientDisconnect):
        raise _TurnedAway(408, tr("The request did not arrive whole.")) from None
    except HTTPException:  # From Starlette's limit, whose own answer is three words of English.
        sentence = tr("A request may hold at most {most} KB.", most=MOST_BODY_BYTES // 1024)
        raise _TurnedAway(413, sentence) from None
    unread: list[Message] = [{"type": "http.request", "body": body, "more_body": False}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _with_cookie(send: Send, cookie: str) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            MutableHeaders(scope=message).append("set-cookie", cookie)
        await send(message)

    return sending


def _with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in _DEFAULT_HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return sending
