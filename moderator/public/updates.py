"""What keeps a public page current, whatever carries it there."""

import asyncio
import json
from collections.abc import AsyncGenerator, Callable, Mapping
from contextlib import ExitStack, suppress

from moderator.common.changes import Changes
from moderator.views.public_state import PublicState

HEARTBEAT = 1
"""Seconds. assets/scripts/link.js gives up on a link that misses two."""


def reading(public_state: PublicState) -> str:
    """The game's clock as it stands now, in the JSON that a page runs its own from."""
    clock = public_state.clock
    played = round(clock.elapsed(public_state.now()), 3)
    told = {} if clock.told is None else {"told": clock.told}
    return json.dumps({"played": played, "running": clock.running, "started": clock.started} | told)


async def updates(
    public_state: PublicState, parts: Callable[[], Mapping[str, str]], *also: Changes
) -> AsyncGenerator[dict[str, str], None]:
    """Each of a page's parts when it changes, by its name, and always the clock.

    Nothing is queued: a page that stops reading holds up only this loop, which then skips to the latest.
    A change that leaves this page as it was sends nothing and does not shift the heartbeat: it may be secret.
    """
    sent: Mapping[str, str] = {}
    clock, beat, now = public_state.clock, 0.0, asyncio.get_running_loop().time
    with public_state.changes.watch() as changed, ExitStack() as listening:
        for changes in also:
            listening.callback(changes.listen(changed.set))
        while True:
            changed.clear()
            latest = parts()
            news = {name: html for name, html in latest.items() if sent.get(name) != html}
            if news or clock != public_state.clock or now() >= beat:
                sent, clock = latest, public_state.clock
                news["clock"] = reading(public_state)
                yield news
                beat = now() + HEARTBEAT
            with suppress(TimeoutError):
                async with asyncio.timeout_at(beat):
                    await changed.wait()
