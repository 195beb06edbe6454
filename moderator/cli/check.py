"""`grand-emperor check`."""

import asyncio
import json
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from typing import TYPE_CHECKING

import typer

from games.refusal import Refusal
from moderator.cli.party import DEFAULT_PORT, Host, Port

if TYPE_CHECKING:
    from moderator.readiness import Finding
    from moderator.voice import VoiceStatus


def check(host: Host = None, port: Port = DEFAULT_PORT) -> None:
    """Say what is ready for tonight and what is not, and download the voice."""
    voice = asyncio.run(_download_voice())
    found = _ask_the_app(host, port)
    if found is None:
        found = _without_the_app(host, port, voice)
    for finding in found:
        print(f"{'ready    ' if finding.ready else 'NOT READY'}  {finding.what}. {finding.detail}")
    raise typer.Exit(int(not all(finding.ready for finding in found)))


async def _download_voice() -> "VoiceStatus":
    from rich.progress import Progress

    from moderator.voice import Voice

    voice = Voice()
    with Progress(transient=True) as progress:
        bar = progress.add_task("Fetching the voice", total=1)
        voice.changes.listen(lambda: progress.update(bar, completed=voice.status.progress))
        voice.start()
        try:
            await voice.settled()
        finally:
            voice.close()
    return voice.status


def _ask_the_app(host: str | None, port: int) -> "list[Finding] | None":
    from moderator.readiness import Finding

    with suppress(OSError, OverflowError, HTTPException, ValueError, TypeError):
        connection = HTTPConnection("127.0.0.1" if host in (None, "0.0.0.0") else str(host), port, timeout=3)
        connection.request("GET", "/ready")
        return [Finding(**each) for each in json.loads(connection.getresponse().read(65_536))] or None
    return None


def _without_the_app(host: str | None, port: int, voice: "VoiceStatus") -> "list[Finding]":
    from moderator import readiness
    from moderator.changes import Changes
    from moderator.server.addresses import Network
    from moderator.server.listener import bind

    remedy = (
        "Start it with `grand-emperor`, then check again for the big screen, sound, camera and wake lock."
    )
    try:
        bind(host, port).close()
        bind(host, port + 1).close()
    except Refusal as refusal:
        remedy = str(refusal)
    return [
        readiness.voice(voice),
        readiness.Finding("App running", False, remedy),
        readiness.reach(Network(host, Changes()).address),
    ]
