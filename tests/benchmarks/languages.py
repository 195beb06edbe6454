"""What a language costs each edition's start, and a phone's first page."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx

from games.text import tr
from moderator.language import known, language_called
from tests.benchmarks.figures import Figure, ratio
from tests.browser.driving import Console, chromium
from tests.labels import MENU
from tests.pairing import cookie_header
from tests.running import App
from tests.seeding import TWENTY, save_party
from tests.tablet_alone.driving import STARTING
from tests.tablet_alone.site import published

ROUNDS = 9


def start(app):
    began = time.perf_counter()
    with app, httpx.Client(base_url=app.url, trust_env=False) as client:
        client.get("/screen").raise_for_status()
        client.get("/console/", headers=cookie_header(app.cookie)).raise_for_status()
        return time.perf_counter() - began


def run():
    yield from on_the_laptop()
    yield from on_the_tablet()


def on_the_laptop():
    with TemporaryDirectory() as folder:
        apps = {code: App(Path(folder, code)) for code in ("en", "de")}
        for code, app in apps.items():
            save_party(app.data, TWENTY, [], language=code)
            start(app)  # The first compiles the catalogue, and pairs.
        english, german = zip(*([start(app) for app in apps.values()] for _ in range(ROUNDS)), strict=True)
        yield ratio(
            f"a start in German, against English (median of {ROUNDS})", median(german) / median(english), 1.1
        )
        with apps["en"] as app, httpx.Client(base_url=app.url, trust_env=False) as phone:
            sizes = {code: len(phone.get("/join", params={"language": code}).content) for code in known()}
        yield Figure("a phone's largest page, against English", f"{max(sizes.values()) / sizes['en']:.2f}×")


def tablet_start(device, url, code):
    page, menu = Console(device.new_page()).page, str(language_called(code).say(tr(MENU)))
    began = time.perf_counter()
    page.goto(url)
    shown = "menu => document.body.innerText.includes(menu)"
    page.wait_for_function(shown, arg=menu, polling=50, timeout=STARTING * 1000)
    taken = time.perf_counter() - began
    page.close()
    return taken


def on_the_tablet():
    """From the cache, by turns. Japanese loads a typeface as well as a catalogue."""
    with published() as site, chromium(painted=False) as browser:
        devices = {code: browser.new_context(locale=code) for code in ("en", "ja")}

        def starts():
            return [tablet_start(device, site.url, code) for code, device in devices.items()]

        starts()  # The first fills the cache.
        site.online = False
        english, japanese = zip(*(starts() for _ in range(ROUNDS)), strict=True)
    what = f"a tablet's start in Japanese, against English (median of {ROUNDS})"
    yield ratio(what, median(japanese) / median(english), 1.1)
