"""The laptop's reader with the real nets, on drawn packs."""

import asyncio
import sys

import pytest
from PIL import Image

from games.cards import PACK
from moderator.common.paths import NETS
from moderator.edition.card_reader import Scan
from moderator.indices.naming import Pack
from moderator.indices.reader import AnyPackReader
from moderator.indices.watch import Watch
from moderator.laptop.scanning import nets
from moderator.laptop.scanning.reader import Codes, laptop_reader
from tests import printed
from tests.moderator.laptop.scanning.scenes import names, saved
from tests.ordinary import DESIGNS, DUTCH, PLAIN, back, held, joker, showing, thumbed

pytestmark = pytest.mark.anyio


async def watched(*pictures, pack=None):
    """The cards after each frame."""
    watch, seen = Watch(nets.run_nets, pack or Pack()), []
    for picture in pictures:
        await watch.look(saved(picture, quality=85))
        seen.append(sorted(card.name for card in watch.cards))
    return seen


async def photo(picture, kind="JPEG"):
    return await laptop_reader().photo(saved(picture, kind))


@pytest.mark.parametrize("design", DESIGNS)
async def test_a_pack_is_read_at_any_angle_mirrored_and_by_lamplight_and_no_card_wrongly(design):
    pack, missed = Pack(), []
    for number, card in enumerate(reversed(PACK)):
        frame = held(
            DESIGNS[design].face(card.name), turn=47 * number, mirrored=number % 2, dim=number % 3 == 0
        )
        _, read = await watched(frame, frame, pack=pack)
        assert read in ([], [card.name])
        missed += [] if read else [card.name]
    assert len(missed) <= 2


async def test_a_card_counts_once_two_frames_in_a_row_agree_and_until_it_leaves():
    king, nine, room = showing("KH"), showing("9S"), held()
    assert await watched(king, nine, king, room, king) == [[]] * 5
    assert await watched(king, king, room, nine, nine) == [[], ["KH"], [], [], ["9S"]]


async def test_a_second_card_is_found_while_the_first_is_followed():
    one, two = held(PLAIN.face("KH"), back()), showing("KH", "4C")
    seen = await watched(one, one, *[two] * 4)
    assert (seen[1], seen[-1]) == (["KH"], ["4C", "KH"])
    assert all("KH" in cards for cards in seen[1:])


NO_CARDS = {
    "a back": back,
    "a joker": joker,
    "a tarot's knight": lambda: PLAIN.printed("C", "♠", worth=12),
    "a star for a suit": lambda: PLAIN.printed("7", "★"),
    "a disc for a suit": lambda: PLAIN.printed("9", "●"),
    "a Dutch queen": lambda: DUTCH.face("QH"),
    **{
        f"{name} under thumbs": lambda name=name: thumbed(PLAIN.face(name))
        for name in ("10H", "8S", "QC", "KD")
    },
}


@pytest.mark.parametrize("name", NO_CARDS)
async def test_what_is_no_card_or_may_be_another_is_not_named(name):
    for turn in (0, 100, 215):
        frame = held(NO_CARDS[name](), turn=turn)
        assert await watched(frame, frame) == [[], []]
    assert await photo(frame) == Scan()


async def test_a_photo_gives_a_card_that_fills_it_or_a_row_of_small_ones():
    assert names(await photo(held(PLAIN.face("QD"), height=2600, size=(2250, 3000)))) == ["QD"]
    row = ["2C", "9C", "10D", "6H", "JS", "AS"]
    assert names(await photo(held(*map(PLAIN.face, row), height=420, size=(4000, 3000)))) == row


async def test_a_french_jack_is_read_in_a_photo_beside_its_king_and_not_alone():
    jack, king = map(DESIGNS["French"].face, ("JH", "KS"))
    assert (names(await photo(held(jack))), names(await photo(held(jack, king)))) == ([], ["JH", "KS"])


@pytest.mark.parametrize("size", [(1, 1), (1, 5000), (5000, 2)])
async def test_a_picture_of_any_shape_is_looked_at(size):
    assert await photo(Image.new("L", size), "PNG") == Scan()


async def test_a_printed_code_is_read_at_once_while_the_nets_are_still_busy():
    looks = []

    async def endless(*job):
        looks.append(job)
        await asyncio.Future()

    reader = AnyPackReader(Codes(), endless)
    read, coded = reader.live(), saved(printed.showing("KH"))
    seen = [names(await read(frame)) for frame in (saved(held()), saved(held()), coded)]
    assert (seen, names(await reader.photo(coded)), len(looks)) == ([[], [], ["KH"]], ["KH"], 1)


async def test_a_laptop_without_onnxruntime_says_so_and_reads_codes(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    nets._net.cache_clear()
    assert await photo(showing("KH")) == Scan(codes_only=nets.NO_RUNTIME)
    read = laptop_reader().live()
    async with asyncio.timeout(60):
        while (await read(saved(showing("KH")))).codes_only != nets.NO_RUNTIME:
            pass
    assert names(await read(saved(printed.showing("2C")))) == ["2C"]


def test_the_nets_are_at_most_3_mb():
    assert 0 < sum(net.stat().st_size for net in NETS.iterdir()) <= 3_000_000
