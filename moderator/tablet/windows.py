"""The tablet's big screens: pages of the same browser, in a second window or over the console."""

import asyncio
from contextlib import aclosing

from games.text import tr
from moderator.public.screen_parts import Screens
from moderator.public.updates import updates
from moderator.tablet.channel import Channel
from moderator.views.public_state import PublicState

SILENCE = 6.0
"""Seconds. A page answers all that it is sent, so one that has not for this long is gone."""


class Windows:
    page = "screen.html"
    how_to_open = tr("In the menu, tap “Mirror to a TV”. A laptop can open a second window from there.")

    def __init__(self, channel: Channel) -> None:
        self._channel = channel

    async def run(self, public_state: PublicState) -> None:
        screens = Screens(public_state)
        deadlines: dict[str, asyncio.Timeout] = {}
        heard: asyncio.Queue[dict[str, str]] = asyncio.Queue()
        self._channel.on("screen", heard.put_nowait)

        async def serve(screen: str, deadline: asyncio.Timeout) -> None:
            try:
                with screens.counted():
                    async with deadline, aclosing(updates(public_state, screens.parts)) as coming:
                        async for news in coming:
                            self._channel.tell("screen", {"to": screen, "news": news})
            except TimeoutError:
                del deadlines[screen]

        async with asyncio.TaskGroup() as serving:
            while True:
                word = await heard.get()
                screen, there = word["from"], word["is"] == "here"
                if screen not in deadlines and there:
                    deadlines[screen] = asyncio.timeout(SILENCE)
                    serving.create_task(serve(screen, deadlines[screen]))
                    await asyncio.sleep(0)  # A deadline can be moved only once its task has begun.
                elif screen in deadlines and not deadlines[screen].expired():
                    deadlines[screen].reschedule(asyncio.get_running_loop().time() + SILENCE * there)
