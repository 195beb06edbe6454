"""Backing up, and restoring on this device or another."""

import json
from pathlib import Path

import pytest

from games.refusal import Refusal
from games.steps import finished
from moderator.archive import archive, backups
from moderator.saved import saving
from storage import atomic
from storage.errors import NotSaved
from tests.moderator.archive.devices import (
    backed_up,
    begin,
    carry,
    device,
    files,
    games,
    restore,
    with_sample,
)
from tests.moderator.archive.nights import FOUR, crowning
from tests.seeding import saved_game, saved_games

pytestmark = pytest.mark.anyio
FROZEN = Path(__file__).with_name("backup-1.json")


@pytest.mark.parametrize("sample", ["format-1", "format-2", "format-2-dealt"])
async def test_every_saved_game_comes_out_the_same_on_another_device(tmp_path, sample):
    old, new = with_sample(tmp_path / "old", sample), await device(tmp_path / "new")
    await carry(old, new)
    new = new.restarted()
    assert new.table.settings.guests == tuple(g for g in old.table.settings.guests if not g.computer)
    assert new.table.portraits == old.table.portraits
    assert games(new) == games(old) != []
    for here, there in zip(saved_games(old.data), saved_games(new.data), strict=True):
        assert (here.play.state, here.cast.ids) == (there.play.state, there.cast.ids)
        assert here.clock == there.clock or (here.clock.running and not there.clock.running)


async def test_the_frozen_sample_restores(tmp_path):
    new = await device(tmp_path)
    added = await restore(new, FROZEN.read_bytes())
    assert added.guests == len(json.loads(FROZEN.read_bytes())["guests"])
    assert [isinstance(game, archive.PastGame) for game in games(new)] == [True] * 6


async def test_a_running_clock_is_paused_in_the_backup_and_runs_on_at_the_table(tmp_path):
    first, second = await device(tmp_path / "1", FOUR), await device(tmp_path / "2")
    await begin(first)
    first.now += 36
    await carry(first, second)
    second.now = first.now + 300
    await second.table.reopen(first.table.sitting.id)
    assert (second.elapsed, second.table.sitting.clock.running) == (36, False)
    assert first.restarted().table.sitting.clock.running


async def test_a_game_that_will_not_open_is_left_out_and_counted_and_costs_no_other(tmp_path):
    host, new = await device(tmp_path / "host", FOUR, games=3), await device(tmp_path / "new")
    cut, illegal, whole = map(host.table.folder.journal, host.table.folder.game_ids())
    cut.path.write_text("{")
    illegal.append({"time": 1, "kind": "move", "move": {"do": "dance"}})
    made = await host.table.back_up()
    backup = finished(backups.read(made.content))
    assert (made.unreadable, backup.unreadable) == (1, 1)
    await new.table.restore(backup)
    assert new.table.folder.game_ids() == [whole.path.stem]


async def test_a_restore_that_cannot_be_saved_changes_nothing(tmp_path, monkeypatch):
    source, host = await device(tmp_path / "source", FOUR, games=2), await device(tmp_path / "host", ["Zoë"])
    await begin(source)
    await carry(source, host)
    await source.play(*crowning()[:2])
    await source.table.clear(source.version)
    await host.table.delete(host.table.folder.game_ids()[0])
    before = files(host), host.table.settings

    def full(*_):
        raise NotSaved("The disk is full.")

    monkeypatch.setattr(saving, "save_settings", full)
    with pytest.raises(NotSaved):
        await carry(source, host)
    assert (files(host), host.table.settings) == before


async def test_a_restore_writes_each_game_whole_so_a_kill_leaves_no_part_of_one(tmp_path, monkeypatch):
    source, host = await device(tmp_path / "source", FOUR, games=2), await device(tmp_path / "host")
    written, write = [], atomic.write_atomically
    monkeypatch.setattr(atomic, "write_atomically", lambda *file: (written.append(file), write(*file)))
    await carry(source, host)
    assert sorted(written) == sorted(files(host).items())


async def test_a_game_that_an_earlier_version_left_empty_is_restored_in_its_place(tmp_path):
    source, host = await device(tmp_path / "source", FOUR, games=1), await device(tmp_path / "host")
    host.table.folder.journal(*source.table.folder.game_ids()).path.write_text('{"head": {}}')
    await carry(source, host)
    assert games(host) == games(source)


async def test_too_much_to_back_up_is_refused_before_a_game_is_parsed_and_just_enough_is_not(
    tmp_path, monkeypatch
):
    host = await device(tmp_path, FOUR, games=3)
    size = len(await backed_up(host))
    monkeypatch.setattr(backups, "LARGEST_FILE", size)
    assert len(await backed_up(host)) == size
    monkeypatch.setattr(backups, "LARGEST_FILE", size * 3 // 4)
    monkeypatch.setattr(backups.SavedGame, "load", None)
    with pytest.raises(Refusal, match="Delete some past games"):
        await backed_up(host)


def edited(edit):
    backup = json.loads(FROZEN.read_bytes())
    edit(backup)
    return json.dumps(backup).encode()


BAD = {
    "empty": (lambda: b"", "not a backup"),
    "cut short": (lambda: FROZEN.read_bytes()[:-200], "not a backup"),
    "deep": (lambda: b"[" * 100_000, "not a backup"),
    "oversized": (lambda: b" " * (backups.LARGEST_FILE + 1), "20 MB at most"),
    "a record": (lambda: b'{"format": 1, "game": "coup"}', "one game's record"),
    "newer": (lambda: b'{"backup": 2}', "newer version"),
    "a path": (lambda: edited(lambda b: b["games"][0].update(id="../party")), "not a backup"),
    "a game twice": (lambda: edited(lambda b: b["games"].append(b["games"][0])), "damaged"),
    "a name twice": (lambda: edited(lambda b: b["guests"][0].update(name=b["guests"][1]["name"])), "damaged"),
    "a long name": (lambda: edited(lambda b: b["guests"][0].update(name="x" * 500)), "damaged"),
    "a crowd": (lambda: edited(lambda b: b["games"][0]["head"].update(players=["A"] * 9999)), "not a backup"),
    "too many values": (lambda: edited(lambda b: b.update(more=[0] * backups.MOST_VALUES)), "not a backup"),
}


@pytest.mark.parametrize(("content", "reason"), BAD.values(), ids=BAD)
def test_a_bad_file_is_refused(content, reason):
    with pytest.raises(Refusal, match=reason):
        finished(backups.read(content()))


async def test_a_game_that_was_just_played_and_deleted_comes_back(tmp_path):
    tablet = await device(tmp_path, FOUR, games=1)
    content, (game_id,) = await backed_up(tablet), tablet.table.folder.game_ids()
    played = saved_game(tmp_path, game_id).play.state
    await tablet.table.delete(game_id)
    await restore(tablet, content)
    assert saved_game(tmp_path, game_id).play.state == played
