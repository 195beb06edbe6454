import asyncio
import json
import shutil

import pytest

from games.refusal import Refusal
from games.registry import GAMES
from moderator.archive import archive, records
from moderator.guests.people import People
from moderator.guests.roster import Guest
from tests.games.random_play import position
from tests.moderator.archive.nights import FOUR, crowning, save_game
from tests.moderator.table.harness import TableHarness
from tests.seeding import move, played

pytestmark = pytest.mark.anyio
DAY = 86_400
NOW = 1_700_000_000


def record(*moves):
    return json.dumps({"format": 1, "game": "grand-emperor", "players": FOUR, "moves": moves}).encode()


def test_only_a_page_is_read_newest_first_and_nothing_at_the_start(folder, opened):
    ids = [save_game(folder, NOW + day * DAY) for day in range(archive.PAGE + 2)]
    TableHarness(folder.path)
    assert opened == []
    first = archive.page(folder, 0, People())
    assert [game.id for game in first.games] == opened == ids[:1:-1]
    beyond = archive.page(folder, 7, People())
    assert (beyond.number, beyond.pages, [game.id for game in beyond.games]) == (1, 2, ids[1::-1])


async def test_damaged_and_newer_files_are_listed_and_kept_until_deleted(folder):
    newer = {"head": {"1": {"format": 3, "content": {}}}}
    files = {"cut": b'{"head', "empty": b"", "newer": json.dumps(newer).encode()}
    for name, content in files.items():
        folder.journal(name).path.write_bytes(content)
    listed = [(game.id, game.newer) for game in archive.page(folder, 0, People()).games]
    assert listed == [("newer", True), ("empty", False), ("cut", False)]
    assert {name: folder.journal(name).path.read_bytes() for name in files} == files
    await TableHarness(folder.path).table.delete("cut")
    assert folder.game_ids() == ["empty", "newer"]


async def test_the_game_on_the_table_is_not_deleted_and_a_deleted_one_is_not_offered(folder):
    harness, game_id = TableHarness(folder.path), save_game(folder, NOW)
    await harness.table.reopen(game_id)
    with pytest.raises(Refusal, match="on the table"):
        await harness.table.delete(game_id)
    await harness.table.clear(harness.version)
    await harness.table.delete(game_id)
    assert (folder.game_ids(), harness.restarted().table.settings.previous) == ([], None)


async def test_a_copy_of_a_file_can_be_reopened(folder):
    shutil.copy(folder.journal(save_game(folder, NOW)).path, folder.journal("Ana's game (2)").path)
    await TableHarness(folder.path).table.reopen("Ana's game (2)")
    assert TableHarness(folder.path).table.sitting.play.result.winners == ("Ana", "Ben")


@pytest.mark.parametrize("game", GAMES)
async def test_the_clock_stands_while_a_game_is_put_away(folder, game):
    harness, game_id = TableHarness(folder.path, NOW + 100), save_game(folder, NOW, [], game=game)
    await harness.table.reopen(game_id)
    await harness.table.clear(harness.version)
    harness.now += 30 * DAY
    await harness.table.reopen(game_id)
    assert (harness.elapsed, harness.public_state.clock.running) == (100, not GAMES[game].timed)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("most", [1, 9, None])
async def test_an_imported_record_reopens_and_exports_as_it_was(folder, game, most):
    play = position(game, 0, most)
    harness = TableHarness(folder.path, NOW + DAY)
    await harness.table.reopen(archive.import_record(folder, records.export(play), NOW, People()))
    assert records.export(harness.table.sitting.play) == records.export(play)
    assert harness.elapsed <= play.at


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"Ana, Ben", "stops being JSON at line 1"),
        (record(move("leave", "Eve")), "Nobody called 'Eve'"),
        (record(move("leave", "Ana", note="\ud800")), "broken text"),
        (record(move("leave", "Ana", note=json.loads("[" * 400 + "]" * 400))), "nests too deeply"),
    ],
    ids=["text", "refused", "surrogate", "deep"],
)
def test_a_bad_record_is_refused_and_leaves_no_file(folder, content, why):
    with pytest.raises(Refusal, match=why):
        archive.import_record(folder, content, NOW, People())
    assert folder.game_ids() == []


async def test_an_import_takes_its_turn_and_so_knows_a_guest_who_was_just_listed(folder):
    table = TableHarness(folder.path, NOW).table
    ana = Guest(id="0123456789abcdef", name="Ana")
    _, game_id = await asyncio.gather(
        table.change(lambda settings: settings.changed(guests=[ana])),
        table.import_record(records.export(played(FOUR, crowning()))),
    )
    assert folder.journal(game_id).read()["guests"]["Ana"] == ana.id
