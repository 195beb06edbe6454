"""The page's installing and updating, in Chromium. Python and Flutter are left out, as they take seconds."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import INSECURE_HOST, until
from tests.tablet_alone.driving import SAFARI_TAB
from tests.tablet_alone.stand_ins import WORKER, opens, runs, says, try_again, version


@pytest.fixture(autouse=True)
def small_site(site):
    site.hollow("app", "fonts")


def test_a_broken_download_resumes_an_update_comes_at_the_next_opening_and_lost_files_return(site, launch):
    site.republish(version("first"))
    page = launch().new_page()
    reader = site.read("zxing/zxing_reader.wasm")
    site.replaced["zxing/zxing_reader.wasm"] = b"<html>Sign in to the Wi-Fi</html>"
    page.goto(site.url)
    says(page, "could not be fetched")
    assert page.locator("progress").evaluate("bar => bar.value") > 0.1
    site.replaced["zxing/zxing_reader.wasm"] = reader
    try_again(page)
    runs(page, "first")
    assert (site.served["canvaskit/skwasm.wasm"], site.served["canvaskit/canvaskit.wasm"]) == (1, 0)

    site.republish(version("second"))
    page.reload()
    until(page, lambda: page.evaluate("window.offered"))
    site.online = False
    beside = page.context.new_page()
    beside.goto(site.url)
    until(beside, lambda: beside.locator("#other-tab").is_visible())
    assert "first" in beside.evaluate(f"async () => (await fetch('{WORKER}')).text()")
    beside.close()
    page.close()
    page = page.context.new_page()
    page.goto(site.url)
    runs(page, "second")

    site.online = True
    site.served.clear()
    page.evaluate("""async () => {
      const { sha256 } = (await keeping.list("current")).app["python/app.bin"];
      await (await caches.open(keeping.NAME)).delete(`kept/${encodeURIComponent(sha256)}`);
    }""")
    page.reload()
    runs(page, "second")
    assert (site.served["python/app.bin"], site.served["main.dart.wasm"]) == (1, 0)

    page.add_init_script("delete window.ImageDecoder")
    page.reload()
    until(page, lambda: site.served["canvaskit/canvaskit.wasm"] == 1)
    runs(page, "second")


def test_a_browser_that_cannot_run_the_app_is_told_why(site, launch):
    browser = launch()
    full = "Cache.prototype.put = async () => { throw new DOMException('', 'QuotaExceededError') }"
    for lack, url, words in (
        ("delete window.WebAssembly", site.url, "too old"),
        ("delete window.DecompressionStream", site.url, "too old"),
        ("delete Navigator.prototype.serviceWorker", site.url, "ordinary window"),
        (full, site.url, "no room"),
        ("", site.url.replace("127.0.0.1", INSECURE_HOST), "https://"),
    ):
        page = browser.new_page()
        page.add_init_script(lack)
        page.goto(url)
        says(page, words)
        page.context.close()


def test_a_withdrawn_update_is_no_longer_offered_and_a_second_tab_takes_over_only_when_asked(site, launch):
    hosting = launch().new_page()
    opens(hosting, site, "first")
    for name, offered in (("second", True), ("first", False)):
        site.republish(version(name))
        hosting.evaluate("dispatchEvent(new Event('online'))")
        until(hosting, lambda offered=offered: hosting.evaluate("window.offered") is offered)
    hosting.reload()
    runs(hosting, "first")

    waiting = hosting.context.new_page()
    waiting.goto(site.url)
    says(waiting, "another tab")
    hosting.reload()
    runs(hosting, "first")
    waiting.get_by_role("button", name="Use it here").click()
    runs(waiting, "first")
    says(hosting, "another tab")


def test_coming_online_while_the_reader_is_still_being_fetched_finds_an_update(site, launch):
    site.slow["indices/namer.onnx"] = 2
    page = launch().new_page()
    opens(page, site, "first")
    site.republish(version("second"))
    page.evaluate("dispatchEvent(new Event('online'))")
    until(page, lambda: page.evaluate("window.offered"), 20)
    assert site.served["indices/namer.onnx"] == 1


def test_a_safari_tab_leads_to_the_home_screen_before_it_fetches_or_starts_anything(site, launch):
    site.republish(version("first"))
    browser = launch()
    tab, icon = browser.new_page(), browser.new_page()
    tab.add_init_script(SAFARI_TAB)
    tab.goto(site.url)
    says(tab, "Add to Home Screen")
    icon.add_init_script("navigator.standalone = true")
    icon.goto(site.url)
    runs(icon, "first")
    assert (site.served["python/app.bin"], tab.workers) == (1, [])
    expect(tab.locator("#carry-over")).to_be_hidden()

    tab.get_by_role("button", name="Use this tab for today").click()
    runs(tab, "first")
    tab.add_init_script("((now) => (Date.now = () => now() + 12 * 3600_000))(Date.now)")
    tab.reload()
    says(tab, "Add to Home Screen")
