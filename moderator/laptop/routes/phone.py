"""A guest's phone, at /join."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractContextManager
from functools import lru_cache

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, PlainTextResponse, Response
from markupsafe import Markup
from pydantic import BaseModel, ValidationError
from sse_starlette import EventSourceResponse

from games.chapter import Chapter
from games.refusal import Refusal
from games.text import Language, tr
from moderator.common import faults
from moderator.language import known, speaking
from moderator.laptop.routes.language import COOKIE as LANGUAGE_COOKIE
from moderator.laptop.routes.language import language_of
from moderator.laptop.routes.stream import events
from moderator.public import portraits
from moderator.public.pages import render
from moderator.public.updates import reading
from moderator.views.exhibits import Finale
from moderator.views.phone import PhoneStatus, Seated, Seats, Stranger, Waiting
from moderator.views.public_state import Bulletin, Caption, PublicState

COOKIE = "seat"
_COOKIE_SECONDS = 30 * 24 * 60 * 60
_TEMPLATES = {Stranger: "phone/stranger", Waiting: "phone/waiting", Seated: "phone/seated"}


class _Tap(BaseModel):
    value: str


class PhonePage:
    """One phone's parts, rendered again only when what it may know has changed."""

    def __init__(self, public_state: PublicState, seats: Seats, token: str, language: Language) -> None:
        self._language = language
        self._public_state, self._seats, self._token = public_state, seats, token
        self._shown: tuple[Bulletin, PhoneStatus, bool] | None = None
        self._seat = Markup()

    def parts(self) -> dict[str, Markup]:
        bulletin, status = self._public_state.bulletin, self._seats.standing(self._token)
        exhibit = self._public_state.exhibit
        parting = isinstance(exhibit, Finale) and exhibit.at == "farewell" and isinstance(status, Seated)
        if self._shown != (bulletin, status, parting):
            self._shown = bulletin, status, parting
            template = "phone/farewell" if parting else _TEMPLATES[type(status)]
            faces = bulletin.portraits if isinstance(status, Seated) else {}
            with speaking(self._language), portraits.showing(faces, bulletin.crests, served=True):
                self._seat = render(template, bulletin=bulletin, view=bulletin.view, me=status)
        return {
            "captions": _captions(bulletin.captions, self._language),
            "seat": self._seat,
            "rules": _rules(bulletin.title, bulletin.credit, bulletin.rules, self._language),
        }


@lru_cache(maxsize=16)
def _captions(captions: tuple[Caption, ...], language: Language) -> Markup:
    with speaking(language):
        return render("captions", captions=captions)


@lru_cache(maxsize=16)
def _rules(title: str, credit: str, rules: tuple[Chapter, ...], language: Language) -> Markup:
    with speaking(language):
        return render("phone/rules", title=title, credit=credit, rules=rules)


def routes(
    public_state: PublicState,
    seats: Seats,
    present: Callable[[str], AbstractContextManager[object]],
    portray: Callable[[str, str], Awaitable[None]],
    peek: Callable[[str, str], Awaitable[None]],
) -> APIRouter:
    """`present` is entered with a phone's token for as long as its page is open.

    `portray` is given a token, and the portrait that its phone has sent; `peek`, the hand that it has shown.
    """
    router = APIRouter(prefix="/join")

    @router.get("")
    async def page(request: Request) -> Response:
        # A token means nothing until the Moderator admits it, so nothing is kept for a mere visit.
        token = request.cookies.get(COOKIE) or secrets.token_urlsafe(32)
        language = await language_of(request)
        parts = PhonePage(public_state, seats, token, language).parts()
        with speaking(language):
            html = render("phone/page", clock=reading(public_state), languages=known(), **parts)
        response = HTMLResponse(html, headers={"Cache-Control": "no-store"})
        response.set_cookie(COOKIE, token, _COOKIE_SECONDS, path="/join", httponly=True, samesite="lax")
        if LANGUAGE_COOKIE in request.query_params:
            response.set_cookie(LANGUAGE_COOKIE, language.code, _COOKIE_SECONDS, path="/join", samesite="lax")
        return response

    @router.get("/events")
    async def stream(request: Request) -> Response:
        token = request.cookies.get(COOKIE, "")
        phone = PhonePage(public_state, seats, token, await language_of(request))

        async def while_present() -> AsyncIterator[bytes]:
            with present(token):
                async for event in events(public_state, phone.parts, seats.changes):
                    yield event

        return EventSourceResponse(while_present())

    @router.post("/ask")
    async def ask(request: Request) -> Response:
        return await _answer(request, lambda token, name: seats.ask(token, name, request.scope["client"][0]))

    @router.post("/withdraw")
    async def withdraw(request: Request) -> Response:
        return await _answer(request, lambda token, _: seats.withdraw(token))

    @router.post("/act")
    async def act(request: Request) -> Response:
        return await _answer(request, seats.act)

    @router.post("/peek")
    async def peeked(request: Request) -> Response:
        return await _answer(request, peek)

    @router.post("/portrait")
    async def portrait(request: Request) -> Response:
        return await _answer(request, portray)

    return router


async def _answer(request: Request, command: Callable[[str, str], Awaitable[None] | None]) -> Response:
    """Says only whether the tap counted. What it did arrives with the events."""
    say = (await language_of(request)).say
    # Another site's page cannot send JSON here, since it would have to ask leave first.
    if request.headers.get("content-type") != "application/json":
        return PlainTextResponse(say(tr("A tap is sent as JSON.")), 415)
    if not (token := request.cookies.get(COOKIE)):
        return PlainTextResponse(say(tr("A seat needs a cookie. Allow cookies, and reload this page.")), 403)
    try:
        value = _Tap.model_validate_json(await request.body()).value
    except ValidationError:
        return PlainTextResponse(say(tr("That tap could not be read. Reload this page.")), 400)
    try:
        if pending := command(token, value):
            await pending
    except Refusal as refusal:
        return PlainTextResponse(say(str(refusal)), 409)
    except Exception as error:
        faults.report(error)
        return PlainTextResponse(say(tr("Something went wrong. The game is safe; try that again.")), 500)
    return Response(status_code=204)
