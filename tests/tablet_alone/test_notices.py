"""What the tablet tells its host of itself, in the status strip. The page is a mock here."""

import asyncio

import pytest

from moderator.edition.checks import notices_of
from moderator.guests.roster import Guest
from moderator.tablet.main import tablet_party
from tests.seeding import backs, cards, duel, move
from tests.tablet_alone.mock_page import MockPage

pytestmark = pytest.mark.anyio
HELD = {"Ana": "KH", "Ben": "5S", "Cleo": "9D", "Dev": "AC"}
TO_THE_COUNT = (
    *cards(**HELD),
    duel("Ana", "Dev"),
    move("open"),
    move("declare", "Ana"),
    move("stand", "Cleo"),
    *backs("Ana", "Ben"),
)


async def tell(page, name, data):
    page.channel.receive({"name": name, "data": data})
    await asyncio.sleep(0)


async def test_an_update_is_offered_only_once_the_room_has_heard_the_games_end(tmp_path, monkeypatch):
    monkeypatch.setenv("GRAND_EMPEROR_PACE", "1")
    page = MockPage()
    async with tablet_party(page.channel, tmp_path) as services:
        table = services.table
        await table.change(lambda s: s.changed(guests=[Guest(name=name) for name in HELD]))
        await table.begin(start_clock=True)
        await tell(page, "update", True)
        for each in (*TO_THE_COUNT, move("count")):
            assert notices_of(services.edition.checks) == []
            await table.move(table.sitting.version, each)
        assert table.sitting.play.result.over
        assert notices_of(services.edition.checks) == []
        assert [data for name, data in page.told if name == "playing"] == [False, True]

        table.stage.beat_player.catch_up()
        (offer,) = notices_of(services.edition.checks)
        offer.button[1]()
        assert page.told[-1] == ("update-now", None)
        assert [data for name, data in page.told if name == "playing"] == [False, True, False]


async def test_the_demo_offers_no_update_as_the_hosts_own_game_may_be_under_way(tmp_path):
    page = MockPage()
    page.demo = True
    async with tablet_party(page.channel, tmp_path) as services:
        await tell(page, "update", True)
        assert notices_of(services.edition.checks) == []
        assert "playing" not in dict(page.told)
