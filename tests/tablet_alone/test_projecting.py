"""The published site's two big screens, offline and under a sub-path."""

import re

import pytest
from playwright.sync_api import expect

from tests.labels import DUEL, MENU, SCREEN_LINKED, is_out
from tests.seeding import cards, save_party
from tests.tablet_alone.seeded import open_seeded

OVERHEAR = """() => {
  window.overheard = [];
  new BroadcastChannel(`big screens of ${new URL(".", location).pathname}`).onmessage = ({ data }) =>
    overheard.push(JSON.stringify(data.news ?? ""));
}"""


@pytest.mark.long
def test_a_second_window_follows_through_reloads_and_the_same_page_covers_a_mirrored_console(
    site, launch, tmp_path
):
    site.hollow("fonts")
    held = cards(Ana="KH", Ben="AC", Cleo="QD", Dev="JS")
    save_party(tmp_path / "data", ("Ana", "Ben", "Cleo", "Dev"), held, muted=True)
    context = launch().new_context()
    host = open_seeded(context, site, tmp_path / "data")
    site.online = False
    host.sees("No big screen is open")

    def announces(page, words):
        expect(page.locator("#captions")).to_contain_text(words)

    host.tap(MENU, "Mirror to a TV")
    with context.expect_page() as opened:
        host.tap("Second window")
    window = opened.value
    failed = []
    window.on("requestfailed", lambda request: failed.append(request.url))
    host.sees(SCREEN_LINKED)
    window.reload()
    window.evaluate(OVERHEAR)
    expect(window.locator("#stage")).to_contain_text("Cleo")
    host.tap("Ana", "Ben", DUEL)
    announces(window, is_out("Ben"))

    host.page.reload()
    host.sees(SCREEN_LINKED, seconds=120)
    host.tap("Ana", "Cleo", DUEL)
    announces(window, is_out("Cleo"))
    expect(window.locator("#cut-off")).to_be_hidden()
    window.screenshot(path=tmp_path / "window.png")
    sent = " ".join(window.evaluate("overheard"))
    assert "Cleo" in sent
    assert not re.search(r"\b(KH|AC|QD|JS)\b|(King|Ace|Queen|Jack) of", sent)
    assert window.evaluate("document.fonts.load('1em Display').then((faces) => faces.length)") == 1
    assert failed == []
    window.close()
    host.sees("No big screen is open")

    host.tap(MENU, "Mirror to a TV", "Start mirroring")
    host.sees(SCREEN_LINKED)
    host.tap("Ana", "Dev", DUEL)
    expect(host.page.locator("#mirror iframe")).to_be_visible()
    announces(host.page.frame_locator("#mirror iframe"), is_out("Dev"))
    host.page.screenshot(path=tmp_path / "mirrored.png")
    host.tap("Touch for the controls")
    expect(host.page.locator("#mirror iframe")).to_be_hidden()
    host.sees("Hand Ana's card back")
