import asyncio

import pytest

from moderator.party import demo
from tests.moderator.table.harness import TableHarness

pytestmark = pytest.mark.anyio


@pytest.fixture
async def harness(folder, tmp_path):
    harness = TableHarness(tmp_path, wall_time=asyncio.get_running_loop().time)
    harness.public_state.screens = 1
    return harness


def perform(harness):
    return demo.perform(harness.table, harness.public_state, harness.announcer)


async def test_the_cast_plays_each_game_to_its_end_through_the_real_rules(harness):
    plays, exhibits = {}, set()

    def note():
        if sitting := harness.table.sitting:
            plays[sitting.play.game.id] = sitting.play
        if exhibit := harness.public_state.exhibit:
            exhibits.add(exhibit.name)

    harness.table.changes.listen(note)
    await perform(harness)
    assert {game: play.result.winners for game, play in plays.items()} == {
        "grand-emperor": ("Augusta", "Marcus", "Titus"),
        "coup": ("Augusta",),
        "emperor": ("Brutus",),
    }
    assert plays["grand-emperor"].result.details["guesses"] == {"Brutus": 1, "Cassia": 2}
    assert {"Titus scores.", "Here is what really happened."} <= set(harness.heard)
    assert harness.heard[0] == "Augusta, please come up to the Moderator."
    assert "Is everybody here afraid of Augusta?" in harness.heard
    assert exhibits == {"timeline", "finale"}


async def test_a_host_who_pauses_the_clock_has_taken_over(harness):
    performing = asyncio.create_task(perform(harness))
    with harness.table.changes.watch() as changed:
        while not harness.public_state.clock.running:
            await changed.wait()
            changed.clear()
    await harness.table.run_clock(harness.version, False)
    await performing
    assert harness.table.sitting.play.result.out == ()
