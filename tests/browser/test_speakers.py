"""Both speakers in Chromium, with real eSpeak, on pages that hold nothing else."""

import asyncio
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import AsyncMock

import flet as ft
import httpx
import pytest
from fastapi.responses import HTMLResponse

from games.announcement import Line
from moderator.console.speaker import ConsoleSpeaker
from moderator.laptop.console_host.flet_host import mount_console
from moderator.laptop.routes import sound
from moderator.laptop.speech.voice import Voice
from moderator.voice import Announcer
from moderator.voice.chime import chime
from tests import waiting
from tests.browser.driving import PATIENCE, Console, Sound, until, untouched
from tests.threaded import ThreadedServer

# Each has its own length, by which it is known when it is heard.
SHORT, MIDDLE, LONG = "Go.", "Ana wins.", "Ben leaves the court."
ENDLESS = " ".join(["777777777"] * 4) + "."
"""One phrase, which takes 25 seconds to say."""
SAFARIS_RULE = Path(__file__).with_name("safaris_sound.js")
SCREEN = '<button id="sound" hidden>Sound</button><p id="asking"><span></span></p>' + "".join(
    f'<script src="/assets/scripts/{name}.js"></script>' for name in ("tabs", "silence", "sound")
)


class Speakers(ThreadedServer):
    def add_routes(self, app):
        self.announcer, self._turn = Announcer(Voice()), asyncio.Lock()
        app.include_router(sound.routes(self.announcer))
        app.get("/screen", response_class=HTMLResponse)(lambda: SCREEN)
        mount_console(app, self._console, AsyncMock())

    async def _console(self, page):
        speaker = ConsoleSpeaker(page, self.announcer)
        page.on_disconnect = lambda: speaker.close()

        async def listen():
            await speaker.listen(MIDDLE)

        actions = {"Tap": lambda: speaker.touched(), "Chime": lambda: speaker.chime(), "Listen": listen}
        page.render(ft.component(lambda: [ft.Button(name, on_click=act) for name, act in actions.items()]))

    def tell(self, *sentences):
        """Says them in turn, as soon as there is a speaker."""

        async def say():
            async with self._turn:
                with self.announcer.changes.watch() as changed:
                    while not self.announcer.place:
                        await changed.wait()
                        changed.clear()
                for sentence in sentences:
                    await self.announcer.say(Line(sentence))

        asyncio.run_coroutine_threadsafe(say(), self.loop)

    def lengths(self, *sentences):
        made = (asyncio.run_coroutine_threadsafe(self.announcer.voice.say(s), self.loop) for s in sentences)
        return pytest.approx([clip.result().seconds for clip in made], abs=0.01)


@pytest.fixture
def room(monkeypatch):
    # A dropped link may take any time to come back on a slow machine.
    monkeypatch.setattr("moderator.voice.announcer.RELOAD_SECONDS", PATIENCE)
    # So may loading ENDLESS, which is a megabyte, into a Flutter that is not optimised.
    monkeypatch.setattr("moderator.console.speaker._LOAD_SECONDS", PATIENCE)
    monkeypatch.setattr("moderator.voice.announcer.GRACE_SECONDS", PATIENCE)
    with Speakers() as room:
        yield room
        room.call(room.announcer.voice.close)


def lengths(clips):
    return [clip.seconds for clip in clips]


def open_screen(browser, room):
    page = browser.new_page()
    speaker = Sound(page)
    page.goto(f"{room.origin}/screen")
    until(page, lambda: untouched(page, "!document.getElementById('sound').hidden"))
    return page, speaker


def test_a_screen_asks_once_then_plays_in_order_and_repeats_nothing_after_a_dropped_link(room, browser):
    page, speaker = open_screen(browser, room)
    assert room.announcer.place is None
    room.tell(MIDDLE, SHORT)
    room.tell(SHORT)
    page.keyboard.press("Space")
    assert lengths(speaker.heard(3)) == room.lengths(MIDDLE, SHORT, SHORT)
    assert page.locator("#sound").is_hidden()

    room.tell(ENDLESS, LONG)
    until(page, lambda: speaker.clips[-1].seconds > 3 and speaker.clips[-1].peak > 0.01)
    for connection in list(room.server.server_state.connections):
        room.call(connection.transport.abort)
    assert lengths(speaker.heard(5)[3:]) == room.lengths(ENDLESS, LONG)


def test_a_screen_elsewhere_shows_its_number_and_keeps_a_given_voice_over_a_reload(
    room, browser, monkeypatch
):
    monkeypatch.setattr(sound, "is_laptop", lambda request: False)
    page, speaker = open_screen(browser, room)
    page.click("#sound")
    (screen,) = until(page, lambda: room.announcer.remote.asking)
    until(page, lambda: page.inner_text("#asking") == str(screen.number))
    assert room.announcer.place is None

    room.call(room.announcer.remote.give, screen.key)
    until(page, page.locator("#asking").is_hidden)
    page.goto("about:blank")
    until(page, lambda: room.announcer.place is None)
    page.goto(f"{room.origin}/screen")
    page.keyboard.press("Space")
    room.tell(MIDDLE)
    assert lengths(speaker.heard(1)) == room.lengths(MIDDLE)


def test_the_voice_passes_from_console_to_screen_and_back(room, browser):
    tablet = browser.new_page()
    tablet.add_init_script(path=SAFARIS_RULE)
    on_tablet = Sound(tablet)
    console = Console(tablet).open(f"{room.origin}/console/")
    console.tap("Tap")
    until(tablet, lambda: room.announcer.place == "console" and not untouched(tablet, "inTap"))
    room.tell(MIDDLE, SHORT, SHORT)
    assert lengths(on_tablet.heard(3)) == room.lengths(MIDDLE, SHORT, SHORT)

    page, on_screen = open_screen(browser, room)
    page.click("#sound")
    until(page, lambda: room.announcer.place == "screen")
    room.tell(LONG)
    assert lengths(on_screen.heard(1)) == room.lengths(LONG)

    page.close()
    until(tablet, lambda: room.announcer.place == "console")
    tablet.reload()
    until(tablet, lambda: room.announcer.place is None)
    console.tap("Tap")
    room.tell(SHORT, MIDDLE)
    assert lengths(on_tablet.heard(5)[3:]) == room.lengths(SHORT, MIDDLE)

    room.tell(ENDLESS, LONG)
    until(tablet, lambda: on_tablet.clips[-1].seconds > 3 and on_tablet.clips[-1].peak > 0.01)
    speech = len(on_tablet.clips) - 1
    console.tap("Chime")
    assert on_tablet.heard(6)[-1].seconds == pytest.approx(chime().seconds, abs=0.01)
    assert not on_tablet.clips[speech].ended

    room.call(setattr, room.announcer, "muted", True)
    assert not on_tablet.heard(7)[-2].whole
    console.tap("Listen")
    assert lengths(on_tablet.heard(8)[7:]) == room.lengths(MIDDLE)


def test_a_console_that_is_refused_sound_says_so_and_plays_nothing_late(room, browser):
    tablet = browser.new_page()
    tablet.add_init_script(path=SAFARIS_RULE)
    on_tablet = Sound(tablet)
    console = Console(tablet).open(f"{room.origin}/console/")
    tablet.evaluate("neverPlay = true")
    console.tap("Tap")
    room.tell(LONG)
    until(tablet, lambda: room.announcer.refused == {"console"})

    tablet.evaluate("neverPlay = false")
    console.tap("Tap")
    until(tablet, lambda: on_tablet.clips and not untouched(tablet, "inTap"))
    assert room.announcer.refused == {"console"}
    room.tell(MIDDLE)
    until(tablet, lambda: not room.announcer.refused)
    assert lengths(on_tablet.heard(1)) == room.lengths(MIDDLE)


def test_streams_are_bounded_and_a_closed_one_makes_room(room, monkeypatch):
    monkeypatch.setattr(sound, "MOST_STREAMS", 2)

    def status():
        with httpx.stream("GET", f"{room.origin}/sound/events") as response:
            return response.status_code

    with ExitStack() as streams:
        for _ in range(2):
            streams.enter_context(httpx.stream("GET", f"{room.origin}/sound/events")).raise_for_status()
        assert status() == 503
    waiting.until(lambda: status() == 200)
