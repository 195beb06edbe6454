"""Photographs all that guests see: `uv run python -m tests.gallery.public FOLDER [PATTERN]`."""

import argparse
import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from games.registry import GAMES
from moderator.language import language_called
from moderator.views.clock import Clock
from moderator.views.exhibits import Slide
from moderator.views.public_state import Bulletin
from tests.browser.driving import INSECURE_HOST, chromium
from tests.browser.link import Link
from tests.browser.projection import Projection
from tests.gallery.languages import add_language, folders
from tests.gallery.tour import CASTS
from tests.moderator.public.exhibits import every_exhibit, finales
from tests.moderator.public.laptop import Laptop
from tests.moderator.public.phones import every_phone
from tests.moderator.public.scenes import (
    CROWD,
    LONG,
    MIXED,
    crests_of,
    every_scene,
    lobby,
    other_games_scenes,
)
from tests.running import App
from tests.seeding import TWENTY
from tests.strangers import ELSEWHERE, HAS_ELSEWHERE

PROJECTORS = ((1280, 720), (1920, 1080))
PHONE, TABLET = (390, 844), (1024, 768)
CLOCK = Clock(192, started=True)


def big_screen(page, laptop, language):
    laptop.public_state.join_url = laptop.url.replace("screen", "join?code=ForThePhoto1")
    projection = Projection(page, laptop)

    def post(bulletin, clock=None):
        title = language_called(language).say(bulletin.title)
        projection.post(replace(bulletin, language=language, title=title), clock)

    yield "screen lobby of none", PROJECTORS, lambda: post(lobby(()))
    for cast, names in (CASTS | {"mixed": MIXED}).items():
        for name, scene in (
            every_scene(names) | other_games_scenes(names[: 2 if cast == "few" else None])
        ).items():
            yield f"screen {name} {cast}", PROJECTORS, partial(post, scene, CLOCK)

    def show(exhibit):
        credit = GAMES[exhibit.game].credit if isinstance(exhibit, Slide) else ""
        post(Bulletin(credit=credit, crests=crests_of((*LONG, *CROWD, *TWENTY))))
        projection.show(exhibit)

    for name, exhibit in every_exhibit().items():
        yield f"exhibit {name}", PROJECTORS, partial(show, exhibit)


def phones(page, laptop, language):
    def visit(bulletin, status, exhibit=None):
        laptop.show(exhibit)
        laptop.seats.given = status
        laptop.post(bulletin, CLOCK)
        page.goto(laptop.url.replace("screen", f"join?language={language}"))

    def unfold(*phone):
        visit(*phone)
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        page.locator("#peek").dispatch_event("pointerdown")

    for cast, names in CASTS.items():
        every = every_phone(names)
        for name, phone in every.items():
            yield f"phone {name} {cast}", [PHONE], partial(visit, *phone)
    yield "phone farewell", [PHONE], partial(visit, *every["admitted"], finales(names)["farewell"])
    for name in ("dealt", "coup keep"):
        yield f"phone {name} unfolded", [PHONE], partial(unfold, *every[name])


def pairing(page, app):
    def mistype():
        page.goto(f"{app.url}/pair")
        page.get_by_role("textbox").fill("WRONG")
        page.get_by_role("button").click()
        page.get_by_role("alert").wait_for()

    plain = app.url.replace("127.0.0.1", INSECURE_HOST)
    yield "pairing typed", [PHONE, TABLET], lambda: page.goto(f"{plain}/pair")
    yield "pairing scanned", [PHONE, TABLET], lambda: page.goto(f"{plain}/pair#ABCD-EFGH")
    yield "pairing refused", [PHONE, TABLET], mistype
    if HAS_ELSEWHERE:
        with Link(app.port, ELSEWHERE) as link:
            yield "door", [PHONE, PROJECTORS[0]], lambda: page.goto(f"{link.url}/screen")


def photograph(page, shots, folder, pattern):
    """A shot is its name, its sizes, and a function that puts it on the page."""
    for name, sizes, put_up in shots:
        for width, height in sizes:
            if re.search(pattern, stem := f"{name} {width}"):
                page.set_viewport_size({"width": width, "height": height})
                put_up()
                page.evaluate("document.fonts.ready")
                page.screenshot(path=folder / f"{stem}.png", full_page=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("pattern", nargs="?", default="", help="only the files whose names match it")
    add_language(parser)
    asked = parser.parse_args()
    with TemporaryDirectory() as data, Laptop() as laptop, chromium() as browser:
        for code, folder in folders(asked.folder, asked.language).items():
            page = browser.new_page(reduced_motion="reduce", locale=code)
            with App(Path(data), command=("--data", data, "--language", code)) as app:
                for shots in (big_screen(page, laptop, code), phones(page, laptop, code), pairing(page, app)):
                    photograph(page, shots, folder, asked.pattern)
            page.close()
