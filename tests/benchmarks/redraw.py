"""From a finger's lifting off a name to the tile's new colour on the canvas, beside a bare Flet page.

The pages take turns tap by tap, and each is suspended while it waits. The bare page is twenty tiles.
"""

import json
import os
import subprocess
import sys
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx

from tests.benchmarks import bare_tiles
from tests.benchmarks.bare_site import bare_page
from tests.benchmarks.figures import ratio, timing
from tests.benchmarks.laptop import laptop, settled_voice
from tests.browser.driving import chromium, until
from tests.browser.party import open_console
from tests.pairing import browser_cookies
from tests.ports import free_ports
from tests.processes import RENDERER, started_with
from tests.seeding import TWENTY, save_party
from tests.tablet_alone.driving import STARTING
from tests.tablet_alone.seeded import seed
from tests.tablet_alone.site import published, served

TAPS, WARMING = 20, 2
WAKING_MS, PRESS_MS, REST_MS = 500, 80, 450
PLAYERS = (*TWENTY, *(f"Guest {number}" for number in range(21, 53)))
PROBE = Path(__file__).with_suffix(".js").read_text("utf-8")


def run():
    with TemporaryDirectory() as folder, published() as site, chromium() as browser, ExitStack() as stack:
        parties = {size: stack.enter_context(laptop()) for size in (20, 52)}
        on_laptop, on_tablet = {}, {}
        for size, app in parties.items():
            save_party(app.data, PLAYERS[:size], [])
            settled_voice(app.start())
            point = anas_tile(browser, app)
            on_laptop[size] = partial(open_on_laptop, app), point
            on_tablet[size] = partial(open_on_tablet, site, app.data), point
        yield from compare("with a laptop", browser, bare_server(stack), on_laptop)
        bare = bare_page(Path(folder, "bare"), site, Path(bare_tiles.__file__).read_bytes())
        yield from compare("on a tablet alone", browser, stack.enter_context(served(bare)).url, on_tablet)


def compare(edition, browser, bare_url, consoles):
    seconds = tap_times(
        browser, {"bare": (lambda page: page.goto(bare_url), bare_tiles.ANAS_TILE), **consoles}
    )
    yield timing(f"{edition}: the bare page", [seconds["bare"]])
    for size in consoles:
        yield ratio(f"{edition}: {size} players, against the bare page", seconds[size] / seconds["bare"], 1.5)


def tap_times(browser, pages):
    """Each page's median. They take turns tap by tap, as the speed of shared cores changes within seconds."""
    with ExitStack() as stack:
        sides = {name: stack.enter_context(closing(Side(browser, *each))) for name, each in pages.items()}
        # The first turns follow a long wait for the other pages to open, so they are not counted.
        turns = [{name: side.turn() for name, side in sides.items()} for _ in range(WARMING + TAPS)][WARMING:]
    return {name: median(turn[name] for turn in turns) for name in pages}


class Side:
    """One page. It is suspended between its turns, or its clock would take the others' cores."""

    def __init__(self, browser, open_in, point):
        before = set(started_with(RENDERER))
        self._page, self._point = browser.new_page(has_touch=True), point
        self._touch = partial(self._page.context.new_cdp_session(self._page).send, "Input.dispatchTouchEvent")
        self._page.add_init_script(f"({PROBE})({json.dumps(point)})")
        open_in(self._page)
        until(self._page, lambda: all(self._tap() for _ in range(4)), STARTING)
        self._processes = set(started_with(RENDERER)) - before
        self._set_running(False)

    def turn(self):
        """The seconds that one tap took."""
        self._set_running(True)
        self._page.wait_for_timeout(WAKING_MS)
        seconds = self._tap() or until(self._page, self._answered_in)
        self._set_running(False)
        return seconds

    def close(self):
        self._set_running(True)
        self._page.context.close()

    def _set_running(self, running):
        for process in self._processes:
            (process.resume if running else process.suspend)()

    def _tap(self):
        self._touch({"type": "touchStart", "touchPoints": [self._point]})
        self._page.wait_for_timeout(PRESS_MS)
        self._touch({"type": "touchEnd", "touchPoints": []})
        self._page.wait_for_timeout(REST_MS)
        return self._answered_in()

    def _answered_in(self):
        return self._page.evaluate("window.answeredIn")


def anas_tile(browser, app):
    """A point on it, clear of her name. It is the same in both editions."""
    console = open_console(browser, app)
    box = console.box("Ana")
    console.page.context.close()
    return {"x": round(box["x"] + box["width"] - 20), "y": round(box["y"] + box["height"] / 2)}


def open_on_laptop(app, page):
    page.context.add_cookies(browser_cookies(app.cookie, app.url))
    page.goto(f"{app.url}/console/")


def open_on_tablet(site, data, page):
    seed(page, site, data)
    page.goto(site.url)
    page.locator("#opening").wait_for(state="detached", timeout=STARTING * 1000)


def bare_server(stack):
    """Returns its address."""
    port = free_ports()
    address = {"FLET_FORCE_WEB_SERVER": "1", "FLET_SERVER_IP": "127.0.0.1", "FLET_SERVER_PORT": str(port)}
    server = stack.enter_context(
        subprocess.Popen([sys.executable, bare_tiles.__file__], env=os.environ | address)
    )
    stack.callback(server.kill)
    with httpx.Client(transport=httpx.HTTPTransport(retries=6)) as client:
        return str(client.get(f"http://127.0.0.1:{port}/").url)
