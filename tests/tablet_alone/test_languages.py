"""The published site in a Japanese browser, offline after its first load."""

import pytest
from playwright.sync_api import expect

from games.text import tr
from moderator.language import language_called
from tests.browser.driving import until
from tests.labels import MENU, PRINT
from tests.tablet_alone.driving import TabletHost


def ja(english, **slots):
    return language_called("ja").say(tr(english, **slots))


@pytest.mark.long
def test_the_first_load_is_all_that_a_language_needs_and_a_change_reaches_every_page(site, launch):
    context = launch().new_context(locale="ja-JP")
    host = TabletHost(context.new_page())
    page = host.page
    site.replaced["assets/fonts/notosanssc/whole/font"] = None
    page.goto(site.url)
    assert page.locator("#opening-words").get_attribute("data-fetching") == ja(
        "Fetching the app. This is needed only once."
    )
    host.opened(ja(MENU))
    until(page, lambda: "indices/namer.onnx" in site.served)  # It is fetched after the PDFs.
    site.online = False
    assert {name.split("/")[1] for name in site.served if name.startswith("print/")} == {"ja"}
    expect(page.locator("html")).to_have_attribute("lang", "ja")

    host.tap(ja(MENU), ja(PRINT))
    sheet = host.download(ja("Download {name}", name=ja("Rules")))
    assert sheet == site.read("print/ja/rules-a4.pdf")

    window = context.new_page()
    window.goto(f"{site.url}screen.html")
    expect(window.locator("html")).to_have_attribute("lang", "ja")
    expect(window.locator("#full-screen")).to_have_text(ja("Full screen"))

    page.bring_to_front()
    host.tap(ja(MENU), ja("Language"), "English")
    host.sees("follow this choice")
    expect(window.locator("#full-screen")).to_have_text("Full screen")
    expect(page.locator("#use-here")).to_have_text("Use it here")
    until(page, lambda: page.title() == "Grand Emperor console")
    for each in (page, window):
        expect(each.locator("html")).to_have_attribute("lang", "en")
    assert host.errors == []
