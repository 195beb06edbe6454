import pytest
from PIL import Image, ImageOps

from games.refusal import Refusal
from moderator.edition.card_reader import Scan
from moderator.laptop.scanning.codes import texts_in
from moderator.laptop.scanning.live import LiveReader
from tests.moderator.laptop.scanning.scenes import (
    face,
    in_the_dark,
    names,
    other_code,
    saved,
    scene,
    under_glare,
)


@pytest.mark.parametrize("size", [(1280, 720), (720, 480), (720, 1280), (1920, 1080)])
@pytest.mark.parametrize("turn", [0, 37, 90, 180])
def test_a_card_is_read_any_way_up_and_in_a_mirror(size, turn):
    frame = scene(face("10H"), size=size, turn=turn).convert("RGB")
    for picture in (frame, ImageOps.mirror(frame)):
        assert names(LiveReader().read(saved(picture))) == ["10H"]


@pytest.mark.parametrize("spoil", [in_the_dark, lambda frame: under_glare(frame, (150, 150))])
def test_bad_light_that_defeats_a_plain_look_is_mended(spoil):
    frame = spoil(scene(face("QS"), width=150))
    assert not texts_in(frame)
    assert names(LiveReader().read(saved(frame, quality=90))) == ["QS"]


def test_two_cards_are_read_together():
    assert names(LiveReader().read(saved(scene(face("AS"), face("2C"))))) == ["2C", "AS"]


def test_a_hard_card_beside_an_easy_one_is_found_within_four_frames_and_then_kept():
    frame = saved(
        under_glare(scene(face("QS"), Image.new("L", (9, 9), 90), face("2C"), columns=3), (150, 150))
    )
    reader = LiveReader()
    assert [names(reader.read(frame)) for _ in range(6)] == [["2C"]] * 3 + [["2C", "QS"]] * 3


def test_a_card_that_has_gone_is_not_reported():
    reader = LiveReader()
    assert reader.read(saved(scene(face("5D")))).cards
    assert [reader.read(saved(in_the_dark(scene()))) for _ in range(4)] == [Scan()] * 4


@pytest.mark.parametrize("text", ["WIFI:S:party;;", "GE1:1H", "GE1:10h", "GE2:10H", "GE1:10H ", "10H"])
def test_a_code_that_is_not_ours_is_never_a_card(text):
    assert LiveReader().read(saved(scene(other_code(text)))) == Scan(foreign=True)


def test_a_foreign_code_does_not_hide_a_card():
    reading = LiveReader().read(saved(scene(other_code("menu"), face("3C"))))
    assert (names(reading), reading.foreign) == (["3C"], True)


@pytest.mark.parametrize("size", [(1, 1), (2, 3000), (3000, 1), (7, 9)])
def test_a_frame_of_any_shape_is_merely_empty(size):
    reader = LiveReader()
    assert [reader.read(saved(Image.new("L", size))) for _ in range(4)] == [Scan()] * 4


def test_a_broken_frame_is_refused_and_the_next_is_read():
    reader, frame = LiveReader(), saved(scene(face("7C")))
    with pytest.raises(Refusal, match="damaged"):
        reader.read(frame[: len(frame) // 2])
    assert names(reader.read(frame)) == ["7C"]
