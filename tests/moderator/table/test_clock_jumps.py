"""A device whose clock is set, or which sleeps, in mid-game. Both of its clocks are the test's."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest

from games.refusal import Refusal
from moderator.common.wall_time import WallTime
from moderator.laptop.routes import stream
from moderator.saved import saving
from storage.errors import NotSaved
from tests.moderator.table.harness import TableHarness
from tests.seeding import cards, duel, move, save_party

pytestmark = pytest.mark.anyio

HOUR = 3600


class Device(TableHarness):
    """`now` is its wall clock."""

    def __init__(self, data, now=1_000_000.0, counts_sleep=True):
        self.now, self.steady = now, 0
        super().__init__(data, now, WallTime(lambda: self.now, lambda: self.steady, counts_sleep))

    def wait(self, seconds):
        self.now += seconds
        self.steady += seconds

    async def played(self):
        """By the big screen, which must agree with the rules."""
        events = stream.events(self.public_state, dict)
        shown = json.loads((await anext(events)).partition(b"data: ")[2])["played"]
        await events.aclose()
        assert shown == self.table.sitting.at(self.table.now())
        return shown

    @asynccontextmanager
    async def keeping_time(self):
        chore = asyncio.create_task(self.table.keep_time())
        try:
            yield
        finally:
            chore.cancel()

    async def notice_the_jump(self):
        async with self.keeping_time():
            await asyncio.sleep(1)
        assert self.table.now() == self.now


async def at_100_seconds(data, **device):
    save_party(data, ("Ana", "Ben", "Cleo", "Dev"))
    device = Device(data, **device)
    await device.table.begin(start_clock=True)
    device.wait(100)
    await device.play(*cards(Ana="KH", Ben="AC"), duel("Ana", "Ben"))
    return device


@pytest.mark.parametrize(("jump", "counts_sleep"), [(-HOUR, True), (HOUR, True), (-HOUR, False)])
async def test_time_played_neither_jumps_nor_is_lost_when_the_clock_is_set(tmp_path, jump, counts_sleep):
    device = await at_100_seconds(tmp_path, counts_sleep=counts_sleep)
    device.wait(10)
    device.now += jump
    assert await device.played() == 110
    device.wait(10)
    await device.notice_the_jump()
    assert (await device.played(), await device.news()) == (120, "")
    with pytest.raises(Refusal):
        await device.play(move("declare", "Ana"))
    restarted = Device(tmp_path, device.now + 180)
    assert await restarted.played() == 300
    await restarted.play(move("declare", "Ana"))


@pytest.mark.parametrize("counts_sleep", [True, False], ids=["laptop", "browser"])
async def test_a_sleep_counts_as_time_played(tmp_path, counts_sleep):
    device = await at_100_seconds(tmp_path, counts_sleep=counts_sleep)
    device.now += HOUR
    device.steady += HOUR * counts_sleep
    assert (await device.played(), device.table.now.jump) == (HOUR + 100, 0)


async def test_a_clock_set_back_while_the_app_is_down_runs_on_from_the_last_move(tmp_path):
    device = Device(tmp_path, (await at_100_seconds(tmp_path)).now - HOUR)
    device.wait(5)
    await device.notice_the_jump()
    assert await device.played() == await Device(tmp_path, device.now).played() == 105


async def test_a_jump_that_cannot_be_saved_leaves_the_old_time_running(tmp_path, monkeypatch):
    device, tried = await at_100_seconds(tmp_path), asyncio.Event()
    loop = asyncio.get_running_loop()

    def full(*_):
        loop.call_soon_threadsafe(tried.set)
        raise NotSaved

    device.now += HOUR
    with monkeypatch.context() as patch:
        patch.setattr(saving, "save_entry", full)
        async with device.keeping_time():
            await tried.wait()
    assert await device.played() == 100
    await device.notice_the_jump()
    assert await Device(tmp_path, device.now).played() == 100


def test_this_systems_two_clocks_agree():
    assert WallTime().jump == 0
