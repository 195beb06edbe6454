from io import BytesIO

import pytest
from PIL import Image

from games.refusal import Refusal
from games.text import ENGLISH
from moderator.laptop.routes.phone import PhonePage
from moderator.laptop.scanning.portraits import made_by_pillow, portrait_of
from moderator.phones.portraits import A_MINUTE, PhonePortraits
from moderator.public.screen_parts import Screens
from moderator.views.portrait import SIDE, Portrait
from tests.moderator.archive.devices import backed_up, device, restore
from tests.moderator.laptop.scanning.likenesses import (
    BAD,
    ORANGE,
    SECRET,
    colour_of,
    is_upright,
    orange_in_display_p3,
    photo,
    saved,
)
from tests.moderator.table.hosting import remove, rename

pytestmark = pytest.mark.anyio
RED, BLUE = (portrait_of(saved(Image.new("RGB", (9, 9), colour))) for colour in ("red", "blue"))


async def party(folder, *names):
    harness = await device(folder, names)
    return harness, [guest.id for guest in harness.table.settings.guests]


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_portrait_is_small_upright_and_bare(orientation):
    original = photo(orientation)
    jpeg = portrait_of(original).jpeg
    assert SECRET in original
    assert SECRET not in jpeg
    assert Image.open(BytesIO(jpeg)).size == (SIDE, SIDE)
    assert is_upright(jpeg)


@pytest.mark.parametrize(
    ("mode", "level", "grey"), [("RGBA", 0, 255), ("I;16", 32768, 128), ("CMYK", 0, 255)]
)
def test_other_kinds_of_colour_keep_their_look(mode, level, grey):
    jpeg = portrait_of(saved(Image.new(mode, (40, 30), level), "TIFF")).jpeg
    assert Image.open(BytesIO(jpeg)).convert("L").getpixel((9, 9)) == pytest.approx(grey, abs=2)


def test_an_iphones_colours_are_kept_and_a_damaged_profile_costs_no_portrait():
    assert colour_of(portrait_of(orange_in_display_p3()).jpeg) == pytest.approx(ORANGE, abs=12)
    damaged = saved(Image.new("RGB", (9, 9), ORANGE), icc_profile=b"damaged")
    assert colour_of(portrait_of(damaged).jpeg) == pytest.approx(ORANGE, abs=12)


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_picture_is_refused(kind):
    with pytest.raises(Refusal, match="picture"):
        portrait_of(BAD[kind]())


def test_a_ready_made_portrait_loses_all_but_its_pixels():
    plain = Image.new("RGB", (SIDE, SIDE))
    assert Portrait.of(saved(plain, comment=SECRET) + SECRET) == Portrait.of(saved(plain))
    for bad in (saved(plain.resize((2000, 2000))), *(RED.jpeg[:cut] for cut in range(len(RED.jpeg)))):
        with pytest.raises(Refusal):
            Portrait.of(bad)


async def test_it_follows_a_rename_outlives_a_restart_and_goes_with_the_guest(tmp_path):
    harness, (ana, ben) = await party(tmp_path, "Ana", "Ben")
    await harness.table.portray(ana, RED)
    await harness.table.portray(ben, BLUE)
    await rename(harness, "Ana", "Anna")
    harness = harness.restarted()
    assert harness.public_state.bulletin.portraits == {"Anna": RED, "Ben": BLUE}
    assert RED.text in Screens(harness.public_state).parts()["stage"]
    assert RED.text not in Screens(harness.public_state, served=True).parts()["stage"]

    await remove(harness, "Anna")
    assert harness.public_state.bulletin.portraits == {"Ben": BLUE}
    on_disk = "".join(path.read_text() for path in tmp_path.glob("*.json*"))
    assert (RED.text in on_disk, BLUE.text in on_disk) == (False, True)
    with pytest.raises(Refusal, match="no longer"):
        await harness.table.portray(ana, RED)


async def test_a_damaged_file_costs_only_the_portraits(tmp_path):
    harness, (ana,) = await party(tmp_path, "Ana")
    (tmp_path / "portraits.json").write_text("{")
    table = harness.restarted().table
    assert "portraits were damaged" in table.troubles[0]
    await table.portray(ana, RED)
    assert table.portraits == {ana: RED}


async def test_a_backup_brings_portraits_and_replaces_none(tmp_path):
    there, ids = await party(tmp_path / "there", "Ana", "Ben", "Cleo")
    for guest_id in ids:
        await there.table.portray(guest_id, RED)
    content = await backed_up(there)
    here, (_, ben) = await party(tmp_path / "here", "Ana", "Ben")
    await here.table.portray(ben, BLUE)
    await restore(here, content)
    assert here.restarted().public_state.bulletin.portraits == {"Ana": RED, "Ben": BLUE, "Cleo": RED}
    with pytest.raises(Refusal, match="damaged"):
        await restore(here, content.replace(RED.text.encode(), b"AAAA"))


async def test_only_an_admitted_phone_sends_one_and_only_its_own(tmp_path):
    harness, (_, ben) = await party(tmp_path, "Ana", "Ben")
    seats = harness.phone_seats
    portraits = PhonePortraits(harness.table, seats, made_by_pillow)
    seats.ask("token", "Ben", "127.0.0.1")
    with pytest.raises(Refusal, match="admitted"):
        await portraits.send("token", RED.text)
    await seats.admit(seats.waiting)
    for _ in range(A_MINUTE - 1):
        await portraits.send("token", RED.text)
    with pytest.raises(Refusal, match="could not be made"):
        await portraits.send("token", "<svg>")
    with pytest.raises(Refusal, match="in a minute"):
        await portraits.send("token", BLUE.text)
    assert list(harness.table.portraits) == [ben]
    assert "/portraits/" in PhonePage(harness.public_state, seats, "token", ENGLISH).parts()["seat"]
    assert "/portraits/" not in PhonePage(harness.public_state, seats, "other", ENGLISH).parts()["seat"]
    await portraits.send("token", "")
    assert harness.table.portraits == {}
