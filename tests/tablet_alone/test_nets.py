"""The nets in the tablet's real worker, with onnxruntime-web, against the laptop's."""

import asyncio
from contextlib import closing

import pytest
from PIL import Image

from moderator.edition.card_reader import Scan
from moderator.indices.corners import Corner
from moderator.indices.naming import indices
from moderator.laptop.scanning.nets import _corners
from moderator.tablet.publishing import readers
from moderator.tablet.scanning.nets import NOT_LOADED, BrowserNets
from moderator.tablet.scanning.reader import tablet_reader
from tests import printed
from tests.browser.driving import Chromium
from tests.engines.webkit import webkit
from tests.moderator.laptop.scanning.scenes import names, saved
from tests.ordinary import DESIGNS, PLAIN, held, showing
from tests.tablet_alone.bare_page import BarePage, bare_site


@pytest.fixture(scope="module")
def host(site_folder):
    with bare_site("scanning.js", readers.of_codes() | readers.of_indices()) as site:
        yield site


@pytest.fixture(scope="module")
def page(host, playwright, chromium_path):
    with closing(Chromium(playwright, chromium_path)) as browser:
        opened = browser.new_page()
        opened.goto(host.url)
        yield BarePage(opened.evaluate)
        assert browser.strays == []


def photo(page, picture, kind="JPEG"):
    return page.run(lambda channel: tablet_reader(channel).photo(saved(picture, kind)))


def found(rows):
    return sorted(indices(map(Corner.of, rows)), key=lambda corner: corner.line.rank_x)


def agrees_with_the_laptop(page):
    frame = saved(held(DESIGNS["jumbo"].face("9S"), PLAIN.face("QD"), turn=200, height=280), quality=90)
    (rows,) = _corners(frame, [720], 8, ())
    expected = found(rows)
    assert [corner.reading for corner in expected] == [("9", "S"), ("9", "S"), ("Q", "D"), ("Q", "D")]

    async def both_ways_at_once(channel):
        nets = BrowserNets(channel)
        return await asyncio.gather(
            nets(frame, [720], 8), nets(frame, [720], 8, [each.line for each in expected])
        )

    for (rows,) in page.run(both_ways_at_once):
        for ours, laptops in zip(found(rows), expected, strict=True):
            assert (ours.reading, ours.line) == (laptops.reading, pytest.approx(laptops.line, abs=2))


def test_chromium_finds_the_corners_that_the_laptop_does(page):
    agrees_with_the_laptop(page)


def test_safaris_engine_does_too(host, has_webkit):
    with webkit() as window:
        window.goto(host.url)
        agrees_with_the_laptop(BarePage(window.evaluate))


def test_a_photo_of_any_shape_is_read(page):
    assert names(photo(page, held(*map(PLAIN.face, ("2C", "JS")), height=500, size=(3000, 2000)))) == [
        "2C",
        "JS",
    ]
    assert photo(page, Image.new("L", (1, 5000)), "PNG") == Scan()


@pytest.mark.parametrize("name", ["runtime.js", "runtime.bin", "namer.onnx"])
def test_without_a_file_it_says_so_reads_codes_and_starts_once_the_file_has_come(page, host, name):
    page.evaluate("handle({name: 'indices-afresh'})")
    host.replaced[readers.INDICES + name] = None
    try:
        assert photo(page, showing("7C")) == Scan(codes_only=NOT_LOADED)
        assert names(photo(page, printed.showing("KH"))) == ["KH"]
    finally:
        host.replaced.clear()
    assert names(photo(page, showing("7C"))) == ["7C"]
