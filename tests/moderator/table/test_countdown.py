"""Coup on phones, where whoever is silent passes once the host's countdown has run out."""

import asyncio

from moderator.table.countdown import Countdown
from tests.moderator.table.hosting import ANNS, DEAL, harness_with
from tests.seeding import move
from tests.virtual_time import on_virtual_time

ANN, ANN_B, CLEO = ANNS


async def claimed(data, claim, seconds=10):
    """A table at which the room has just heard the claim begin."""
    harness = harness_with(data, ANNS, [DEAL], game="coup", options={"dealer": "app", "countdown": seconds})
    harness.counting = asyncio.create_task(Countdown(harness.table).run())
    await harness.seat(CLEO)
    await harness.rush(claim)
    return harness


def state(harness):
    return harness.table.sitting.play.state


def test_the_silent_pass_when_it_runs_out_and_another_pass_does_not_restart_it(tmp_path):
    async def scene():
        harness = await claimed(tmp_path, move("tax", ANN))
        await asyncio.sleep(6.5)
        await harness.rush(move("pass", ANN_B))
        assert "4 seconds to object" in harness.page("cleo")
        await asyncio.sleep(3)
        assert state(harness).unanswered == (CLEO,)
        await asyncio.sleep(1)
        assert (state(harness).turn, state(harness).coins[ANN]) == (ANN_B, 5)
        assert "to object" not in harness.page("cleo")

    on_virtual_time(scene())


def test_a_target_who_had_to_wait_for_the_others_gets_a_countdown_of_their_own(tmp_path):
    async def scene():
        harness = await claimed(tmp_path, move("steal", ANN, target=CLEO))
        await asyncio.sleep(19.5)
        assert state(harness).unanswered == (CLEO,)
        await harness.tap("cleo", "Block as Captain")
        assert state(harness).unanswered == (ANN, ANN_B)
        await asyncio.sleep(10.5)
        assert (state(harness).turn, state(harness).coins[CLEO]) == (ANN_B, 2)

    on_virtual_time(scene())


def test_it_starts_afresh_after_the_console_has_held_the_phones_and_after_an_undo(tmp_path):
    async def scene():
        harness = await claimed(tmp_path, move("tax", ANN))
        await asyncio.sleep(8)
        harness.table.holds.hold("a console", True)
        await asyncio.sleep(60)
        harness.table.holds.hold("a console", False)
        for _ in range(2):
            await asyncio.sleep(9.5)
            assert state(harness).attempt
            await asyncio.sleep(1)
            assert not state(harness).attempt
            await harness.table.undo(harness.version)

    on_virtual_time(scene())


def test_nobody_is_hurried_without_a_countdown_or_to_show_a_card(tmp_path):
    async def scene():
        untimed = await claimed(tmp_path / "untimed", move("tax", ANN), seconds=0)
        challenged = await claimed(tmp_path / "challenged", move("tax", ANN))
        await challenged.rush(move("challenge", CLEO))
        await asyncio.sleep(300)
        assert [len(each.table.sitting.play.history) for each in (untimed, challenged)] == [2, 3]

    on_virtual_time(scene())
