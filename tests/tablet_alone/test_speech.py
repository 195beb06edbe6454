"""The tablet's voice with its real script. The speech engine is a mock that keeps iOS's rules."""

import asyncio
import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from moderator.tablet.speech import voice as voice_module
from moderator.tablet.speech.choice import OfferedVoice, ranked
from moderator.tablet.speech.voice import DeviceVoice
from tests.browser.driving import Chromium
from tests.tablet_alone.bare_page import BarePage, bare_site

DANIEL, KAREN = ["Daniel", "en-GB", True], ["Karen", "en_AU", True]
ANNA, CLOUD = ["Anna", "de-DE", True], ["Cloud", "en-GB", False]


@pytest.fixture(scope="module")
def browser(playwright, chromium_path):
    with closing(Chromium(playwright, chromium_path, frugal=True)) as launched:
        yield launched


class Ipad(BarePage):
    def __init__(self, page):
        super().__init__(page.evaluate)
        self._page = page

    def host(self, evening, voices=(CLOUD, KAREN, ANNA, DANIEL), tapped=True):
        async def work(channel):
            await self.set(voices=voices)
            self.voice = DeviceVoice(channel)
            self.voice.start()
            if tapped:
                await self.tap()
            await evening()

        self.run(work)

    def reload(self, **navigator):
        for name, value in navigator.items():
            self._page.add_init_script(f"Object.defineProperty(navigator, '{name}', {{ value: {value!r} }})")
        self._page.reload()

    async def tap(self):
        await self.do(lambda: self._page.click("button"))

    async def set(self, **state):
        await self.value(f"void Object.assign(device, {json.dumps(state)})")

    async def say(self, text, **changes):
        return await self.voice.speak(replace(await self.voice.say(text), **changes))

    @property
    def said(self):
        return [": ".join(each) for each in self.evaluate("device.said")]


@pytest.fixture
def ipad(browser, monkeypatch):
    monkeypatch.setattr(voice_module, "LOADING_SECONDS", 0.3)
    with bare_site("speech.js") as site, closing(browser.new_context()) as context:
        context.add_init_script(path=Path(__file__).with_name("ios_speech.js"))
        page = context.new_page()
        page.goto(site.url)
        yield Ipad(page)


def test_nothing_is_claimed_until_a_tap_has_let_the_voice_speak(ipad, monkeypatch):
    async def evening():
        await ipad.voice.say("Ready.")
        assert "has not spoken yet" in ipad.voice.status.sentence
        with monkeypatch.context() as hurried:
            hurried.setattr(voice_module, "_START_SECONDS", 0.2)
            assert not await ipad.say("One.")
        assert "read aloud" in ipad.voice.status.warning
        await ipad.tap()
        assert await ipad.say("Two.")
        assert ipad.voice.status.well
        assert "Daniel, has spoken" in ipad.voice.status.sentence

    ipad.host(evening, tapped=False)
    assert ipad.said == ["Daniel: Two."]


def test_sentences_come_in_order_and_once_though_no_end_is_reported(ipad):
    async def evening():
        await ipad.set(ends=False)
        # Only noticing the silence can end these within the test's patience.
        assert all(await asyncio.gather(*(ipad.say(text, seconds=600) for text in ("One.", "Two."))))
        await ipad.set(sticks=True)
        assert all([await ipad.say(text, seconds=0.2) for text in ("Three.", "Four.")])

    ipad.host(evening)
    assert ipad.said == ["Daniel: One.", "Daniel: Two.", "Daniel: Three.", "Daniel: Four."]


def test_a_cancelled_sentence_stops_at_once(ipad):
    async def evening():
        await ipad.set(ms=600_000)
        speaking = asyncio.create_task(ipad.say("One.", seconds=600))
        while not await ipad.value("device.said.length"):
            pass
        speaking.cancel()
        while await ipad.value("speechSynthesis.speaking"):
            pass
        await ipad.set(ms=10)
        assert await ipad.say("Two.")

    ipad.host(evening)
    assert ipad.said == ["Daniel: One.", "Daniel: Two."]


def test_with_no_voice_it_says_so_and_takes_one_that_comes_late_and_unannounced(ipad):
    async def evening():
        assert await ipad.voice.say("One.") is None
        assert ipad.voice.status.warning.startswith("No voice")
        with ipad.voice.changes.watch() as changed:
            changed.clear()
            await ipad.set(voices=[KAREN])
            await changed.wait()
        assert await ipad.say("Two.")

    ipad.host(evening, voices=[ANNA])
    assert ipad.said == ["Karen: Two."]


def test_a_broken_voice_hands_over_but_never_to_the_network(ipad):
    async def evening():
        await ipad.set(broken=["Daniel"])
        assert await ipad.say("One.")
        await ipad.set(broken=["Daniel", "Karen"])
        assert not await ipad.say("Two.")
        assert not ipad.voice.status.well

    ipad.host(evening)
    assert ipad.said == ["Karen: One."]


def test_a_voice_that_needs_the_network_gets_no_word_until_the_host_agrees(ipad):
    async def evening():
        assert await ipad.voice.say("Ana wins.") is None
        status = ipad.voice.status
        assert (status.engine, "guests' names" in status.sentence) == ("none", True)
        status.offer.take()
        assert await ipad.say("Ben wins.")
        assert "needs the internet" in ipad.voice.status.warning

    async def after_a_reload():
        made_ahead = await ipad.voice.say("Dev wins.")
        assert await ipad.say("Cleo wins.")
        ipad.voice.status.offer.take()
        assert not await ipad.voice.speak(made_ahead)
        assert ipad.voice.status.engine == "none"

    ipad.host(evening, voices=[CLOUD])
    assert ipad.said == ["Cloud: Ben wins."]
    ipad.reload()
    ipad.host(after_a_reload, voices=[CLOUD])
    assert ipad.said == ["Cloud: Cleo wins."]


def test_the_language_chooses_the_voice_passing_over_a_translated_joke_and_a_lesser_region(ipad):
    voices = [
        ["Bouffon", "en-US", True, "com.apple.speech.synthesis.voice.Hysterical"],
        ["Samantha", "en-US", True, "com.apple.speech.synthesis.voice.samantha"],
        ["Belgique", "fr_BE", True],
        ["Amélie", "fr-CA", True, "com.apple.voice.enhanced.fr-CA.Amelie"],
        ["France", "fr_FR_#Latn", True],
    ]

    async def evening():
        for tag in ("de", "en-AU", "en", "fr"):
            ipad.voice.use_language(tag)
            await ipad.say(tag)
        ipad.voice.use_language("pl")
        assert await ipad.voice.say("pl") is None

    ipad.host(evening, [KAREN, ANNA, *voices])
    assert ipad.said == ["Anna: de", "Karen: en-AU", "Samantha: en", "France: fr"]


@pytest.mark.parametrize(
    ("navigator", "voices", "advice", "false_advice"),
    [
        ({"vendor": "Apple Computer, Inc."}, [], "only Apple's built-in voices", "add a voice"),
        ({"userAgent": "Mozilla/5.0 (Linux; Android 10; K)"}, [], "add a voice", "Safari"),
        ({"userAgent": "Mozilla/5.0 (Linux; Android 10; K)"}, [KAREN], "in airplane mode", "Safari"),
    ],
)
def test_the_advice_suits_the_device(ipad, navigator, voices, advice, false_advice):
    async def evening():
        await ipad.voice.say("One.")
        assert advice in ipad.voice.status.sentence
        assert false_advice not in ipad.voice.status.sentence

    ipad.reload(**navigator)
    ipad.host(evening, voices)


def test_a_fine_voice_comes_first_and_a_joke_last():
    names = ["Albert", "Eddy (English (UK))", "English+whisper", "Samantha", "Daniel", "Ava (Premium)"]
    voices = [OfferedVoice(name, name, "en-GB" if name == "Daniel" else "en-US", True) for name in names]
    assert [voice.name for voice in ranked(voices, "en", ["en-GB", "en-US"])] == [*names[:2:-1], *names[:3]]
