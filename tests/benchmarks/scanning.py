"""The decoder beside its peers, on synthetic frames of the printed deck.

Every decoder gets the same JPEG bytes, looks for QR codes only, and is timed from bytes to text in CPU time.
They take turns on each frame, so a busy machine slows all alike.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from io import BytesIO
from statistics import mean, median
from time import process_time

import cv2
import numpy as np
import zxingcpp
from PIL import Image

from games.cards import PACK
from moderator.laptop.scanning.live import LiveReader
from moderator.laptop.scanning.photo import read_photo
from tests.benchmarks.figures import Figure, Unavailable
from tests.benchmarks.frames import camera_frame, table_photo
from tests.printed import printed_cards

OURS, PLAIN = "LiveReader.read", "plain zxing-cpp"
HIGH, MEDIUM = (1280, 720), (720, 480)


@dataclass
class Tally:
    missed: int = 0
    wrong: int = 0
    ms: list = field(default_factory=list)

    def add(self, decode, jpeg, cards):
        start = process_time()
        texts = decode(jpeg)
        self.count(texts, cards, 1000 * (process_time() - start))

    def count(self, texts, cards, ms):
        self.ms.append(ms)
        codes = {card.code for card in cards}
        self.missed += not codes <= texts
        self.wrong += bool(texts - codes)

    @property
    def read(self):
        return 1 - self.missed / len(self.ms)

    def __str__(self):
        return (
            f"{self.read:.1%} read, {self.missed} missed, {self.wrong} wrong, median {median(self.ms):.1f} ms"
        )


def texts_of(reading):
    return {card.code for card in reading.cards} | ({"a foreign code"} if reading.foreign else set())


def plain_zxing(jpeg):
    return {code.text for code in zxingcpp.read_barcodes(Image.open(BytesIO(jpeg)), zxingcpp.QRCode)}


def opencv(jpeg):
    picture = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_GRAYSCALE)
    return {cv2.QRCodeDetector().detectAndDecode(picture)[0]} - {""}


def zbar():
    try:
        from pyzbar.pyzbar import ZBarSymbol, decode
    except ImportError as error:
        raise Unavailable(
            f"pyzbar cannot load ({error}). It needs `--group bench` and the zbar library (libzbar0)."
        ) from error
    return lambda jpeg: {
        code.data.decode() for code in decode(Image.open(BytesIO(jpeg)), [ZBarSymbol.QRCODE])
    }


def race(condition, frames, size=HIGH, in_view=1, peers=None):
    """One reader sees the frames in turn, as in a camera loop, but each is a new scene and counts alone."""
    reader, tallies = LiveReader(), defaultdict(Tally)
    decoders = [
        (OURS, lambda jpeg: texts_of(reader.read(jpeg))),
        (PLAIN, plain_zxing),
        *(peers or {}).items(),
    ]
    for seed in range(frames):
        cards = [PACK[(seed + 17 * place) % len(PACK)] for place in range(in_view)]
        jpeg = camera_frame([printed_cards()[card] for card in cards], condition, seed, size)
        first = seed % len(decoders)  # Whoever goes first finds the caches cold.
        for name, decode in decoders[first:] + decoders[:first]:
            tallies[name].add(decode, jpeg, cards)
    return tallies


def party():
    tallies = race("party", 1000, peers={"pyzbar": zbar(), "OpenCV": opencv})
    ours, plain = tallies[OURS], tallies[PLAIN]
    yield Figure(
        f"1,000 party frames, {OURS}", str(ours), "99%, none wrong", ours.read >= 0.99 and not ours.wrong
    )
    for name in (PLAIN, "pyzbar", "OpenCV"):
        yield Figure(f"  {name}", str(tallies[name]))
    misses = f"{ours.missed} against {plain.missed}"
    yield Figure(f"  misses against {PLAIN}", misses, "at most a quarter", 4 * ours.missed <= plain.missed)
    for name, limit in ((PLAIN, 1.2), ("pyzbar", 0.1)):
        ratio = median(ours.ms) / median(tallies[name].ms)
        yield Figure(f"  median time against {name}", f"{ratio:.3f}×", f"at most {limit}×", ratio <= limit)
    yield Figure("  mean time, with the searches for a second card", f"{mean(ours.ms):.1f} ms")


def hard_light():
    for condition in ("glare", "motion", "lowlight"):
        tallies = race(condition, 300)
        ours = tallies[OURS]
        yield Figure(f"300 {condition} frames, {OURS}", str(ours), "90%", ours.read >= 0.9 and not ours.wrong)
        yield Figure(f"  {PLAIN}", str(tallies[PLAIN]))


def empty_room():
    for size in (HIGH, MEDIUM):
        tallies = race("party", 200, size, in_view=0)
        ours, plain = (mean(tallies[name].ms) for name in (OURS, PLAIN))
        wrong = tallies[OURS].wrong
        measured = f"mean {ours:.1f} ms against {plain:.1f}: {ours / plain:.1f}×, {wrong} wrong"
        what = f"200 empty frames at {size[0]}×{size[1]}, {OURS}"
        yield Figure(what, measured, f"at most 5× {PLAIN}", ours <= 5 * plain and not wrong)


def other_views():
    for what, size, in_view in (("at 720×480", MEDIUM, 1), ("of two cards", HIGH, 2)):
        tallies = race("party", 300, size, in_view)
        yield Figure(f"300 party frames {what}, {OURS}", str(tallies[OURS]))
        yield Figure(f"  {PLAIN}", str(tallies[PLAIN]))


def photos():
    ours, plain = Tally(), Tally()
    for seed in range(20):
        cards = PACK[seed : seed + 20]
        jpeg = table_photo([printed_cards()[card] for card in cards], seed)
        ours.add(lambda jpeg: texts_of(read_photo(jpeg)), jpeg, cards)
        plain.add(plain_zxing, jpeg, cards)
    yield Figure("20 12-megapixel photos of 20 cards, read_photo", str(ours))
    yield Figure(f"  {PLAIN}", str(plain))


def run():
    cv2.setNumThreads(1)
    for part in (party, hard_light, empty_room, other_views, photos):
        yield from part()
