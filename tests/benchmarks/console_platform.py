"""The camera and the way back after a cut, in Chromium, with a small Flet app on the console's real host."""

import os
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median

import flet as ft
from PIL import Image
from playwright.sync_api import sync_playwright

from games.cards import PACK
from moderator.console.camera import Viewfinder
from tests.benchmarks.figures import Figure, Unavailable
from tests.browser.conftest import NAMES
from tests.browser.driving import Chromium, Console, film, until
from tests.browser.stage import Link, Stage
from tests.printed import printed_cards

CARDS = 20
CUTS = 3
# The room is black and a card is pale, so the frame's mean brightness says when one arrives.
TIME_ARRIVALS = """() => {
  window.arrivals = [];
  const video = document.querySelector("video");
  const canvas = new OffscreenCanvas(8, 8).getContext("2d", { willReadFrequently: true });
  let lit = true;
  const look = () => {
    canvas.drawImage(video, 0, 0, 8, 8);
    const now = canvas.getImageData(0, 0, 8, 8).data.some((level, at) => at % 4 === 0 && level > 60);
    if (now && !lit) arrivals.push(Date.now() / 1000);
    lit = now;
    video.requestVideoFrameCallback(look);
  };
  look();
}"""


def run():
    path = next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *NAMES))), None)
    if not path:
        raise Unavailable("Chromium is missing.")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = Chromium(playwright, path, camera=deal(Path(folder, "deal.y4m")))
        try:
            yield card_to_callback(browser)
            yield from ways_back(browser)
        finally:
            browser.close()


def deal(path):
    room = Image.new("L", (720, 480))
    scenes = []
    for card in PACK[::13]:
        shown = room.copy()
        shown.paste(printed_cards()[card].resize((252, 352)), (234, 64))
        scenes += [(room, 0.7), (shown, 1.3)]
    return film(path, scenes, size=room.size)


def card_to_callback(browser):
    reported = []

    async def note(_):
        reported.append(time.time())

    async def main(page):
        page.render(Viewfinder, note, "front", note, None)

    stage = Stage(main).start()
    page = browser.new_page()
    try:
        Console(page).open(stage.url).sees("card is in view")
        page.evaluate(TIME_ARRIVALS)
        page.wait_for_timeout((CARDS + 2) * 2000)
        arrivals = page.evaluate("arrivals")[:CARDS]
    finally:
        page.close()
        stage.stop()
    # A card that was missed counts until the next one is read.
    waits = [
        min((at for at in reported if at > arrival), default=float("inf")) - arrival for arrival in arrivals
    ]
    measured = f"median {median(waits):.2f} s, worst {max(waits):.2f} s of {len(waits)}"
    return Figure("card in view → reported", measured, "median 0.5 s", median(waits) <= 0.5)


def ways_back(browser):
    sessions = []

    async def main(page):
        sessions.append(page)
        page.add(ft.Text(f"Session {len(sessions)}."))

    def back_after(cut, mend):
        wanted = f"Session {len(sessions) + 1}."
        cut()
        console.sees("Cut off")
        console.page.wait_for_timeout(3000)
        mend()
        mended = time.monotonic()
        until(console.page, lambda: console.page.get_by_text(wanted).count())
        return time.monotonic() - mended

    stage = Stage(main).start()
    try:
        with Link(stage.port) as link:
            console = Console(browser.new_page())
            for what, url, cut, mend in (
                ("a restart", stage.url, stage.stop, stage.start),
                ("a silent link", link.url, link.silence, link.mend),
            ):
                console.open(url).sees("Session")
                worst = max(back_after(cut, mend) for _ in range(CUTS))
                yield Figure(
                    f"console back after {what}", f"worst {worst:.1f} s of {CUTS}", "5 s", worst <= 5
                )
    finally:
        stage.stop()
