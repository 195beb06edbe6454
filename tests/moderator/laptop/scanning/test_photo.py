import random
import struct
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
from PIL import Image, ImageOps

from games.cards import PACK
from games.refusal import Refusal
from moderator.edition.card_reader import Scan
from moderator.edition.picture_limits import MAX_BYTES
from moderator.laptop.scanning.photo import read_photo
from tests.moderator.laptop.scanning.scenes import face, in_the_dark, names, saved, scene, under_glare
from tests.printed import printed_cards

HEIC = (Path(__file__).parent / "king-of-hearts.heic").read_bytes()


def test_the_whole_pack_is_read_from_one_crooked_twelve_megapixel_photo():
    photo = scene(*printed_cards().values(), size=(4000, 3000), width=220, turn=115, columns=9)
    assert read_photo(saved(photo.convert("RGB"))) == Scan(PACK)


def test_a_card_that_fills_a_large_photo_is_read():
    assert names(read_photo(saved(face("9D").resize((6000, 8000))))) == ["9D"]


def test_hard_cards_are_found_beside_easy_ones():
    photo = scene(face("2C"), face("3C"), face("4C"), columns=3)
    assert names(read_photo(saved(under_glare(photo, (150, 150))))) == ["2C", "3C", "4C"]
    assert names(read_photo(saved(in_the_dark(photo)))) == ["2C", "3C", "4C"]


def test_a_card_shown_twice_is_named_once():
    assert names(read_photo(saved(scene(face("JS"), face("JS"))))) == ["JS"]


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        ("JPEG", "CMYK"),
        ("PNG", "1"),
        ("PNG", "RGBA"),
        ("WEBP", "RGB"),
        ("GIF", "P"),
        ("BMP", "L"),
        ("TIFF", "RGB"),
    ],
)
def test_the_usual_kinds_of_picture_are_read(kind, mode):
    assert names(read_photo(saved(face("KH").convert(mode), kind))) == ["KH"]


def test_an_iphones_kind_of_picture_is_read():
    assert names(read_photo(HEIC)) == ["KH"]


def test_a_picture_with_a_clear_background_is_read():
    ink = Image.new("RGBA", face("KH").size)
    ink.putalpha(ImageOps.invert(face("KH")))
    assert names(read_photo(saved(ink, "PNG"))) == ["KH"]


def test_a_screenshot_with_its_colours_inverted_is_read():
    screenshot = ImageOps.invert(scene(face("KH"), size=(1170, 2532), width=600).convert("RGB"))
    assert names(read_photo(saved(screenshot, "PNG"))) == ["KH"]


def test_a_scanners_sixteen_bit_picture_is_read():
    scan = face("KH").convert("I").point(lambda level: level * 200 + 5000).convert("I;16")
    assert names(read_photo(saved(scan, "PNG"))) == ["KH"]


@pytest.mark.parametrize("size", [(1, 1), (1, 5000), (5000, 2)])
def test_a_picture_of_any_shape_is_merely_empty(size):
    assert read_photo(saved(Image.new("L", size), "PNG")) == Scan()


@pytest.mark.parametrize("data", [b"", b"Ana, Ben", b"%PDF-1.4", b"%!PS-Adobe-3.0 EPSF-3.0", HEIC[:600]])
def test_what_is_not_a_picture_is_refused(data):
    with pytest.raises(Refusal, match="not a picture"):
        read_photo(data)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF"])
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_damaged_picture_is_refused_or_read_but_never_misread(kind):
    whole, chance = saved(face("KH").reduce(8), kind), random.Random(1)
    for _ in range(8):
        data = bytearray(whole)
        data[chance.randrange(200)] ^= 1 << chance.randrange(3)
        with suppress(Refusal):
            assert names(read_photo(bytes(data))) in ([], ["KH"])
    with pytest.raises(Refusal):
        read_photo(whole[:100])


@pytest.mark.parametrize(
    ("size", "limit"),
    [
        ((9000, 9000), 80),
        ((12_000, 12_000), 80),
        ((60_000, 60_000), 80),
        ((30_001, 1), 80),
        ((8900, 8900), 16),
    ],
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_too_many_pixels_are_refused_from_the_header_alone(size, limit):
    png = saved(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", *size) + png[24:29]
    with pytest.raises(Refusal, match=f"{limit} megapixels"):
        read_photo(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])


def test_too_large_a_file_is_refused():
    with pytest.raises(Refusal, match="50 MB"):
        read_photo(saved(face("KH")).ljust(MAX_BYTES + 1))
