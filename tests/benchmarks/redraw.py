"""From a finger's lifting off a name to the tile's new colour on the canvas, beside a bare Flet page."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from math import isfinite
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx
from PIL import Image

from games.cards import PACK
from tests.benchmarks import bare_tiles
from tests.benchmarks.bare_site import bare_page
from tests.benchmarks.camera import FRAME
from tests.benchmarks.figures import Figure, ratio, timing
from tests.benchmarks.laptop import laptop, settled_voice
from tests.benchmarks.stopwatch import waits
from tests.browser.driving import chromium, film, until
from tests.browser.party import open_console
from tests.pairing import browser_cookies
from tests.ports import free_ports
from tests.processes import RENDERER, started_with
from tests.seeding import TWENTY, cards, save_party
from tests.tablet_alone.driving import STARTING
from tests.tablet_alone.seeded import seed
from tests.tablet_alone.site import published, served

TAPS, WARMING = 60, 3
WAKING_MS, PRESS_MS, REST_MS = 500, 80, 450
PLAYERS = (*TWENTY, *(f"Guest {number}" for number in range(21, 53)))
# Players, and whether the camera is on.
PARTIES = {"20 players": (20, False), "52 players": (52, False), "20 players and the camera": (20, True)}
BARE, TWO_THREADS = "a bare page", "a bare page on two threads"
BARE_TILE = {"x": 200, "y": 58}
PROBE = Path(__file__).with_suffix(".js").read_text("utf-8")
ONE_THREAD = "Object.defineProperty(window, 'crossOriginIsolated', { value: false })"


def run():
    with TemporaryDirectory() as folder, published() as site:
        grain = [(Image.effect_noise(FRAME, 20), 0.1) for _ in range(10)]
        with chromium(camera=film(Path(folder, "room.y4m"), grain, FRAME)) as browser:
            points = {name: anas_tile(browser, party) for name, party in PARTIES.items()}
            bare = bare_page(Path(folder, "bare"), site, Path(bare_tiles.__file__).read_bytes())
            editions = {
                "laptop": {BARE: partial(bare_on_laptop, True), TWO_THREADS: partial(bare_on_laptop, False)}
                | {name: partial(on_laptop, party) for name, party in PARTIES.items()},
                "tablet": {BARE: partial(bare_on_tablet, bare)}
                | {name: partial(on_tablet, site, party) for name, party in PARTIES.items()},
            }
            taken = {edition: by_turns(browser, pages, points) for edition, pages in editions.items()}
    for edition, seconds in taken.items():
        yield from figures(edition, seconds)
    tablet, with_laptop = (median(taken[edition]["20 players"]) for edition in ("tablet", "laptop"))
    yield ratio("the tablet's edition, against the laptop's", tablet / with_laptop, 1.5)


def figures(edition, seconds):
    for name, each in seconds.items():
        yield timing(f"{edition}: {name}", each)
    few, many, filmed = (median(seconds[name]) for name in PARTIES)
    bare = median(seconds[BARE])
    yield ratio(f"{edition}: 20 players, against the bare page", few / bare, 1.25)
    yield ratio(f"{edition}: 52 players, against the bare page", many / bare, 1.25)
    yield ratio(f"{edition}: the camera on, against off", filmed / few, 1.1)
    if TWO_THREADS in seconds:
        yield Figure(
            f"{edition}: 20 players, against two threads", f"{few / median(seconds[TWO_THREADS]):.2f}×"
        )


def by_turns(browser, pages, points):
    """The pages take turns tap by tap, since the speed of shared cores changes within seconds."""
    with ExitStack() as stack:
        sides = {}
        for name, opened in pages.items():
            before = set(started_with(RENDERER))
            page = stack.enter_context(closing(browser.new_context(has_touch=True))).new_page()
            point = points.get(name, BARE_TILE)
            page.add_init_script(f"({PROBE})({json.dumps(point)})")
            stack.enter_context(opened(page))
            sides[name] = side = Side(page, point, filmed=name in PARTIES and PARTIES[name][1])
            side.warm_up()
            side.processes = set(started_with(RENDERER)) - before
            stack.callback(side.wake)
            side.suspend()
        # The first turns follow a long wait for the other pages to open, so they are not counted.
        turns = [{name: side.turn() for name, side in sides.items()} for _ in range(WARMING + TAPS)]
    seconds = {name: [turn[name] for turn in turns[WARMING:]] for name in pages}
    assert all(None not in each for each in seconds.values()), "A tap went unanswered, or a camera stopped."
    return seconds


class Side:
    """One page. It is suspended between its turns, or its clock or camera would take the others' cores."""

    def __init__(self, page, point, filmed):
        self.processes = set()
        self._page, self._point, self._filmed = page, point, filmed
        self._touch = partial(page.context.new_cdp_session(page).send, "Input.dispatchTouchEvent")

    def warm_up(self):
        until(self._page, lambda: all(self._tap() for _ in range(6)), STARTING)

    def turn(self):
        """The seconds that one tap took, or None if the page is not as it should be."""
        self.wake()
        pictures = self._page.evaluate("pictures")
        self._page.wait_for_timeout(WAKING_MS)
        seconds = self._tap()
        filming = self._page.evaluate("pictures") > pictures
        self.suspend()
        return seconds if filming == self._filmed else None

    def suspend(self):
        for process in self.processes:
            process.suspend()

    def wake(self):
        for process in self.processes:
            process.resume()

    def _tap(self):
        self._touch({"type": "touchStart", "touchPoints": [self._point]})
        self._page.wait_for_timeout(PRESS_MS)
        self._touch({"type": "touchEnd", "touchPoints": []})
        self._page.wait_for_timeout(REST_MS)
        lifts, changes = self._page.evaluate("[lifts, changes]")
        (wait,) = waits(lifts[-1:], changes)
        return wait / 1000 if isfinite(wait) else None


def save(data, party):
    players, camera = PLAYERS[: party[0]], party[1]
    deal = cards(**{name: card.name for name, card in zip(players, PACK, strict=False)})
    save_party(data, players, deal, camera=camera)


def anas_tile(browser, party):
    """A point on it, clear of her name. It is the same in both editions."""
    with laptop() as app:
        save(app.data, party)
        console = open_console(browser, app.start())
        box = console.box("Ana")
        console.page.context.close()
    return {"x": round(box["x"] + box["width"] - 20), "y": round(box["y"] + box["height"] / 2)}


@contextmanager
def on_laptop(party, page):
    with laptop() as app:
        save(app.data, party)
        settled_voice(app.start())
        page.context.add_cookies(browser_cookies(app.cookie, app.url))
        page.goto(f"{app.url}/console/")
        yield


@contextmanager
def on_tablet(site, party, page):
    with TemporaryDirectory() as folder:
        save(Path(folder), party)
        seed(page, site, Path(folder))
    page.goto(site.url)
    page.locator("#opening").wait_for(state="detached", timeout=STARTING * 1000)
    yield


@contextmanager
def bare_on_laptop(one_thread, page):
    """Flet's own server lets Flutter paint on a second thread, which ours cannot risk."""
    port = free_ports()
    address = {"FLET_FORCE_WEB_SERVER": "1", "FLET_SERVER_IP": "127.0.0.1", "FLET_SERVER_PORT": str(port)}
    with subprocess.Popen([sys.executable, bare_tiles.__file__], env=os.environ | address) as server:
        try:
            with httpx.Client(transport=httpx.HTTPTransport(retries=6)) as client:
                client.get(url := f"http://127.0.0.1:{port}/")
            if one_thread:
                page.add_init_script(ONE_THREAD)
            page.goto(url)
            yield
        finally:
            server.kill()


@contextmanager
def bare_on_tablet(folder, page):
    with served(folder) as site:
        page.goto(site.url)
        yield
