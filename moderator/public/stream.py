"""The server-sent events that keep a public page current."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import suppress

from sse_starlette import ServerSentEvent

from moderator.clock import Clock
from moderator.room import Room

HEARTBEAT = 1
"""Seconds. assets/scripts/link.js gives up on a link that misses two."""


def reading(clock: Clock) -> str:
    played = round(clock.elapsed(time.time()), 3)
    return json.dumps({"played": played, "running": clock.running, "started": clock.started})


async def events(room: Room, parts: Callable[[], Mapping[str, str]]) -> AsyncIterator[bytes]:
    """Each of a page's parts when it changes, as an event of that name, and always the clock.

    Nothing is queued: a page that stops reading holds up only this loop, which then skips to the latest.
    """
    sent: Mapping[str, str] = {}
    with room.changes.watch() as changed:
        while True:
            changed.clear()
            latest = parts()
            news = {name: html for name, html in latest.items() if sent.get(name) != html}
            news["clock"] = reading(room.clock)
            yield b"".join(ServerSentEvent(data, event=name).encode() for name, data in news.items())
            sent = latest
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await changed.wait()
