"""Devices that carry backups to one another."""

import os
import shutil

from moderator.archive import archive, backups
from moderator.edition import blocking
from moderator.guests import roster
from tests.moderator.table.harness import TableHarness
from tests.moderator.table.hosting import crown
from tests.running import ROOT


async def device(data, guests=(), games=0):
    (data / "games").mkdir(parents=True)
    made = TableHarness(data)
    await made.edit_roster(lambda listed: roster.with_guests(listed, guests)[0])
    for _ in range(games):
        await crown(made)
    return made


def with_sample(data, sample, now=1_800_001_036.0):
    for game in shutil.copytree(ROOT / "tests/process" / sample, data).glob("games/*"):
        os.utime(game, (now, now))  # The standings go by it.
    return TableHarness(data, now)


async def begin(device, *moves):
    await device.table.begin(start_clock=True)
    await device.play(*moves)


async def backed_up(device):
    return (await device.table.back_up()).content


async def restore(device, content):
    return await device.table.restore(await blocking.in_steps(backups.read(content)))


async def carry(source, target):
    return await restore(target, await backed_up(source))


def files(device):
    return {path: path.read_bytes() for path in device.data.rglob("*") if path.is_file()}


def games(device):
    table = device.table
    return [archive.look_up(table.folder, each, table.settings.people) for each in table.folder.game_ids()]


def listed(device):
    return roster.names(device.table.settings.guests)
