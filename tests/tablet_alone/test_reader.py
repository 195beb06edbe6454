"""The tablet's card reader, with its real worker and zxing-wasm, against the laptop's."""

import struct
import zlib
from contextlib import closing, contextmanager

import pytest
from PIL import Image, ImageOps

from games.cards import PACK
from games.refusal import Refusal
from moderator.edition.card_reader import Scan
from moderator.edition.picture_limits import MAX_BYTES
from moderator.laptop.scanning.live import LiveReader
from moderator.laptop.scanning.photo import read_photo
from moderator.tablet.publishing import readers
from moderator.tablet.scanning.reader import BrowserReader
from tests.browser.driving import Chromium
from tests.engines.webkit import webkit
from tests.moderator.laptop.scanning.scenes import (
    face,
    in_the_dark,
    names,
    other_code,
    saved,
    scene,
    under_glare,
)
from tests.moderator.laptop.scanning.test_photo import HEIC
from tests.printed import printed_cards
from tests.tablet_alone.bare_page import BarePage, bare_site


@pytest.fixture(scope="module")
def host(site_folder):
    with bare_site("scanning.js", readers.of_codes()) as site:
        yield site


@pytest.fixture(scope="module")
def page(host, playwright, chromium_path):
    with closing(Chromium(playwright, chromium_path)) as browser:
        opened = browser.new_page()
        opened.goto(host.url)
        yield BarePage(opened.evaluate)
        assert browser.strays == []
        assert host.served["zxing/zxing_reader.wasm"]


def photo(page, data):
    return page.run(lambda channel: BrowserReader(channel).photo(data))


def live(page, *frames):
    async def watch(channel):
        read = BrowserReader(channel).live()
        return [await read(frame) for frame in frames]

    return page.run(watch)


def outcome(read, *arguments):
    try:
        return read(*arguments)
    except Refusal as refusal:
        return str(refusal)


def claiming(size):
    png = saved(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", *size) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def clear_background():
    ink = Image.new("RGBA", face("KH").size)
    ink.putalpha(ImageOps.invert(face("KH")))
    return saved(ink, "PNG")


def on_its_side():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(scene(face("KH")), exif=exif)


def three():
    return scene(face("2C"), face("3C"), face("4C"), columns=3)


PHOTOS = {
    "glare": lambda: saved(under_glare(three(), (150, 150))),
    "dark": lambda: saved(in_the_dark(three())),
    "inverted": lambda: saved(ImageOps.invert(scene(face("KH"), size=(585, 1266), width=300)), "PNG"),
    "clear background": clear_background,
    "on its side": on_its_side,
    "16 bits": lambda: saved(face("KH").convert("I").point(lambda v: v * 200 + 5000).convert("I;16"), "PNG"),
    "CMYK": lambda: saved(face("KH").reduce(2).convert("CMYK")),
    **{kind: lambda kind=kind: saved(face("KH").reduce(2), kind) for kind in ("WEBP", "GIF", "BMP")},
    "foreign": lambda: saved(scene(other_code("GE1:10H "), size=(480, 360))),
    "foreign and a card": lambda: saved(scene(other_code("menu"), face("3C"), size=(640, 480))),
}
NOT_READ = {
    "one pixel": lambda: saved(Image.new("L", (1, 1)), "PNG"),
    "a thread": lambda: saved(Image.new("L", (1, 5000)), "PNG"),
    "a ribbon": lambda: saved(Image.new("L", (5000, 2)), "PNG"),
    "empty": lambda: b"",
    "text": lambda: b"BMW, Ana, Ben",
    "SVG": lambda: b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    "cut HEIC": lambda: HEIC[:60],
    "cut JPEG": lambda: saved(face("KH"))[:700],
    "a header alone": lambda: claiming((900, 900))[:40],
    "81 megapixels": lambda: claiming((9000, 9000)),
    "too long": lambda: claiming((30_001, 1)),
    "a large PNG": lambda: claiming((8900, 8900)),
    "a large file": lambda: saved(face("KH")).ljust(MAX_BYTES + 1),
}


@pytest.mark.parametrize("name", PHOTOS | NOT_READ)
def test_a_photo_is_read_or_refused_as_on_the_laptop(page, name):
    data = (PHOTOS | NOT_READ)[name]()
    found = outcome(photo, page, data)
    assert found == outcome(read_photo, data)
    assert (isinstance(found, Scan) and found != Scan()) == (name in PHOTOS)


def test_the_whole_pack_is_read_from_a_photo_that_is_larger_than_an_ipads_canvas(page):
    table = scene(*printed_cards().values(), size=(4400, 3300), width=220, turn=115, columns=9)
    assert photo(page, saved(table)) == Scan(PACK)


def test_a_kind_that_this_browser_cannot_open_is_named(page):
    assert "cannot read that HEIC picture" in outcome(photo, page, HEIC)


def test_frames_are_read_as_on_the_laptop(page):
    hard_and_easy = scene(face("QS"), Image.new("L", (9, 9), 90), face("2C"), columns=3)
    pictures = [
        *[under_glare(hard_and_easy, (150, 150))] * 5,
        scene(),
        in_the_dark(scene(face("QS"), width=150)),
        ImageOps.mirror(scene(face("10H"), size=(720, 480), turn=37)),
        under_glare(scene(face("QS"), other_code("menu"), width=150), (150, 150)),
        scene(other_code("GE1:10h")),
        ImageOps.invert(scene(face("KH"))),
        Image.new("L", (2, 3000)),
    ]
    frames = [saved(picture, quality=90) for picture in pictures]
    readings, laptop = live(page, *frames), LiveReader()
    assert [names(reading) for reading in readings[4:9]] == [["2C", "QS"], [], ["QS"], ["10H"], ["QS"]]
    assert readings[4:] == [laptop.read(frame) for frame in frames][4:]


@contextmanager
def lacking(host, name):
    host.replaced[name] = None
    try:
        yield
    finally:
        host.replaced.clear()


@pytest.mark.parametrize("name", ["zxing/zxing_reader.wasm", "assets/scripts/tablet/scanning/worker.js"])
def test_a_reader_that_cannot_start_says_so_and_is_started_again(page, host, name):
    picture = saved(scene(face("7C"), size=(480, 360)))
    page.evaluate("handle({name: 'scan-afresh'})")
    with lacking(host, name):
        assert "card reader has stopped" in outcome(photo, page, picture)
    assert names(photo(page, picture)) == ["7C"]


def test_safaris_engine_reads_frames_and_photos(host, has_webkit):
    with webkit() as window:
        window.goto(host.url)
        page = BarePage(window.evaluate)
        assert names(*live(page, saved(in_the_dark(scene(face("QS"), width=150)), quality=90))) == ["QS"]
        assert names(photo(page, clear_background())) == ["KH"]
        assert "not a picture" in outcome(photo, page, NOT_READ["a header alone"]())
