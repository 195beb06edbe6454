"""The published site, offline, with a filmed camera and eSpeak's real voices behind Chromium."""

import re

import pytest

from moderator.voice.chime import chime
from tests import ordinary
from tests.browser.driving import film, until
from tests.browser.steps import duel
from tests.labels import (
    BACK,
    CAMERA_OFF,
    DUEL,
    MENU,
    NAMES,
    START_CLOCK,
    TAKE_PHOTO,
    USE_CAMERA,
    card_is_in,
    in_and_out,
)
from tests.printed import showing
from tests.programs import or_skip
from tests.seeding import cards, save_party
from tests.tablet_alone.dispatcher import dispatcher, require_dispatcher
from tests.tablet_alone.seeded import open_seeded

# Notes each sentence that the browser reports having started.
LISTEN = """{
  window.spoken = [];
  const speak = speechSynthesis.speak.bind(speechSynthesis);
  speechSynthesis.speak = (utterance) => {
    utterance.addEventListener("start", () => utterance.text.trim() && spoken.push(utterance.text));
    speak(utterance);
  };
}"""
LOSE_VOICES = (
    "speechSynthesis.getVoices = () => []; speechSynthesis.dispatchEvent(new Event('voiceschanged'))"
)


@pytest.fixture
def voices():
    or_skip(require_dispatcher)
    with dispatcher() as started:
        yield started


@pytest.mark.long
def test_offline_it_scans_chimes_and_speaks_and_says_when_it_has_no_voice(site, voices, launch, tmp_path):
    site.hollow("fonts")
    data = tmp_path / "data"
    known = cards(Ben="2C", Cleo="3D", Dev="4S")
    save_party(data, ("Ben", "Cleo", "Dev", "Siobhán", "Fay", "Eve"), known, elapsed=None)
    camera = film(tmp_path / "camera.y4m", [(showing("KH"), 1)])
    context = launch(camera=camera, speech=voices.address).new_context()
    context.add_init_script(LISTEN)
    host = open_seeded(context, site, data)
    site.online = False

    def spoken():
        return host.page.evaluate("spoken")

    host.tap(USE_CAMERA)
    host.sees(card_is_in("Siobhán"))
    assert host.sound.heard(1)[0].seconds == pytest.approx(chime().seconds, abs=0.02)
    host.tap(TAKE_PHOTO)
    host.sees("That card is already entered for Siobhán.")
    host.tap("9 of Spades")
    host.sees(card_is_in("Fay"))
    # Siobhán's card is still in view, and after the deal it would pick her for a duel.
    host.tap(CAMERA_OFF)
    host.sees(USE_CAMERA)
    host.tap("5 of Hearts")
    host.sees(in_and_out(6, 0))

    host.tap(MENU, NAMES, "Siobhán")
    host.type("Say it as", "Shivawn")
    host.tap("Listen")
    until(host.page, lambda: "Shivawn wins the duel." in spoken())
    until(host.page, lambda: voices.peak() > 0.1)
    host.tap("Save")
    host.sees("Tap a name to change it")
    host.tap(BACK)
    host.sees(in_and_out(6, 0))
    host.tap(START_CLOCK)
    duel(host, "Siobhán", "Ben")

    def since_the_deal():
        return spoken()[spoken().index("Shivawn wins the duel.") :]

    until(host.page, lambda: len(since_the_deal()) >= 5)
    trial, *opening, drawn, result = since_the_deal()
    assert (trial, "Shivawn" in result) == ("Shivawn wins the duel.", True)
    assert opening == ["The court is now in session.", "The throne opens in 5 minutes."]
    host.sees(f"{drawn} {result}".replace("Shivawn", "Siobhán"))
    assert max(clip.seconds for clip in host.sound.heard(4)) > chime().seconds + 0.1  # The duel's sting.

    host.page.evaluate(LOSE_VOICES)
    host.sees("No voice: read aloud")
    duel(host, "Siobhán", "Cleo")
    host.sees(re.compile("“.*Cleo"))
    assert spoken()[-1] == result


@pytest.mark.long
def test_after_a_first_visit_it_reads_an_ordinary_pack_offline(site, launch, tmp_path):
    save_party(
        data := tmp_path / "data", ("Ana", "Ben", "Cleo", "Dev"), cards(Ben="2C", Cleo="3D"), elapsed=None
    )
    scenes = [(ordinary.showing(name), 4) for name in ("KH", "9S")]
    host = open_seeded(launch(camera=film(tmp_path / "camera.y4m", scenes)).new_context(), site, data)
    host.sees("Ready for offline use")
    site.online = False
    host.tap(USE_CAMERA)
    host.sees(in_and_out(4, 0))
    host.tap(CAMERA_OFF, "Ana", "Dev", DUEL)
    host.sees(re.compile("Hand (Ana|Dev)'s card back"))
