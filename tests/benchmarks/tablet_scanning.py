"""The tablet's card reader in Chromium, beside the laptop's, on the same synthetic frames.

Its time is the page's, from handing the worker a JPEG to having the answer.
"""

from collections import Counter
from contextlib import contextmanager
from statistics import mean, median

import cv2

from games.cards import PACK
from moderator.laptop.scanning.live import LiveReader
from moderator.laptop.scanning.photo import read_photo
from moderator.tablet.publishing import zxing
from moderator.tablet.scanning import looks
from moderator.tablet.scanning.reader import BrowserReader
from tests.benchmarks.figures import Figure
from tests.benchmarks.frames import camera_frame, table_photo
from tests.benchmarks.scanning import HIGH, MEDIUM, Tally, texts_of
from tests.browser.driving import chromium
from tests.printed import printed_cards
from tests.tablet_alone.bare_page import BarePage, bare_site


@contextmanager
def reading_page():
    with bare_site("scanning.js", zxing.reader()) as site, chromium() as browser:
        page = browser.new_page()
        page.goto(site.url)
        yield BarePage(page.evaluate)
        assert browser.strays == []


def race(page, scenes, live=True):
    """Both editions' tallies, and how many scenes each of the tablet's looks was the first to read."""
    tablet, laptop, firsts = Tally(), Tally(), Counter()

    async def work(channel):
        reader = BrowserReader(channel)
        read, peer = (reader.live(), LiveReader().read) if live else (reader.photo, read_photo)
        for jpeg, cards in scenes:
            laptop.add(lambda jpeg: texts_of(peer(jpeg)), jpeg, cards)
            texts = texts_of(await read(jpeg))
            calls = await page.value("calls.splice(0)")
            tablet.count(texts, cards, sum(call["ms"] for call in calls))
            firsts[next((at for at, found in enumerate(calls[0]["answer"]["texts"]) if found), None)] += 1

    page.run(work, seconds=1800)
    return tablet, laptop, firsts


def frames(condition, count, size, in_view=1):
    for seed in range(count):
        cards = [PACK[seed % len(PACK)]][:in_view]
        yield camera_frame([printed_cards()[card] for card in cards], condition, seed, size), cards


def live(page, condition, count, size, least=None):
    tablet, laptop, firsts = race(page, frames(condition, count, size))
    target = (f"{least:.0%}, none wrong", tablet.read >= least and not tablet.wrong) if least else ()
    yield Figure(f"{count:,} {condition} frames at {size[0]}×{size[1]}", str(tablet), *target)
    yield Figure("  the laptop's reader", str(laptop))
    yield Figure("  median time against the laptop's", f"{median(tablet.ms) / median(laptop.ms):.1f}×")
    ways = range(len([*looks.at_frame(size[0], places=2)]))
    yield Figure("  first read by each look in turn", ", ".join(str(firsts[at]) for at in ways))


def empty_room(page):
    tablet, laptop, _ = race(page, frames("party", 100, MEDIUM, in_view=0))
    measured = f"mean {mean(tablet.ms):.0f} ms against the laptop's {mean(laptop.ms):.0f}"
    yield Figure("100 empty frames at 720×480", f"{measured}, {tablet.wrong} wrong", "none", not tablet.wrong)


def photos(page):
    hands = [PACK[seed : seed + 20] for seed in range(3)]
    scenes = ((table_photo([printed_cards()[c] for c in cards], at), cards) for at, cards in enumerate(hands))
    tablet, laptop, _ = race(page, scenes, live=False)
    yield Figure("3 12-megapixel photos of 20 cards", str(tablet))
    yield Figure("  the laptop's reader", str(laptop))


def run():
    cv2.setNumThreads(1)
    with reading_page() as page:
        yield from live(page, "party", 1000, HIGH, 0.98)
        yield from live(page, "party", 300, MEDIUM, 0.98)
        yield from live(page, "glare", 100, HIGH, 0.9)
        yield from live(page, "lowlight", 100, HIGH, 0.9)
        yield from empty_room(page)
        yield from photos(page)
