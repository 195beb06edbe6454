from collections import Counter
from datetime import datetime

import pytest

from games.registry import GAMES
from moderator.archive import archive, records
from moderator.archive.evening import LULL, standings
from moderator.guests import roster
from moderator.guests.people import People
from tests.games.random_play import position
from tests.moderator.archive.nights import FOUR, crowning, save_game
from tests.moderator.table.harness import TableHarness
from tests.seeding import move, played

pytestmark = pytest.mark.anyio
HOUR = 3600
MIDNIGHT = datetime(2025, 1, 1).timestamp()


def table_of(folder, now):
    return [(r.place, r.player, r.crowns, r.wins, r.games) for r in standings(folder, now, People()).rows]


def test_crowns_come_before_wins_and_equals_share_a_place(folder):
    save_game(folder, MIDNIGHT - 2 * HOUR)
    save_game(folder, MIDNIGHT - HOUR, crowning("Cleo", "ben", "Ana", "Eve"), ("Ana", "ben", "Cleo", "Eve"))
    assert table_of(folder, MIDNIGHT) == [
        (1, "Ana", 1, 1, 2),
        (1, "Cleo", 1, 1, 2),
        (3, "ben", 0, 2, 2),
        (4, "Dev", 0, 0, 1),
        (4, "Eve", 0, 0, 1),
    ]


def test_an_evening_runs_on_past_midnight_and_ends_at_a_lull(folder, opened):
    earlier = [save_game(folder, MIDNIGHT - hours * HOUR) for hours in (30 * 24, 17)]
    for hours in (-10, -5, -0.1, 2):
        save_game(folder, MIDNIGHT + hours * HOUR)
    assert standings(folder, MIDNIGHT + 3 * HOUR, People()).games == (("Grand Emperor", 4),)
    assert len(opened) == 4
    assert not set(earlier) & set(opened)
    assert table_of(folder, MIDNIGHT + 2 * HOUR + LULL + 1) == []
    assert table_of(folder, MIDNIGHT + 31 * 24 * HOUR) == []


def test_copying_the_data_folder_does_not_change_the_evening(folder):
    for hours in (-1, -40, -9, -5):
        folder.journal(save_game(folder, MIDNIGHT + hours * HOUR)).path.touch()
    assert standings(folder, MIDNIGHT, People()).games == (("Grand Emperor", 3),)


def test_unfinished_imported_damaged_and_misdated_games_do_not_count(folder):
    save_game(folder, MIDNIGHT, crowning()[:-1])
    save_game(folder, MIDNIGHT + 400 * 24 * HOUR)
    archive.import_record(folder, records.export(played(FOUR, crowning())), MIDNIGHT, People())
    folder.journal("broken").path.write_text("{")
    assert table_of(folder, MIDNIGHT) == []


async def test_an_ending_counts_only_while_it_stands_and_its_game_is_kept(folder):
    harness, game_id = TableHarness(folder.path, MIDNIGHT), save_game(folder, MIDNIGHT)
    await harness.table.reopen(game_id)
    await harness.table.undo(harness.version)
    assert table_of(folder, harness.now) == []
    await harness.table.redo(harness.version)
    assert table_of(folder, harness.now)[0] == (1, "Ana", 1, 1, 1)
    await harness.table.clear(harness.version)
    await harness.table.delete(game_id)
    assert table_of(folder, harness.now) == []


async def test_a_game_belongs_to_the_evening_on_which_it_ended(folder):
    harness = TableHarness(folder.path, MIDNIGHT + 30 * 24 * HOUR)
    await harness.table.reopen(save_game(folder, MIDNIGHT))
    await harness.play(move("show", "Ana"))
    assert table_of(folder, harness.now) == []
    await harness.table.clear(harness.version)
    unfinished = records.export(played(FOUR, crowning()[:-1]))
    await harness.table.reopen(archive.import_record(folder, unfinished, MIDNIGHT, People()))
    await harness.play(move("count"))
    assert standings(folder, harness.now, People()).games == (("Grand Emperor", 1),)


def test_every_game_counts_in_the_one_table(folder):
    expected = Counter()
    for hour, game in enumerate(GAMES.values()):
        endings = (position(game.id, seed) for seed in range(10))
        play = next(each for each in endings if each.result.winners)
        moves = [each.move for each in play.history]
        save_game(folder, MIDNIGHT - hour * HOUR, moves, play.players, game.id, play.options)
        expected.update(play.result.winners)
    table = standings(folder, MIDNIGHT, People())
    assert dict(table.games) == {game.title: 1 for game in GAMES.values()}
    assert {row.player: row.wins for row in table.rows if row.wins} == expected
    assert sum(row.crowns for row in table.rows) == len(GAMES)


def test_a_rename_between_games_keeps_a_guests_crowns_together(folder):
    save_game(folder, MIDNIGHT - 2 * HOUR)
    save_game(folder, MIDNIGHT - HOUR, crowning("Anna"), ("Anna", *FOUR[1:]))
    ana = roster.Guest(name="Ana")
    first, *others = standings(folder, MIDNIGHT, People(roster.with_edit((ana,), ana.id, name="Anna"))).rows
    assert (first.player, first.crowns, len(others)) == ("Anna", 2, 3)


@pytest.mark.parametrize("imported", [True, False])
async def test_undoing_and_redoing_a_past_ending_does_not_bring_it_into_tonight(folder, imported):
    then, record = MIDNIGHT - 48 * HOUR, records.export(played(FOUR, crowning()))
    game_id = archive.import_record(folder, record, then, People()) if imported else save_game(folder, then)
    before, harness = archive.look_up(folder, game_id, People()), TableHarness(folder.path, MIDNIGHT)
    await harness.table.reopen(game_id)
    await harness.table.undo(harness.version, 2)
    await harness.table.redo(harness.version)
    await harness.table.redo(harness.version)
    assert table_of(folder, harness.now) == []
    assert archive.look_up(folder, game_id, People()) == before
    await harness.table.undo(harness.version)
    await harness.play(crowning()[-1])
    assert table_of(folder, harness.now)[0] == (1, "Ana", 1, 1, 1)
