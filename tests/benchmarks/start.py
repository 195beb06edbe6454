"""How long each edition takes to open a game of twenty, and how much the tablet fetches the first time."""

import gzip
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx

from tests.benchmarks.bare_site import bare_page
from tests.benchmarks.figures import megabytes, ratio, timing
from tests.benchmarks.laptop import laptop, save_past_games
from tests.browser.driving import Console, chromium
from tests.labels import NAMES, SET_UP, START_CLOCK, add_names
from tests.pairing import cookie_header
from tests.seeding import TWENTY, save_party
from tests.tablet_alone.driving import STARTING, TabletHost
from tests.tablet_alone.site import published, served

STARTS = 5
BARE = b"import flet as ft\nft.run(lambda page: page.add(ft.Button('Menu')))"


def run():
    yield from with_a_laptop()
    yield from on_a_tablet_alone()


def by_turns(*starts):
    """The seconds that each start took each time, but for a first time, which fills the caches."""
    return zip(*[[start() for start in starts] for _ in range(1 + STARTS)][1:], strict=True)


def with_a_laptop():
    with laptop(piper=True) as new, laptop(piper=True) as old:
        for app, past_games in ((new, 1), (old, 1000)):
            save_past_games(app.data, past_games)
            save_party(app.data, TWENTY, [])
        few, many = by_turns(lambda: laptop_start(new), lambda: laptop_start(old))
    yield timing("with a laptop: from the command until the pages answer", few, 3)
    yield ratio("with a laptop: 1,000 past games, against one", median(many) / median(few), 1.5)


def laptop_start(app):
    with httpx.Client(base_url=app.url, trust_env=False) as client:
        began = time.perf_counter()
        with app:
            client.get("/screen").raise_for_status()
            client.get("/console/", headers=cookie_header(app.cookie)).raise_for_status()
            return time.perf_counter() - began


def on_a_tablet_alone():
    with published() as site, chromium(painted=False) as browser, TemporaryDirectory() as folder:
        tablet, other = browser.new_context(), browser.new_context()
        host = TabletHost(tablet.new_page()).open(site.url)
        first = {name: n for name, n in site.served.items() if not name.startswith(("print/", "indices/"))}
        size = sum(len(gzip.compress(site.read(name), 6)) * times for name, times in first.items())
        yield megabytes("on a tablet alone: the first load, gzipped", size, 20)
        host.type(NAMES, "\n".join(TWENTY))
        host.tap(add_names(20), SET_UP, "No TV", START_CLOCK)
        host.sees("20 in")
        host.page.close()
        with served(bare_page(Path(folder, "bare"), site, BARE)) as bare:
            bare.headers = {"Cache-Control": "max-age=3600"}
            site.online = False
            ours, theirs = by_turns(lambda: page_start(tablet, site), lambda: page_start(other, bare))
    yield timing("on a tablet alone: a start from the cache", ours)
    yield ratio("on a tablet alone: that start, against a bare page's", median(ours) / median(theirs), 1.3)


def page_start(device, site):
    with Console(device.new_page()).page as page:
        began = time.perf_counter()
        page.goto(site.url)
        page.wait_for_function(
            "document.body.innerText.includes('Menu')", polling=50, timeout=STARTING * 1000
        )
        return time.perf_counter() - began
