"""What `grand-emperor check` finds: from the running app if there is one, and otherwise by itself."""

import asyncio
import json
from contextlib import closing, suppress
from dataclasses import replace
from http.client import HTTPConnection, HTTPException

from rich import get_console
from rich.progress import Progress

from games.refusal import Refusal
from moderator.common.changes import Changes
from moderator.edition.checks import Finding
from moderator.laptop.network.addresses import Network, one_address
from moderator.laptop.network.listener import bind
from moderator.laptop.speech.voice import Voice
from moderator.party import readiness
from moderator.voice.status import VoiceStatus

_RESTART = "It is here now. If the app does not take it up, stop the app and start it again: no game is lost."


def findings(host: str | None, port: int) -> list[Finding]:
    host = one_address(host)
    told = _ask_the_app(host, port)
    if told and any(each.ready for each in told if each.what == readiness.VOICE):
        return told
    voice = readiness.voice(asyncio.run(_download_voice()))
    if not told:
        return [voice, *_without_the_app(host, port)]
    # Meanwhile the app may have loaded its voice too. If it has given up, only a new start tries again.
    told = _ask_the_app(host, port) or told
    return [_compared(each, voice) if each.what == readiness.VOICE else each for each in told]


def _compared(in_app: Finding, here: Finding) -> Finding:
    """What the app says of its voice is kept, as only it knows what the room hears."""
    if here.ready and not in_app.ready:
        return replace(in_app, detail=f"{_RESTART} The app says: {in_app.detail}")
    return in_app


async def _download_voice() -> VoiceStatus:
    voice = Voice()
    with Progress(transient=True, disable=not get_console().is_terminal) as progress:
        bar = progress.add_task("Fetching the voice", total=1)
        voice.changes.listen(lambda: progress.update(bar, completed=voice.status.progress))
        voice.start()
        try:
            await voice.settled()
        finally:
            voice.close()
    return voice.status


def _ask_the_app(host: str | None, port: int) -> list[Finding]:
    with (
        suppress(OSError, HTTPException, ValueError, TypeError),
        closing(HTTPConnection(host or "127.0.0.1", port, timeout=3)) as connection,
    ):
        connection.request("GET", "/ready")
        return [Finding(**each) for each in json.loads(connection.getresponse().read(65_536))]
    return []


def _without_the_app(host: str | None, port: int) -> list[Finding]:
    remedy = (
        "Start it with `grand-emperor`, then check again for the big screen, sound, camera and wake lock."
    )
    try:
        bind(host, port).close()
        bind(host, port + 1).close()
    except Refusal as refusal:
        remedy = str(refusal)
    return [Finding("App running", False, remedy), readiness.reach(Network(host, Changes()).address)]
