import asyncio

import pytest

from moderator.laptop.speech.voice import Voice
from moderator.party import demo
from moderator.voice import Announcer
from storage.folder import DataFolder
from tests.moderator.table.harness import TableHarness

pytestmark = pytest.mark.anyio


@pytest.fixture
async def show(tmp_path, monkeypatch):
    """The performance with its pauses cut out, each of which moves the harness's clock on instead."""
    with DataFolder(tmp_path):
        harness = TableHarness(tmp_path)
    harness.public_state.screens = 1
    harness.public_state.now = harness.table.now
    harness.between_moves = lambda: asyncio.sleep(0)

    async def pause(*_, until, rest):
        harness.now += 1
        await harness.between_moves()

    monkeypatch.setattr(demo, "_pause", pause)
    monkeypatch.setattr(demo, "PATIENCE_FOR_A_CLICK", 0)
    return harness, lambda: demo.perform(harness.table, harness.public_state, Announcer(Voice(), str))


async def test_the_cast_plays_each_game_to_its_end_through_the_real_rules(show):
    harness, perform = show
    plays, exhibits = {}, []

    async def note():
        plays[harness.table.sitting.play.game.id] = harness.table.sitting.play
        exhibits.append(harness.public_state.exhibit)

    harness.between_moves = note
    await perform()
    await note()
    assert {game: play.result.winners for game, play in plays.items()} == {
        "grand-emperor": ("Augusta", "Marcus", "Titus"),
        "coup": ("Augusta",),
        "emperor": ("Brutus",),
    }
    assert plays["grand-emperor"].state.explained
    assert harness.heard[0] == "Augusta, please come up to the Moderator."
    assert "Is everybody here afraid of Augusta?" in harness.heard
    assert [each.name for each in exhibits if each] == ["timeline"]


async def test_a_host_who_pauses_the_clock_has_taken_over(show):
    harness, perform = show

    async def pause_the_clock():
        if harness.table.sitting.clock.running:
            await harness.table.run_clock(harness.version, False)

    harness.between_moves = pause_the_clock
    await perform()
    assert harness.table.sitting.play.result.out == ()
