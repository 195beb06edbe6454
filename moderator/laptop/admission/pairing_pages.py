"""The pairing page, and the issuing certificate that it offers."""

import asyncio
from collections.abc import Awaitable, Callable
from urllib.parse import parse_qs

from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding
from fastapi import APIRouter
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response

from games.refusal import Refusal
from games.text import Language, tr
from moderator.edition.devices import PLAIN_HOURS
from moderator.language import language_or_english, nearest, speaking
from moderator.laptop.admission import codes
from moderator.laptop.admission.pairing import Pairing
from moderator.laptop.network.addresses import local_name
from moderator.laptop.routes import agents
from moderator.laptop.routes.language import wanted_by
from moderator.public.pages import render

# The longest that browsers allow.
_COOKIE_SECONDS = 400 * 24 * 60 * 60
_NO_NAME = tr(
    "The laptop's name cannot be used as an address. Try another browser, "
    "or rename the laptop with only the letters A to Z, digits and hyphens."
)


class PairingPages:
    def __init__(
        self, pairing: Pairing, issuer: Callable[[], Awaitable[x509.Certificate]], secure_port: int
    ) -> None:
        self.party_language: Callable[[], str] = lambda: ""
        self._pairing = pairing
        self._issuer = issuer
        self._secure_port = secure_port
        self.routes = APIRouter()
        self.routes.add_route("/", lambda _: RedirectResponse("/screen"))
        self.routes.add_route("/pair", self._pair, methods=["GET", "POST"])
        self.routes.add_route("/pair/grand-emperor.crt", self._certificate)
        self.routes.add_route("/pair/by-name", self._by_name)

    def unpaired(self, request: HTTPConnection) -> Response:
        return self._page(request, 403)

    async def _pair(self, request: Request) -> Response:
        if request.method != "POST":
            return self._page(request, 200)
        response = RedirectResponse("/console/", 303)
        form = parse_qs((await request.body()).decode(errors="replace"))
        secure, earlier = request.scope["scheme"] == "https", self._pairing.recognise(request.cookies)
        # A plain pairing is renewed only by a code, since anyone who has read its cookie could ask.
        if earlier and (earlier.encrypted or "code" not in form):
            return response
        try:
            cookie, token = await self._pairing.pair(
                form.get("code", [""])[0],
                name=agents.device_name(request.headers.get("user-agent", ""), touch="touch" in form),
                ip=request.scope["client"][0],
                encrypted=secure,
                in_place_of=earlier,
            )
        except Refusal as refusal:
            return self._page(request, 403, str(refusal))
        # Lax, because the link from HTTP to HTTPS counts as coming from another site.
        seconds = _COOKIE_SECONDS if secure else PLAIN_HOURS * 3600
        response.set_cookie(cookie, token, seconds, httponly=True, secure=secure, samesite="lax")
        return response

    async def _by_name(self, request: Request) -> Response:
        """Redirects to the laptop's name, since Safari 26 may refuse a WebSocket to an IP address."""
        if name := await asyncio.to_thread(local_name):
            return RedirectResponse(request.url.replace(hostname=name, path="/pair", query=""))
        return self._page(request, 404, _NO_NAME)

    async def _certificate(self, request: Request) -> Response:
        try:
            issuer = await self._issuer()
        except Refusal as refusal:
            return PlainTextResponse(self._language(request).say(str(refusal)), 503)
        return Response(issuer.public_bytes(Encoding.DER), media_type="application/x-x509-ca-cert")

    def _language(self, request: HTTPConnection) -> Language:
        """The party's language or, until it has one, this browser's."""
        return language_or_english(self.party_language() or nearest(wanted_by(request)))

    def _page(self, request: HTTPConnection, status: int, refusal: str = "") -> Response:
        host = request.headers["host"].partition(":")[0].lower()
        agent = request.headers.get("user-agent", "")
        with speaking(self._language(request)):
            page = render(
                "pairing/page",
                minutes=codes.MINUTES,
                paired=self._pairing.recognise(request.cookies),
                has_camera=request.scope["scheme"] == "https" or host in ("localhost", "127.0.0.1"),
                secure_url=f"https://{host}:{self._secure_port}/pair?go",
                kind=agents.kind(agent, touch=False),
                kind_if_touch=agents.kind(agent, touch=True),
                refusal=refusal,
            )
        # Under no-referrer a browser would post the form with "Origin: null", which is refused.
        return HTMLResponse(page, status, {"referrer-policy": "same-origin", "cache-control": "no-store"})
