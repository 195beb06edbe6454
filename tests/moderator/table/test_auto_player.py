import asyncio
import threading
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from games.protocol import Automatic, Cue
from games.registry import GAMES
from moderator.saved import saving
from moderator.table.auto_player import FAULT, AutoPlayer
from moderator.views.exhibits import Standings
from storage.errors import StorageError
from tests.moderator.table.harness import TableHarness
from tests.seeding import cards, save_party

pytestmark = pytest.mark.anyio

HANDS = cards(Ana="KH", Ben="AC", Cleo="9H", Dev="9S")


def deal(state, rng):
    return [Cue(move) for move in HANDS if move["player"] not in state.cards]


@pytest.fixture
def dealing(tmp_path, monkeypatch):
    """Opens a saved game whose cards the app enters by itself."""

    monkeypatch.setattr("moderator.table.auto_player.RETRY", 0.01)

    def open_harness(plan=deal):
        def moves(state, rng):
            yield
            return plan(state, rng)

        game = replace(GAMES["grand-emperor"], automatic=Automatic(lambda s: len(s.cards) < 4, moves))
        monkeypatch.setitem(GAMES, game.id, game)
        save_party(tmp_path, ("Ana", "Ben", "Cleo", "Dev"), HANDS[:1])
        return TableHarness(tmp_path)

    return open_harness


@asynccontextmanager
async def auto_playing(harness):
    task = asyncio.create_task(AutoPlayer(harness.table).run())
    try:
        yield
    finally:
        task.cancel()


async def until(condition):
    for _ in range(1000):
        if condition():
            return
        await asyncio.sleep(0.01)
    pytest.fail("It never happened.")


def dealt(harness):
    return len(harness.table.sitting.play.history)


@pytest.mark.parametrize("anyio_backend", ["asyncio"], ids=["real threads"])
async def test_it_takes_up_a_saved_game_thinks_off_the_loop_and_journals_its_moves(dealing):
    threads = []
    harness = dealing(lambda *given: threads.append(threading.current_thread()) or deal(*given))
    async with auto_playing(harness):
        await until(lambda: dealt(harness) == 4)
    assert dealt(harness.restarted()) == 4
    assert len(threads) == 1
    assert threads[0] is not threading.current_thread()


async def test_it_waits_after_an_undo_even_through_a_restart_until_it_is_let_go_on(dealing):
    harness = dealing()
    await harness.table.undo(harness.version)
    harness = harness.restarted()
    async with auto_playing(harness):
        await asyncio.sleep(0.1)
        assert (dealt(harness), harness.table.holds.halted) == (0, True)
        harness.table.holds.go_on(harness.version)
        await until(lambda: dealt(harness) == 4)


async def test_a_console_can_hold_it_in_the_middle_of_a_pause(dealing):
    harness = dealing(lambda *given: [replace(cue, pause=0.05) for cue in deal(*given)])
    stop = harness.table.changes.listen(
        lambda: asyncio.get_running_loop().call_later(0.01, harness.table.holds.hold, "console", True)
    )
    async with auto_playing(harness):
        await until(lambda: harness.table.holds.holders)
        stop()
        await asyncio.sleep(0.2)
        assert dealt(harness) == 2
        harness.table.holds.hold("console", False)
        await until(lambda: dealt(harness) == 4)


async def test_it_waits_while_an_exhibit_is_up(dealing):
    harness = dealing()
    await harness.table.put_up(lambda: Standings((), ()))
    async with auto_playing(harness):
        await asyncio.sleep(60)
        assert dealt(harness) == 1
        harness.stage.exhibit_player.take_down()
        await until(lambda: dealt(harness) == 4)


async def test_a_plan_is_dropped_when_someone_else_moves_first(dealing):
    plans = []

    def slow_at_first(state, rng):
        plans.append(len(state.cards))
        return [replace(cue, pause=60 if len(plans) == 1 else 0) for cue in deal(state, rng)]

    harness = dealing(slow_at_first)
    async with auto_playing(harness):
        await until(lambda: plans)
        await harness.play(HANDS[1])
        await until(lambda: dealt(harness) == 4)
    assert plans == [1, 2]


async def test_a_failed_save_is_told_to_the_host_and_tried_again(dealing, monkeypatch):
    def full(*_):
        raise StorageError("The disk is full.")

    harness = dealing()
    async with auto_playing(harness):
        with monkeypatch.context() as patch:
            patch.setattr(saving, "save_entry", full)
            await until(lambda: harness.table.holds.hitch == "The disk is full.")
            assert dealt(harness) == 1
        await until(lambda: dealt(harness) == 4)
    assert harness.table.holds.hitch == ""


async def test_a_plan_with_no_move_is_a_fault_and_not_a_busy_loop(dealing):
    harness = dealing(lambda state, rng: [])
    async with auto_playing(harness):
        await until(lambda: harness.table.holds.hitch)
    assert harness.table.holds.hitch == FAULT
