"""Lets a `Tablet` ask the app when it has dealt with every tap, told the room, and drawn what came of it.

A screen cannot tell that: some taps change nothing, some wait for the disk, and the clock draws by itself.
"""

import asyncio
import os
from collections import defaultdict
from weakref import WeakKeyDictionary

from flet.messaging.session import Session

from moderator.stage.beat_player import BeatPlayer

SETTLE = "settle"
"""The name of the tablet's event, and of the call that answers it."""


def answer_when_settled():
    """Call it in the app's process."""
    dispatch, notes = Session.dispatch_event, WeakKeyDictionary()
    play, players = BeatPlayer.play, set()
    if os.environ["GRAND_EMPEROR_PACE"] == "0":  # At any other pace, a test looks in between the beats.
        BeatPlayer.play = lambda player, *given: players.add(player) or play(player, *given)

    async def dispatch_event(session, control_id, name, data):
        noted = notes.setdefault(session, defaultdict(set))
        if name == SETTLE:
            await _settle(session, noted, players)
            return
        if name == "click" and not session._Session__resolve_event_control(control_id):
            noted["missed"].add(control_id)
        noted["handlers"].add(handler := asyncio.current_task())
        handler.add_done_callback(noted["handlers"].discard)
        await dispatch(session, control_id, name, data)

    Session.dispatch_event = dispatch_event


async def _settle(session, noted, players):
    if noted["handlers"]:
        await asyncio.wait(noted["handlers"])
    while session.connection:
        # A handler's redraw is asked for a turn later, and so is one that an effect asks for.
        for _ in range(3):
            await asyncio.sleep(0)
        telling = any(player.busy and not player.held for player in players)
        if not (telling or session._Session__pending_updates or session._Session__pending_effects):
            await session.invoke_method(session.page._i, SETTLE, {"missed": [*noted.pop("missed", ())]})
            return
        await asyncio.sleep(0.001)
