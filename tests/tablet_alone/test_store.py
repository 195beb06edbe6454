"""The tablet's party and its store, under CPython. The browser is a mock here, and real in test_losses.py."""

import asyncio
import re
from contextlib import asynccontextmanager
from itertools import count
from random import Random

import pytest

from games.emperor import COMPUTERS, GAME
from games.steps import finished
from moderator.edition.checks import notices_of
from moderator.guests.roster import Guest
from moderator.party import demo
from moderator.tablet import main, runner, store
from moderator.tablet.main import tablet_party
from storage.errors import NotSaved
from tests.seeding import backs, cards, duel, move, played
from tests.tablet_alone.mock_page import MockPage

pytestmark = pytest.mark.anyio
HELD = {"Ana": "KH", "Ben": "2C", "Cleo": "3D", "Dev": "4S", "Eve": "5H", "Fay": "9C"}


@pytest.fixture
def opened(tmp_path):
    """Opens the app afresh, with nothing but what that page's browser has kept."""
    folders = (tmp_path / str(number) for number in count())
    return lambda page: tablet_party(page.channel, next(folders))


@pytest.fixture
def playing(opened):
    @asynccontextmanager
    async def play():
        page = MockPage()
        async with opened(page) as services:
            table = services.table
            await table.change(lambda s: s.changed(guests=[Guest(name=name) for name in HELD]))
            await table.begin(start_clock=True)
            for each in cards(**HELD):
                await table.move(table.sitting.version, each)
            yield page, services

    return play


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


async def held_up(page, work):
    """Starts the work, and returns once its write is with the browser and unanswered."""
    page.may_write.clear()
    page.writing.clear()
    task = asyncio.ensure_future(work)
    await page.writing.wait()
    await asyncio.sleep(0.02)
    return task


async def test_no_screen_shows_a_move_until_the_browser_has_kept_it(playing, opened):
    async with playing() as (page, services):
        table, shown = services.table, services.public_state.bulletin
        before = table.sitting
        moving = await held_up(page, table.move(before.version, duel("Ana", "Ben")))
        assert (table.sitting, services.public_state.bulletin) == (before, shown)
        page.may_write.set()
        after = await moving
    async with opened(MockPage(page.files)) as again:
        assert again.table.sitting.play.state == after.play.state != before.play.state


async def test_a_guest_is_shown_cards_only_behind_a_lock_that_is_kept(playing, opened):
    async with playing() as (page, services):
        loan, play = services.loan, services.table.sitting.play
        loan.pin, page.error = "1234", "UnknownError"
        with pytest.raises(NotSaved):
            await loan.hand_over(play, "Ana", ["a card"])
        page.error = None
        lending = await held_up(page, loan.hand_over(play, "Ana", ["a card"]))
        assert (loan.guest, loan.cards) == (None, ())
        page.may_write.set()
        await lending
        locked = dict(page.files)
        loan.take_back("1234")
        await until(lambda: page.files["loan.json"] != locked["loan.json"])
    for files, guest in ((locked, "Ana"), (page.files, None)):
        async with opened(MockPage(files)) as again:
            assert again.loan.guest == guest


@pytest.mark.parametrize(
    ("error", "message"), [("QuotaExceededError: full", store.FULL), ("UnknownError: lost", store.REFUSED)]
)
async def test_a_move_that_the_browser_refuses_never_comes_back(playing, opened, error, message):
    async with playing() as (page, services):
        table, page.error = services.table, error
        with pytest.raises(NotSaved, match=message):
            await table.move(table.sitting.version, duel("Ana", "Ben"))
        page.error = None
        after = await table.move(table.sitting.version, duel("Cleo", "Dev"))
    async with opened(MockPage(page.files)) as again:
        assert again.table.sitting.version == after.version
        assert again.table.sitting.play.state == after.play.state


async def test_a_first_write_that_is_refused_leaves_no_file(opened):
    page = MockPage()
    async with opened(page) as services:
        table, page.error = services.table, "QuotaExceededError"
        with pytest.raises(NotSaved):
            await table.change(lambda s: s.changed(guests=[Guest(name="Ana")]))
        page.error = None
        await table.change(lambda s: s.changed(muted=True))
        assert not table.folder.restored
    assert b"Ana" not in page.files["party.json"]["content"]


async def test_storage_that_is_cleared_under_the_app_is_filled_again(playing, opened):
    async with playing() as (page, services):
        page.files, page.cleared = {}, True
        after = await services.table.move(services.table.sitting.version, duel("Ana", "Ben"))
    async with opened(MockPage(page.files)) as again:
        assert again.table.sitting.version == after.version


async def test_a_games_file_keeps_its_date_and_a_deleted_one_stays_deleted(playing, opened):
    async with playing() as (page, services):
        game_id = services.table.sitting.id
        await services.table.clear(services.table.sitting.version)
    page.files[f"games/{game_id}.json"]["written"] = 1e9
    page = MockPage(page.files)
    async with opened(page) as again:
        assert list(again.table.folder.games_written()) == [(1e9, game_id)]
        await again.table.delete(game_id)
    assert not [name for name in page.files if name.startswith("games/")]


@pytest.mark.parametrize(
    ("safari", "installed", "persistent", "safe", "warned"),
    [
        (1, 0, 1, False, True),
        (1, 1, 1, True, False),
        (1, 1, 0, False, False),
        (0, 0, 1, True, False),
        (0, 1, 0, False, False),
    ],
)
async def test_it_says_where_the_browser_may_clear_the_games(
    opened, safari, installed, persistent, safe, warned
):
    page = MockPage()
    async with opened(page) as services:
        assert ("store-persist", None) in page.told
        check = next(each for each in services.edition.checks if each.finding.what == "Games kept for good")
        with check.changes.watch() as changed:
            safety = {"safari": safari, "installed": installed, "persistent": persistent}
            page.channel.receive({"name": "store-safety", "data": safety})
            await changed.wait()
        assert (check.finding.ready, bool(check.warning)) == (safe, warned)
        assert not (installed and "Home Screen" in check.finding.detail)
        assert not re.search("(the|this) laptop", repr(services.findings(services.tablet)), re.I)


@pytest.mark.long
async def test_the_demo_plays_with_no_big_screen_and_saves_nothing(opened, monkeypatch):
    monkeypatch.setattr(demo, "PATIENCE_FOR_A_CLICK", 0)
    page = MockPage()
    page.demo = True
    async with opened(page) as services:
        await until(lambda: services.table.sitting and services.table.sitting.length > len(demo.CAST))
        services.edition.demo.switch(mirrored=True)
    assert ("demo-switch", {"demo": False, "mirrored": True}) in page.told
    assert not page.writing.is_set()


async def test_a_computers_thinking_lets_other_work_in(monkeypatch):
    monkeypatch.setattr(runner, "_SLICE_SECONDS", 0)
    monkeypatch.setattr(runner, "_REST_SECONDS", 0)
    state, automatic = played(COMPUTERS[:2], game="emperor").state, GAME.automatic
    thinking = asyncio.ensure_future(runner.OneThread(None).in_steps(automatic.moves(state, Random(1))))
    turns = 0
    while not thinking.done():
        turns += 1
        await asyncio.sleep(0)
    assert turns > 20
    assert thinking.result() == finished(automatic.moves(state, Random(1)))


async def test_the_demo_stays_mirrored_and_offers_no_update_as_the_hosts_own_game_may_be_under_way(opened):
    page = MockPage()
    page.demo = page.mirrored = True
    async with opened(page) as services:
        page.channel.receive({"name": "update", "data": True})
        assert services.table.mirroring.on
        assert notices_of(services.edition.checks) == []
        assert "playing" not in dict(page.told)


async def test_an_update_is_offered_only_once_the_room_has_heard_the_games_end(playing, monkeypatch):
    monkeypatch.setenv("GRAND_EMPEROR_PACE", "1")
    async with playing() as (page, services):
        table, checks = services.table, services.edition.checks
        page.channel.receive({"name": "update", "data": True})
        for each in (move("open"), move("declare", "Ana"), *backs("Ana", *list(HELD)[1:]), move("count")):
            assert notices_of(checks) == []
            await table.move(table.sitting.version, each)
        assert table.sitting.play.result.over
        assert notices_of(checks) == []
        assert [data for name, data in page.told if name == "playing"] == [False, True]

        table.stage.beat_player.catch_up()
        (offer,) = notices_of(checks)
        offer.button[1]()
        assert page.told[-1] == ("update-now", None)
        assert [data for name, data in page.told if name == "playing"] == [False, True, False]


async def test_data_from_a_newer_version_stops_the_app_with_its_reason(tmp_path, monkeypatch):
    newer = b'{"head": {"1": {"format": 99, "content": {}}}}'
    page = MockPage({"party.json": {"name": "party.json", "content": newer, "written": 0}})
    monkeypatch.setattr(main, "_DATA", tmp_path)
    monkeypatch.setattr(main.faults, "censor_libraries", lambda: None)
    with pytest.raises(RuntimeError, match=r"^NewerFormat$"):
        await main.start(page.channel)
    assert "saved by a newer version" in dict(page.told)["python-refused"]
