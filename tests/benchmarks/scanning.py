"""Each edition's card reader beside plain zxing-cpp, on simulated frames of the printed deck.

All three get the same JPEG bytes, and take turns on each frame. The tablet's reader is timed in its page,
from handing the worker a JPEG to having the answer, and the other two in CPU time.
"""

from contextlib import contextmanager
from dataclasses import dataclass, field
from io import BytesIO
from statistics import median
from time import process_time

import cv2
import zxingcpp
from PIL import Image

from games.cards import PACK
from moderator.laptop.scanning.live import LiveReader
from moderator.tablet.publishing import readers
from moderator.tablet.scanning.reader import BrowserReader
from tests.benchmarks.figures import Figure
from tests.benchmarks.frames import GLARE, PARTY, camera_frame
from tests.browser.driving import chromium
from tests.printed import printed_cards
from tests.tablet_alone.bare_page import BarePage, bare_site

LAPTOP, TABLET, PLAIN = "the laptop's reader", "the tablet's reader", "plain zxing-cpp"
# Each scene's light, the card in each of its frames, and the share that each of our readers should get right.
SCENES = {
    "party light": (PARTY, PACK * 8, {LAPTOP: 0.99, TABLET: 0.98}),
    "glare": (GLARE, PACK * 2, {LAPTOP: 0.9, TABLET: 0.9}),
    "an empty room": (PARTY, [None] * 50, {LAPTOP: 1, TABLET: 1}),
}


@dataclass
class Tally:
    right: int = 0
    wrong: int = 0
    """The frames in which it read a code that was not there."""
    ms: list = field(default_factory=list)

    def count(self, texts, card, ms):
        codes = {card.code} if card else set()
        self.right += texts == codes
        self.wrong += bool(texts - codes)
        self.ms.append(ms)

    def figure(self, what, least):
        share = self.right / len(self.ms)
        measured = f"{share:.1%} right and {self.wrong} wrong, in {median(self.ms):.1f} ms"
        if least is None:
            return Figure(what, measured)
        return Figure(what, measured, f"{least:.0%}, and none wrong", share >= least and not self.wrong)


@contextmanager
def readers_page():
    with bare_site("scanning.js", readers.of_codes() | readers.of_indices()) as site, chromium() as browser:
        page = browser.new_page()
        page.goto(site.url)
        yield BarePage(page.evaluate)


def run():
    cv2.setNumThreads(1)  # Its other threads would be counted in a reader's CPU time.
    with readers_page() as bare:
        for scene, (condition, cards, targets) in SCENES.items():
            for reader, tally in race(bare, condition, cards).items():
                yield tally.figure(f"{scene}: {reader}", targets.get(reader))


def race(page, condition, cards):
    """A reader sees the frames in turn, as in a camera's loop, but each is a new scene and counts alone."""
    tallies = {reader: Tally() for reader in (LAPTOP, TABLET, PLAIN)}

    async def work(channel):
        on_laptop, on_tablet = LiveReader().read, BrowserReader(channel).live()
        native = [(LAPTOP, lambda jpeg: texts_of(on_laptop(jpeg))), (PLAIN, plain_zxing)]
        for seed, card in enumerate(cards):
            jpeg = camera_frame(printed_cards().get(card), condition, seed)
            native.reverse()  # Whoever goes first finds the caches cold.
            for reader, read in native:
                began = process_time()
                tallies[reader].count(read(jpeg), card, 1000 * (process_time() - began))
            texts = texts_of(await on_tablet(jpeg))
            tallies[TABLET].count(
                texts, card, sum(call["ms"] for call in await page.value("calls.splice(0)"))
            )

    page.run(work, seconds=900)
    return tallies


def texts_of(scan):
    return {card.code for card in scan.cards} | ({"a foreign code"} if scan.foreign else set())


def plain_zxing(jpeg):
    return {code.text for code in zxingcpp.read_barcodes(Image.open(BytesIO(jpeg)), zxingcpp.QRCode)}
