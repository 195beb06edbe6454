"""Who may see the party: the laptop, a device with tonight's code, and one that the Moderator has let in.

A device that is let in is handed the code, which the big screen would show it anyway.
"""

import secrets

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, PlainTextResponse, Response

from games.text import tr
from moderator.language import speaking
from moderator.laptop.admission.knocks import Knocks
from moderator.laptop.admission.tonight import Tonight
from moderator.laptop.routes.agents import device_name, is_laptop
from moderator.laptop.routes.language import language_of
from moderator.look import fonts
from moderator.public.pages import render

OPEN_TO_ALL = frozenset(
    {"/", "/pair", "/pair/grand-emperor.crt", "/pair/by-name", fonts.DISPLAY_URL, fonts.TEXT_URL}
)
"""Every other path is closed to a stranger, so a new route is closed too."""
_ENTRANCES = ("/screen", "/join")
_CODE, _KNOCK = "tonight", "knock"
_COOKIE_SECONDS = 7 * 24 * 3600


class Door:
    def __init__(self, tonight: Tonight, knocks: Knocks) -> None:
        self._tonight, self._knocks = tonight, knocks

    def is_open_to(self, request: HTTPConnection) -> bool:
        return (
            request.scope["path"] in OPEN_TO_ALL
            or is_laptop(request)
            or self._tonight.accepts(request.cookies.get(_CODE, ""))
        )

    def cookie_earned_by(self, request: HTTPConnection) -> str | None:
        """A Set-Cookie header, for a device that has just scanned the code or been let in."""
        if not _is_at_an_entrance(request):
            return None
        token = request.cookies.get(_KNOCK, "")
        if not (self._tonight.accepts(request.query_params.get("code", "")) or self._knocks.is_let_in(token)):
            return None
        self._knocks.withdraw(token)
        return _cookie(_CODE, self._tonight.code)

    async def refusal(self, request: HTTPConnection) -> Response:
        """At an entrance, a page with the device's number. It says nothing of the party."""
        language = await language_of(request)
        if not _is_at_an_entrance(request):
            sentence = tr("Scan the code on the big screen, or ask the Moderator to let this device in.")
            return PlainTextResponse(language.say(sentence), 403)
        token = request.cookies.get(_KNOCK) or secrets.token_urlsafe(16)
        if "again" in request.query_params:
            self._knocks.forget(token)
        name = device_name(request.headers.get("user-agent", ""), touch=False)
        caller = self._knocks.hear(token, name=name, ip=request.scope["client"][0])
        state = f"{caller.knock.number} {caller.answer}" if caller else "full"
        with speaking(language):
            page = render("door", caller=caller, state=state, old_code="code" in request.query_params)
        # Not 403, for which a television may show a page of its own.
        response = HTMLResponse(page, headers={"cache-control": "no-store", "door-state": state})
        if not request.cookies.get(_KNOCK):
            response.headers["set-cookie"] = _cookie(_KNOCK, token)
        return response


def _is_at_an_entrance(request: HTTPConnection) -> bool:
    return request.scope.get("method") == "GET" and request.scope["path"].rstrip("/") in _ENTRANCES


def _cookie(name: str, value: str) -> str:
    return f"{name}={value}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"  # not translated
