"""The tablet's edition in Chromium, beside a bare Flet page under Pyodide."""

import gzip
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from moderator.tablet.publishing import bytecode
from tests.benchmarks.bare_site import bare_page, unpacked
from tests.benchmarks.figures import Figure, ratio, timing
from tests.browser.driving import Console, chromium
from tests.labels import NAMES, SET_UP, START_CLOCK, add_names, hail
from tests.processes import RENDERER, started_with
from tests.seeding import TWENTY
from tests.tablet_alone.driving import STARTING, TabletHost
from tests.tablet_alone.site import published, served

STARTS = 3
GAMES = 20
PLAYERS = 8
COMPUTERS_SECONDS = 8
WORKER = "assets/scripts/tablet/worker.js"
BARE = b"import flet as ft\nft.run(lambda page: page.add(ft.Button('Menu')))"


def run():
    with published() as site:
        with chromium(painted=False) as browser:
            host = TabletHost(browser.new_page()).open(site.url)
            yield from sizes(site)
            host.type(NAMES, "\n".join(TWENTY))
            host.tap(add_names(20), SET_UP, "No TV", START_CLOCK)
            host.sees("20 in")
            device = host.page.context
            host.page.close()
            yield from starts(browser, device, site)
        with chromium(painted=False) as browser:
            yield from evening(browser, site)


def sizes(site):
    """Each file that the first visit asked for, as often as it asked, gzipped as a host would."""
    size = sum(len(gzip.compress(site.read(name), 6)) * times for name, times in site.served.items()) / 1e6
    yield Figure("first load, gzipped", f"{size:.1f} MB", "20 MB", size <= 20)


def starts(browser, device, site):
    """Ours comes back to a game of twenty."""
    with TemporaryDirectory() as folder, served(bare_page(Path(folder, "bare"), site, BARE)) as bare:
        bare.headers = {"Cache-Control": "max-age=3600"}
        other = browser.new_context()
        start(other, bare.url)
        site.online = False
        pairs = [(start(device, site.url), start(other, bare.url)) for _ in range(STARTS)]
        site.online = True
    ours, theirs = zip(*pairs, strict=True)
    yield timing("start from the cache", ours)
    yield timing("start of a bare Flet page", theirs)
    yield ratio("a start, against the bare page's", median(ours) / median(theirs), 1.3)


def start(device, url):
    page = device.new_page()
    console, began = Console(page), time.monotonic()
    page.goto(url)
    page.wait_for_function("document.body.innerText.includes('Menu')", polling=50, timeout=STARTING * 1000)
    taken = time.monotonic() - began
    console.page.close()
    return taken


def evening(browser, site):
    app = unpacked(site, "app")
    app["tablet_games.py"] = Path(__file__).with_name("tablet_games.py").read_bytes()
    worker = site.read(WORKER).replace(b"moderator.tablet.main", b"tablet_games")
    site.republish(bytecode.packed("app", app) | {WORKER: worker})
    host = TabletHost(browser.new_page()).open(site.url)
    for number in range(1, GAMES + 1):
        assert host.page.evaluate("(names) => python.call('play', names)", list(TWENTY[:PLAYERS]))
        host.sees(hail())
        if number in (1, GAMES):
            yield Figure(f"the page's memory after game {number}", f"{page_memory() / 1e6:.0f} MB")
    stall, moves = host.page.evaluate("(seconds) => python.call('longest-stall', seconds)", COMPUTERS_SECONDS)
    measured = f"{1000 * stall:.0f} ms, in {moves} moves"
    yield Figure("longest stall while computers play", measured, "200 ms", moves > 0 and stall <= 0.2)
    assert host.errors == []


def page_memory():
    """What is private to the largest of Chromium's renderers, which holds Flutter and Python's worker."""
    return max(each.memory_full_info().uss for each in started_with(RENDERER))
