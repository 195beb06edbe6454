"""The published site on a mocked Home Screen of iPadOS 17, with a voice that needs the internet."""

from pathlib import Path

import pytest

from tests.browser.driving import film, until
from tests.labels import BACK, MENU, READY
from tests.printed import showing
from tests.seeding import TWENTY, save_party
from tests.tablet_alone.seeded import open_seeded

AGENT = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/17.6 Safari/605.1.15"
HOME_SCREEN = """
  navigator.standalone = true;
  StorageManager.prototype.persist = StorageManager.prototype.persisted = async () => false;
  device.voices = [["Cloud", "en-GB", false]];
"""


@pytest.mark.long
def test_it_tells_the_truth_sends_no_name_unasked_and_takes_a_portrait_live(site, launch, tmp_path):
    site.hollow("fonts")
    save_party(tmp_path / "data", TWENTY[:4])
    context = launch(camera=film(tmp_path / "room.y4m", [(showing(), 1)])).new_context(user_agent=AGENT)
    context.add_init_script(Path(__file__).with_name("ios_speech.js").read_text() + HOME_SCREEN)
    host = open_seeded(context, site, tmp_path / "data")

    host.sees("The voice is off")
    host.tap(f"Edit {TWENTY[0]}", "Listen", "Take a portrait")
    host.sees("Keep the face in the middle")
    host.tap("Take the portrait")
    host.sees(f"Portrait of {TWENTY[0]}")

    host.tap(MENU, READY)
    for words in ("Screen kept awake: no", "auto-lock", "Games kept for good: no", "Keep some room free"):
        host.sees(words)
    host.tap("Send the names, and use this voice")
    host.sees("Stop using this voice")
    assert host.page.evaluate("device.said") == []
    host.tap(BACK, f"Edit {TWENTY[1]}", "Listen")
    until(host.page, lambda: host.page.evaluate("device.said") == [["Cloud", f"{TWENTY[1]} wins the duel."]])
