"""A version that cannot start gives way to one that can, in Chromium. The failures are mocked."""

import json
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from moderator.tablet.publishing.site import LIST, marked
from tests.browser.driving import until
from tests.tablet_alone.stand_ins import WORKER, opens, runs, says, try_again, version, with_worker

FAILING = with_worker("postMessage({ name: 'python-failed', data: 'RangeError' })")
HURRIED = "((every) => (window.setInterval = (work, ms) => every(work, ms / 20)))(setInterval)"
KEPT = "async (path) => (await fetch(path)).text()"


@pytest.fixture
def page(site, launch):
    site.hollow("app", "fonts")
    return launch().new_page()


def keep(page, site, files):
    """As an update would, with a game under way."""
    opens(page, site, "first", playing=True)
    site.republish(files)
    page.evaluate(
        "keeping.latestList().then((list) => keeping.download(list.app).then(() => keeping.use(list)))"
    )


@pytest.mark.parametrize("fault", ["fails", "stalls", "has a broken script"])
def test_a_version_that_does_not_start_is_replaced_unasked_even_during_a_game(site, page, fault):
    script = "assets/scripts/tablet/keeping.js"
    sound = site.read(script)
    keep(page, site, {"fails": FAILING, "stalls": with_worker(";")}.get(fault, {script: b"not JavaScript"}))
    page.add_init_script(HURRIED)
    site.served.clear()
    page.reload()
    until(page, lambda: site.served[LIST])
    site.republish(version("mended") | {script: sound})
    runs(page, "mended")


def test_a_tablet_that_was_installed_with_no_mending_gains_it_and_a_broken_download_harms_nothing(site, page):
    site.republish(FAILING)
    site.replaced["service-worker.js"] = site.read("service-worker.js").replace(b"${MENDING}", b"")
    page.goto(site.url)
    says(page, "could not start")

    page.evaluate("navigator.serviceWorker.oncontrollerchange = () => (window.renewed = true); null")
    del site.replaced["service-worker.js"]
    site.republish(version("mended"))
    mended, site.replaced[WORKER] = site.replaced[WORKER], None
    # A browser does this unasked after each load. Under a debugger, a load that overlaps it never ends.
    page.evaluate("navigator.serviceWorker.ready.then((each) => void each.update())")
    page.wait_for_function("window.renewed")
    try_again(page)
    until(page, lambda: site.not_found)
    assert "RangeError" in page.evaluate(KEPT, WORKER)

    site.replaced[WORKER] = mended
    try_again(page)
    runs(page, "mended")


def test_after_a_start_that_took_the_tab_down_python_waits_for_the_mended_version(site, page):
    keep(page, site, with_worker(";"))
    with page.expect_worker():
        page.reload()
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")
    site.republish(version("mended") | {"python/app.bin": b"mended"})
    again, started = page.context.new_page(), []
    again.add_init_script("window.setInterval = () => {}")
    again.on("worker", started.append)
    site.slow = {"python/app.bin": 1}
    again.goto(site.url)
    runs(again, "mended")
    assert len(started) == 1


def test_an_update_that_was_waiting_mends_a_start_offline_but_never_ends_a_sound_game(site, page):
    opens(page, site, "first", playing=True)
    site.republish(version("second"))
    page.reload()
    until(page, lambda: page.evaluate("window.offered"))
    site.online = False
    page.reload()
    runs(page, "first")
    page.evaluate("document.getElementById('failed').hidden = false")
    runs(page, "second")


def test_a_page_is_kept_with_its_hosts_additions_but_never_with_another_versions_scripts(site, page):
    def added_to(html):
        return html.replace(b"</body>", b"<!-- The host's own --></body>")

    old = site.read("index.html")
    mark = json.loads(site.read(LIST))["app"]["index.html"]["mark"].encode()
    new = marked(old.replace(mark, b"none").replace(b"<body", b"<body data-new"))
    site.republish(version("second") | {"index.html": new})
    site.replaced["index.html"] = added_to(old)
    page.goto(site.url)
    says(page, "could not be fetched")

    site.replaced["index.html"] = added_to(new)
    try_again(page)
    runs(page, "second")

    # As the last release would have kept it.
    page.evaluate(
        """async (html) => {
          const key = encodeURIComponent((await keeping.list("current")).app["index.html"].sha256);
          const headers = { "Content-Type": "text/html" };
          await (await caches.open(keeping.NAME)).put(`kept/${key}`, new Response(html, { headers }));
        }""",
        old.decode(),
    )
    page.reload()
    runs(page, "second")
    expect(page.locator("body[data-new]")).to_be_attached()


def test_a_console_that_can_never_be_drawn_stops_reopening_and_is_replaced(site, page):
    site.republish(with_worker("postMessage({ name: 'redraw-failed' })"))
    page.goto(site.url)
    says(page, "could not start")
    site.republish(version("mended"))
    try_again(page)
    runs(page, "mended")
