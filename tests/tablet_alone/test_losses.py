"""The published site in real Chromium, through everything that could lose a game."""

import re
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from games.steps import finished
from moderator.archive import backups
from tests.browser.driving import FLAGS, FRUGAL
from tests.browser.party import Host
from tests.browser.steps import duel
from tests.labels import DUEL, MENU, MORE, in_and_out
from tests.moderator.archive.test_backups import FROZEN
from tests.seeding import cards, save_party
from tests.tablet_alone.driving import SAFARI_TAB, STARTING
from tests.tablet_alone.kills import browser_processes, kill
from tests.tablet_alone.seeded import open_seeded, seed
from tests.tablet_alone.stand_ins import WORKER, says

DEAL = cards(Ana="KH", Ben="2C", Cleo="QD", Dev="4S", Eve="JH", Fay="6C", Gus="7C", Hal="8C")
PLAYERS = [each["player"] for each in DEAL]
# In a sleep the date moves on, while the clock that timers go by stands still.
SLEEP = "() => { const now = Date.now; Date.now = () => now() + 1200_000 }"
FILL = """() => {
  const put = IDBObjectStore.prototype.put;
  window.makeRoom = () => void (IDBObjectStore.prototype.put = put);
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("No room.", "QuotaExceededError");
  };
}"""
# As Safari answers until the page is loaded again.
LOSE_STORE = """() => {
  indexedDB.open = () => {
    const request = { error: new DOMException("The connection is lost.", "UnknownError") };
    setTimeout(() => request.onerror());
    return request;
  };
}"""
CRASH = "() => void setTimeout(() => pyodide.runPython('import os; os.abort()'))"


pytestmark = pytest.mark.long


@pytest.fixture
def data(site, tmp_path):
    site.hollow("fonts")
    save_party(tmp_path / "data", PLAYERS, DEAL)
    return tmp_path / "data"


def backs_up(host):
    host.tap(MENU, MORE, "Back up and restore")
    backup = finished(backups.read(host.download("Back up")))
    assert ([guest.name for guest in backup.guests], len(backup.games)) == (PLAYERS, 1)


def opened(context, site, script=""):
    host = Host(context.new_page())
    host.page.add_init_script(script)
    host.page.goto(site.url)
    return host


def test_it_survives_a_kill_a_sleep_a_full_store_a_second_tab_and_the_demo(
    site, playwright, chromium_path, data, tmp_path
):
    def browser():
        return playwright.chromium.launch_persistent_context(
            tmp_path / "profile",
            executable_path=chromium_path,
            args=[*FLAGS, *FRUGAL, "--disable-gl-drawing-for-tests"],
            viewport={"width": 1024, "height": 768},
            locale="en-GB",
            reduced_motion="reduce",
        )

    with browser() as context:
        host = open_seeded(context, site, data)
        duel(host, "Ana", "Ben")
        host.sees(in_and_out(7, 1))
        kill(browser_processes(tmp_path / "profile"))
        with suppress(Error):
            context.close()

    with browser() as context:
        first = opened(context, site, f"({FILL})()")
        first.sees(in_and_out(7, 1), STARTING)
        first.page.workers[0].evaluate(SLEEP)
        first.sees(re.compile(r"\b2\d:\d\d\b"))

        duel(first, "Cleo", "Dev")
        first.sees("This device has no room left")
        first.sees(in_and_out(7, 1))
        first.page.evaluate("makeRoom()")
        first.tap(DUEL)
        first.sees(in_and_out(6, 2))

        second = opened(context, site)
        expect(second.page.locator("#other-tab")).to_be_visible(timeout=STARTING * 1000)
        assert second.page.workers == []
        second.tap("Use it here")
        second.sees(in_and_out(6, 2), STARTING)
        expect(first.page.locator("#other-tab")).to_be_visible()
        first.page.close()

        backs_up(second)
        second.tap("Put it away")
        second.sees("Put this game away?")
        second.tap("Put it away")
        second.chooser("Restore").set_files(FROZEN)
        second.sees(re.compile(r"Restored \d+ guests and 6 games"))

        second.tap(MENU, "Watch the demo")
        second.sees(in_and_out(10, 0), STARTING)
        second.tap(MENU, "Leave the demo")
        second.sees("Reopen the last game", STARTING)
        second.lacks("Augusta")


def test_a_crash_of_python_restarts_the_game_and_a_third_in_a_row_is_reported(site, launch, data):
    source = site.read(WORKER)
    site.republish({WORKER: source.replace(b"return pyodide;", b"return (self.pyodide = pyodide);")})
    host = open_seeded(launch().new_context(), site, data)
    for out, pair in enumerate((("Ana", "Ben"), ("Cleo", "Dev")), 1):
        duel(host, *pair)
        host.sees(in_and_out(8 - out, out))
        with host.page.expect_event("load"):
            host.page.workers[0].evaluate(CRASH)
        host.sees(in_and_out(8 - out, out), STARTING)
    host.page.workers[0].evaluate(CRASH)
    expect(host.page.locator("#failed")).to_be_visible()


def test_a_safari_tab_reaches_its_games_and_reopens_them_whenever_it_loses_its_store(site, launch, data):
    host = Host(launch().new_page())
    host.page.add_init_script(SAFARI_TAB)
    seed(host.page, site, data)
    host.page.goto(site.url)
    says(host.page, "Add to Home Screen")
    expect(host.page.locator("#carry-over")).to_be_visible()
    host.tap("Use this tab for today")
    host.sees(in_and_out(8, 0), STARTING)
    duel(host, "Ana", "Ben")
    host.sees(in_and_out(7, 1))

    host.page.evaluate(LOSE_STORE)
    with host.page.expect_event("load"):
        host.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    host.sees(in_and_out(7, 1), STARTING)
    host.lacks("check your last tap")

    host.page.evaluate(LOSE_STORE)
    with host.page.expect_event("load"):
        duel(host, "Cleo", "Dev")
    host.sees(in_and_out(7, 1), STARTING)
    host.sees("check your last tap")
    duel(host, "Cleo", "Dev")
    host.sees(in_and_out(6, 2))
    host.lacks("check your last tap")

    # After so many reopenings it stays, so that the host can still make a backup.
    host.page.evaluate(LOSE_STORE)
    host.page.evaluate("Date.now = ((then) => () => then)(performance.timeOrigin - 120_000)")
    duel(host, "Eve", "Fay")
    host.sees("The browser would not save that")
    backs_up(host)
