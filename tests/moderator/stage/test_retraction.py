"""What is remembered of an undo."""

import asyncio

import pytest

from tests.moderator.table.harness import TableHarness
from tests.moderator.table.test_table import HANDS, SIX
from tests.seeding import duel, save_party

pytestmark = pytest.mark.anyio

CORRECTION = (
    "The Moderator has a correction. We take back the duel between Cleo and Eve. Eve is back in the game."
)
THRONE = "The throne is now open. Anyone who is still in may claim it."


async def keep_time(harness, until):
    keeper = asyncio.create_task(harness.table.keep_time())
    await asyncio.sleep(1)
    assert harness.table.folder.document("notices").read()["until"] == until
    keeper.cancel()


@pytest.fixture
async def harness(tmp_path):
    save_party(tmp_path, SIX)
    harness = TableHarness(tmp_path)
    await harness.table.begin(start_clock=True)
    await harness.play(*HANDS, duel("Ana", "Ben"), duel("Cleo", "Eve"))
    await harness.table.undo(harness.version)
    return harness


async def test_a_restart_keeps_the_correction_and_says_once_what_fell_due_meanwhile(harness):
    await keep_time(harness, 0)
    harness.now += 400
    again = harness.restarted()
    assert await again.news() == THRONE
    again.stage.repeat()
    assert await again.news() == f"{CORRECTION} {THRONE}"
    await keep_time(again, 300)
    once_more = again.restarted()
    once_more.stage.repeat()
    assert await once_more.news() == CORRECTION


async def test_the_next_result_ends_it(harness):
    await harness.play(duel("Ana", "Fay"))
    again = harness.restarted()
    assert again.table.sitting.taken_back == []
    assert "Fay is out" in again.stage.last_said[0].text


async def test_it_follows_a_rename(harness):
    def renamed(settings):
        guests = [g.model_copy(update={"name": "Eva"}) if g.name == "Eve" else g for g in settings.guests]
        return settings.changed(guests=guests)

    await harness.table.change(renamed)
    assert harness.table.sitting.last_told[0].text == CORRECTION.replace("Eve", "Eva")
