import asyncio
import json

import pytest

from games.refusal import Refusal
from moderator.archive import records
from moderator.guests import roster
from moderator.sitting.stale import Stale
from tests.moderator.table.harness import TableHarness
from tests.seeding import backs, cards, duel, move, save_party

pytestmark = pytest.mark.anyio

SIX = ("Ana", "Ben", "Cleo", "Dev", "Eve", "Fay")
HANDS = cards(Ana="KH", Ben="AC", Cleo="9H", Dev="9S", Eve="2D", Fay="3C")


@pytest.fixture
async def harness(tmp_path):
    save_party(tmp_path, SIX)
    harness = TableHarness(tmp_path)
    await harness.table.begin(start_clock=True)
    await harness.play(*HANDS)
    return harness


async def test_a_move_is_on_disk_before_any_screen_hears_of_it(harness):
    on_disk = []
    harness.public_state.changes.listen(
        lambda: on_disk.append(harness.restarted().table.sitting.play.result.out)
    )
    await harness.play(duel("Ana", "Ben"))
    assert set(on_disk) == {("Ben",)}


async def test_a_restart_in_an_election_keeps_the_choices_and_the_clock_and_says_nothing_again(harness):
    harness.now += 310
    await harness.play(move("declare", "Ana"), move("stand", "Ben"), *backs("Ben", "Cleo"))
    harness.now += 20
    again = harness.restarted()
    assert again.table.sitting == harness.table.sitting
    assert (again.elapsed, await again.news()) == (330, "")
    assert again.public_state.bulletin.captions[-1].sentences == ("Cleo supports Ben.",)


async def test_a_paused_clock_stands_through_a_restart_and_the_throne_opens_on_the_second(harness):
    harness.now += 255
    await harness.table.run_clock(harness.version, False)
    harness.now += 3600
    harness = harness.restarted()
    assert harness.elapsed == 255
    await harness.table.run_clock(harness.version, True)
    harness.now += 44.9
    with pytest.raises(Refusal, match="not open yet"):
        await harness.play(move("declare", "Ana"))
    harness.now += 0.2
    await harness.play(move("declare", "Ana"))
    assert harness.table.sitting.play.at == 300


async def test_moves_still_count_after_the_laptops_clock_is_set_back(harness):
    harness.now += 100
    await harness.play(duel("Ana", "Ben"))
    harness.now -= 3600
    await harness.play(duel("Cleo", "Eve"))
    assert harness.table.sitting.play.at == 100


async def test_the_clock_gives_each_notice_once(tmp_path):
    save_party(tmp_path, SIX)
    harness, heard = TableHarness(tmp_path), []
    await harness.table.begin(start_clock=True)
    keeper = asyncio.create_task(harness.table.keep_time())
    for wait in (239, 1, 1, 59, 100):
        harness.now += wait
        await asyncio.sleep(2)
        heard.append(await harness.news())
    keeper.cancel()
    assert heard == [
        "The court is now in session. The throne opens in 5 minutes.",
        "One minute until the throne opens.",
        "",
        "The throne is now open. Anyone who is still in may claim it.",
        "",
    ]


async def test_a_doubled_command_does_nothing(harness):
    seen = harness.version
    outcomes = await asyncio.gather(
        *(harness.table.move(seen, move("leave", name)) for name in ("Ana", "Ben")), return_exceptions=True
    )
    assert isinstance(outcomes[1], Stale)
    assert harness.table.sitting.play.result.out == ("Ana",)


async def test_a_refused_move_changes_nothing(harness):
    before = harness.table.sitting
    with pytest.raises(Refusal, match="Nobody can duel themselves"):
        await harness.play(duel("Ana", "Ana"))
    assert harness.table.sitting == harness.restarted().table.sitting == before
    assert await harness.news() == ""


async def test_one_undo_takes_back_a_double_loss_and_leaves_the_duel_before(harness):
    await harness.play(duel("Ana", "Ben"), duel("Cleo", "Dev"))
    await harness.table.undo(harness.version)
    assert harness.table.sitting.play.result.out == ("Ben",)
    assert await harness.news() == (
        "The Moderator has a correction. We take back the duel between Cleo and Dev. "
        "Cleo and Dev are back in the game."
    )


async def test_undo_goes_back_any_distance_and_redo_outlives_a_restart(harness):
    await harness.play(duel("Ana", "Ben"), duel("Cleo", "Dev"))
    whole = harness.table.sitting.play
    await harness.table.undo(harness.version, 8)
    assert "just before the duel between Ana and Ben" in await harness.news()
    with pytest.raises(Refusal, match="nothing more to undo"):
        await harness.table.undo(harness.version)
    harness = harness.restarted()
    for _ in range(8):
        await harness.table.redo(harness.version)
    assert harness.table.sitting.play == whole


async def test_a_new_move_ends_redo_and_the_record_holds_only_what_stands(harness):
    await harness.play(duel("Ana", "Ben"))
    await harness.table.undo(harness.version)
    await harness.play(move("leave", "Fay"))
    with pytest.raises(Refusal, match="nothing to redo"):
        await harness.table.redo(harness.version)
    record = json.loads(records.export(harness.table.sitting.play))
    assert [each["do"] for each in record["moves"]] == ["card"] * 6 + ["leave"]


async def test_entering_and_undoing_a_card_tells_the_room_nothing(harness):
    await asyncio.sleep(60)
    harness.posts.clear()
    await harness.play(*cards(Ana="4S"))
    await harness.table.undo(harness.version)
    await harness.table.redo(harness.version)
    assert (await harness.news(), harness.posts) == ("", [])


async def test_the_clock_stops_at_the_end_and_runs_again_if_that_is_undone(harness):
    harness.now += 30
    await harness.play(*(move("leave", name) for name in SIX))
    harness.now += 500
    await harness.table.undo(harness.version)
    harness.now += 5
    assert harness.elapsed == 35


async def test_a_rematch_keeps_the_names_with_the_latecomers(harness):
    await harness.play(move("join", "Gus"))
    await harness.table.clear(harness.version)
    assert roster.players(harness.restarted().table.settings.guests) == (*SIX, "Gus")


async def test_an_abandoned_game_can_be_reopened(harness):
    before = harness.table.sitting
    await harness.table.clear(harness.version)
    assert harness.public_state.bulletin.game is None
    assert await harness.news() == "The Moderator has ended this game."
    await harness.table.reopen(harness.table.settings.previous)
    assert harness.table.sitting.play == before.play


async def test_repeat_says_the_last_announcement_again_and_mute_is_remembered(harness):
    said = await harness.play(duel("Ana", "Ben"))
    assert said.startswith("Swords have been drawn between Ana and Ben. Ana wins the duel, and Ben is out.")
    harness.stage.repeat()
    assert await harness.news() == said
    await harness.table.change(lambda settings: settings.changed(muted=True))
    assert harness.restarted().announcer.muted


async def test_computer_players_leave_the_list_with_their_game(tmp_path):
    save_party(tmp_path, ("Ana", "Computer Livia"), game="emperor")
    table = TableHarness(tmp_path).table
    await table.change(lambda settings: settings.changed(game="grand-emperor"))
    assert roster.names(table.settings.guests) == ["Ana"]


async def test_a_game_whose_record_has_fractions_of_seconds_can_go_on(tmp_path):
    save_party(tmp_path, SIX, [*HANDS, duel("Ana", "Ben") | {"at": 30.5}], elapsed=None)
    harness = TableHarness(tmp_path)
    await harness.play(duel("Ana", "Cleo"))
    assert harness.table.sitting.play.at == 30.5


async def test_an_old_games_latecomer_is_not_invited_by_reopening_it(harness):
    await harness.play(move("join", "Gus"))
    await harness.table.clear(harness.version)
    await harness.table.change(
        lambda settings: settings.changed(guests=roster.without(settings.guests, "Gus"))
    )
    await harness.table.reopen(harness.table.settings.previous)
    await harness.table.clear(harness.version)
    assert roster.players(harness.table.settings.guests) == SIX
