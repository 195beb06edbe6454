"""The language of one browser, which may not be the party's."""

import asyncio
from contextlib import suppress

from starlette.requests import HTTPConnection

from games.refusal import Refusal
from games.text import ENGLISH, Language
from moderator.language import accepted, language_called, nearest

COOKIE = "language"
_loaded = {ENGLISH.code: ENGLISH}


def wanted_by(request: HTTPConnection) -> list[str]:
    return accepted(request.headers.get("accept-language", ""))


async def language_of(request: HTTPConnection) -> Language:
    """The one that its switch was set to, or else its browser's."""
    for code in filter(None, (request.query_params.get(COOKIE), request.cookies.get(COOKIE))):
        with suppress(Refusal):
            return await _load(code)
    return await _load(nearest(wanted_by(request)))


async def _load(code: str) -> Language:
    """Reads a catalogue in a thread the first time, so as not to hold up the other pages."""
    if not (language := _loaded.get(code)):
        language = await asyncio.to_thread(language_called, code)
        _loaded[language.code] = language
    return language
