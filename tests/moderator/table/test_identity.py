"""A guest is a person, and a name is only a label."""

import asyncio

import pytest

from games.refusal import Refusal
from games.registry import GAMES
from moderator.archive import records
from moderator.guests import roster
from moderator.guests.people import People
from moderator.guests.roster import Guest
from moderator.sitting.entries import Head, Moved
from moderator.sitting.sitting import Sitting
from moderator.sitting.stale import Stale
from moderator.table.auto_player import AutoPlayer
from moderator.views.phone import Stranger
from storage.document import Document
from storage.errors import NotSaved
from tests.games.random_play import position
from tests.moderator.archive.devices import games
from tests.moderator.table.harness import TableHarness
from tests.moderator.table.hosting import (
    ANNS,
    DEAL,
    FOUR,
    HANDS,
    add,
    crown,
    hand,
    harness_with,
    playing,
    put_away,
    remove,
    rename,
    reopen,
    scores,
)
from tests.seeding import cards, duel, move, played

pytestmark = pytest.mark.anyio


async def test_crowns_seats_and_pronunciations_stay_with_the_person(tmp_path):
    harness = harness_with(tmp_path, FOUR)
    await harness.seat("Sam")
    await crown(harness, *FOUR)
    await rename(harness, "Sam", "Sam B", say_as="Sam Bee")
    await add(harness, "Sam")
    assert scores(harness) == {"Sam B": (1, 1), "Ben": (0, 1), "Cleo": (0, 1), "Kit": (0, 1)}
    assert harness.phone_seats.standing("sam").name == "Sam B"
    assert (harness.table.names.say_as("Sam B"), harness.table.names.say_as("Sam")) == ("Sam Bee", "Sam")

    await remove(harness, "Sam B")
    await crown(harness, "Ben", "Sam", "Cleo", "Kit")
    harness = TableHarness(tmp_path, harness.now)
    assert scores(harness) == {"Sam B": (1, 1), "Ben": (1, 2), "Sam": (0, 1), "Cleo": (0, 2), "Kit": (0, 2)}
    assert [game.crowned for game in games(harness)[::-1]] == ["Ben", "Sam B"]
    assert isinstance(harness.phone_seats.standing("sam"), Stranger)


async def test_each_phone_has_its_own_hand_after_one_guest_takes_anothers_name(tmp_path):
    harness = harness_with(tmp_path, ANNS, [DEAL], game="coup", options={"dealer": "app"})
    await harness.seat(*ANNS)
    await put_away(harness)
    await rename(harness, "Ann", "Ann C")
    await rename(harness, "Ann B", "Ann")
    await reopen(harness)
    for each in (harness, TableHarness(tmp_path)):
        assert [each.phone_seats.standing(token).name for token in ("ann", "ann b")] == ["Ann C", "Ann"]
        assert (hand(each, "ann"), hand(each, "ann b")) == (["duke", "duke"], ["captain", "contessa"])


async def test_the_namesake_of_a_removed_guest_is_not_sent_their_hand(tmp_path):
    harness = harness_with(tmp_path, ANNS, [DEAL], game="coup", options={"dealer": "app"})
    await put_away(harness)
    await remove(harness, "Ann")
    await harness.seat("Ann")
    await reopen(harness)
    assert harness.table.sitting.play.players == ("Ann (2)", "Ann B", "Cleo")
    assert (harness.phone_seats.standing("ann").playing, harness.phone_seats.standing("ann").private) == (
        False,
        None,
    )


async def test_every_surface_follows_a_rename_in_mid_game_and_play_goes_on(tmp_path):
    harness = harness_with(tmp_path, FOUR, HANDS)
    await harness.seat("Sam")
    await harness.play(duel("Sam", "Ben"), duel("Cleo", "Kit"))
    await harness.table.undo(harness.version)
    await harness.table.redo(harness.version)
    await harness.table.undo(harness.version)
    await harness.news()
    numbers = [each.number for each in harness.public_state.bulletin.captions]
    await rename(harness, "Sam", "Pam")
    await rename(harness, "Kit", "Kat")
    assert await harness.news() == ""
    assert [each.number for each in harness.public_state.bulletin.captions] == numbers
    harness.stage.repeat()
    for shown in (await harness.news(), repr(harness.public_state.bulletin), harness.page("sam")):
        assert ("Kat" in shown, "Kit" in shown, "Sam" in shown) == (True, False, False)
    await harness.table.redo(harness.version)
    await harness.play(duel("Pam", "Kat"))
    play = harness.table.sitting.play
    assert play.result.out == ("Ben", "Cleo", "Kat")
    assert (
        TableHarness(tmp_path).table.sitting.play
        == play
        == records.replay(records.parse(records.export(play))).play
    )


async def test_a_tap_from_before_a_rename_does_nothing_and_the_old_name_means_nobody(tmp_path):
    harness = harness_with(tmp_path, ANNS, [DEAL], game="coup", options={"dealer": "app"})
    await harness.seat("Ann")
    seen, key = harness.version, harness.key("ann", "Steal Cleo")
    await rename(harness, "Cleo", "Clio")
    with pytest.raises(Refusal, match="Nobody called 'Cleo'"):
        await harness.play(move("steal", "Ann", target="Cleo"))
    await rename(harness, "Ann B", "Cleo")
    with pytest.raises(Stale):
        await harness.table.move(seen, move("steal", "Ann", target="Cleo"))
    with pytest.raises(Stale):
        await harness.phone_seats.act("ann", key)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_any_game_plays_the_same_when_everyone_takes_their_neighbours_name(game, seed):
    play = position(game, seed, 150)
    guests = [Guest(name=name) for name in play.players]
    ids = {guest.name: guest.id for guest in guests}
    head = Head(time=0, game=game, players=play.players, options=play.options, guests=ids)
    sitting = Sitting.begin("game", head, People())
    for each in play.history:
        sitting = sitting.after(Moved(time=0, move=each.move))
    names = dict(zip(play.players, (*play.players[1:], play.players[0]), strict=True))
    renamed = sitting.with_current_names(People(tuple(Guest(name=names[g.name], id=g.id) for g in guests)))
    for group in ("players", "winners", "out"):
        assert getattr(renamed.play.result, group) == tuple(map(names.get, getattr(play.result, group)))
    assert renamed.with_current_names(People()).play == play


async def test_a_rename_that_cannot_be_saved_changes_nothing(tmp_path, monkeypatch):
    def full(document, content):
        raise NotSaved("The disk is full.")

    harness = harness_with(tmp_path, FOUR, HANDS)
    monkeypatch.setattr(Document, "write", full)
    with pytest.raises(NotSaved):
        await rename(harness, "Sam", "Pam")
    assert harness.table.sitting.play.players == playing(harness) == FOUR


async def test_a_latecomer_may_take_a_freed_name_and_be_said_properly_at_once(tmp_path):
    harness = harness_with(tmp_path, FOUR, HANDS)
    await rename(harness, "Sam", "Sam B")
    await harness.play(move("join", "Sam"), *cards(Sam="4H"), duel("Sam", "Sam B"))
    await rename(harness, "Sam", say_as="Sahm")
    for table in (harness.table, TableHarness(tmp_path).table):
        assert (table.sitting.play.result.out, table.names.say_as("Sam")) == (("Sam",), "Sahm")
        assert table.sitting.play.state.cards["Sam B"].name == "KH"


async def test_a_draw_made_again_after_a_rename_gives_the_same_card(tmp_path):
    deal = move("deal", cards=["QH", "KS", "2D", "3C"], shuffle="x")
    harness = harness_with(tmp_path, FOUR, [deal, move("join", "Eve")], options={"dealer": "app"})
    auto_player, drawn = asyncio.create_task(AutoPlayer(harness.table).run()), set()
    for old, new in (("Eve", "Eva"), ("Eva", "Ewa"), ("Ewa", "Evie")):
        with harness.table.changes.watch() as changed:
            while old not in harness.table.sitting.play.state.cards:
                await asyncio.wait_for(changed.wait(), 10)
                changed.clear()
        drawn.add(harness.table.sitting.play.state.cards[old])
        await harness.table.undo(harness.version)
        await rename(harness, old, new)
        harness.table.holds.go_on(harness.version)
    auto_player.cancel()
    assert len(drawn) == 1


async def test_a_renamed_computer_is_still_one_and_no_guest_can_become_one(tmp_path):
    harness = harness_with(tmp_path, ("Computer Livia", "Ana"), game="emperor")
    await rename(harness, "Computer Livia", "HAL")
    with pytest.raises(Refusal, match="a computer player's name"):
        await rename(harness, "Ana", "Computer Cato")
    await harness.table.begin()
    await rename(harness, "HAL", "HAL 9000")
    sitting = TableHarness(tmp_path).table.sitting
    assert (sitting.play.players, sitting.play.automatic_due) == (("HAL 9000", "Ana"), True)
    assert sitting.with_current_names(sitting.cast.people.humans).play.players == ("Computer Livia", "Ana")
    await put_away(harness)
    await harness.table.change(lambda settings: settings.changed(game="coup"))
    assert playing(harness) == ("Ana",)


async def test_a_removed_latecomer_stays_removed(tmp_path):
    harness = harness_with(tmp_path, FOUR, HANDS)
    await harness.play(move("join", "Gus"))
    await put_away(harness)
    await remove(harness, "Gus")
    await reopen(harness)
    harness = TableHarness(tmp_path)
    await put_away(harness)
    assert tuple(roster.names(harness.table.settings.guests)) == FOUR


async def test_an_imported_games_players_are_tonights_guests_and_its_strangers_stay_off_the_list(tmp_path):
    harness = harness_with(tmp_path, FOUR)
    await rename(harness, "Sam", "Sam B")
    record = records.export(played(FOUR, [move("join", "Gus")]))
    await harness.table.reopen(await harness.table.import_record(record))
    await rename(harness, "Ben", "Benno")
    harness = TableHarness(tmp_path)
    assert harness.table.sitting.play.result.players == ("Sam", "Benno", "Cleo", "Kit", "Gus")
    assert playing(harness) == ("Sam B", "Benno", "Cleo", "Kit")


async def test_a_leaver_cannot_come_late_and_sits_out_the_next_game_unless_it_is_undone(tmp_path):
    harness = harness_with(tmp_path, FOUR, HANDS)
    await harness.play(move("join", "Gus"), move("leave", "Kit"))
    with pytest.raises(Refusal, match="Kit has left this game"):
        await harness.play(move("join", "kit"))
    await harness.table.undo(harness.version, 2)
    assert playing(harness) == FOUR
    await harness.play(move("leave", "Kit"))
    await put_away(harness)
    assert playing(TableHarness(tmp_path)) == FOUR[:3]


async def test_each_game_keeps_its_own_players(tmp_path):
    harness = harness_with(tmp_path, FOUR)

    async def choose(game):
        await harness.table.change(lambda settings: settings.changed(game=game))
        return playing(harness)

    await choose("coup")
    await rename(harness, "Ben", playing=False)
    assert await choose("grand-emperor") == FOUR
    await harness.table.begin()
    await harness.play(move("leave", "Kit"))
    await put_away(harness)
    harness = TableHarness(tmp_path)
    assert await choose("coup") == ("Sam", "Cleo")


async def test_the_next_player_starts_a_rematch_of_coup(tmp_path):
    ended = position("coup", 0)
    harness = harness_with(
        tmp_path, ended.players, [p.move for p in ended.history], game="coup", options=ended.options
    )
    await put_away(harness)
    await reopen(harness)
    await put_away(harness)
    assert playing(harness) == (*ended.players[1:], ended.players[0])
