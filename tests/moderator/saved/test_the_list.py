"""Who gets onto the list, and what becomes of whoever is taken off it."""

import json
from pathlib import Path

import pytest

from games.refusal import Refusal
from moderator.archive import records
from moderator.guests import roster
from moderator.guests.roster import MOST_GUESTS, Guest
from moderator.saved import saving
from storage.errors import NotSaved
from tests.moderator.archive.devices import begin, carry, device, files, games, listed, restore, with_sample
from tests.moderator.archive.nights import FOUR
from tests.moderator.saved.test_portraits import RED
from tests.moderator.table.hosting import add, crown, put_away, remove, rename, scores
from tests.seeding import move, saved_games

pytestmark = pytest.mark.anyio

WAYS = {
    "the lobby": add,
    "a latecomer": lambda host, name: host.play({"do": "join", "player": name}),
    "a phone": lambda host, name: host.seat(name),
    "any edit": lambda host, name: host.edit_roster(lambda guests: (*guests, Guest(name=name))),
    "a renaming": lambda host, name: host.edit_roster(lambda g: roster.with_edit(g, g[0].id, name=name)),
}


@pytest.mark.parametrize("way", WAYS)
async def test_no_way_onto_the_list_takes_a_name_that_cannot_be_kept(tmp_path, way):
    host = await device(tmp_path, FOUR)
    await begin(host)
    before = files(host)
    for name in ("", "\u3164", "x" * 61, "Computer Livia", "computer cato"):
        with pytest.raises(Refusal, match=r"blank|too long|computer"):
            await WAYS[way](host, name)
    assert files(host) == before


@pytest.mark.parametrize("way", list(WAYS)[:-1])
async def test_no_way_leads_onto_a_full_list(tmp_path, way):
    host = await device(tmp_path, FOUR)
    others = [Guest(name=f"G{number}", playing=False) for number in range(MOST_GUESTS - len(FOUR))]
    await host.edit_roster(lambda guests: (*guests, *others))
    await begin(host)
    before = files(host)
    with pytest.raises(Refusal, match="holds 200 names"):
        await WAYS[way](host, "Zoë")
    assert files(host) == before
    await host.play(move("join", "G7"))


async def test_a_folder_with_a_blank_guest_and_a_201st_opens_and_restores_whole(tmp_path):
    """The sample was saved without the check. It also has one ending in two files."""
    old, new = with_sample(tmp_path / "old", "format-2-unchecked"), await device(tmp_path / "new")
    await carry(old, new)
    await new.table.reopen(old.table.sitting.id)
    for each in (old, new):
        result = each.table.sitting.play.result
        assert (result.players, result.out) == ((*FOUR, "Guest", "Computer Livia (2)", "Zoë"), ("Ben",))
        assert (len(listed(each)), each.table.troubles) == (MOST_GUESTS + 1, [])
        each.now = old.now
        assert scores(each)["Ana"] == (1, 1)
        await rename(each, "Guest", "Gus")
        await each.play(move("leave", "Gus"))
        await put_away(each)
        await remove(each, "Gus")
        assert "Gus" in games(each)[-1].players
    assert len(games(new)) == 2


async def test_a_game_opens_though_its_blank_guest_is_forgotten(tmp_path):
    host = with_sample(tmp_path / "old", "format-2-unchecked")
    saved = host.table.folder.journal(host.table.sitting.id).path.read_bytes()
    assert records.replay(records.parse(saved)).play.result.players[4] == "Guest"


async def test_a_backup_with_a_blank_guest_restores_whole(tmp_path):
    host = await device(tmp_path)
    await restore(host, Path(__file__).with_name("backup-1-unchecked.json").read_bytes())
    assert listed(host) == [*FOUR, "Guest", "Computer Livia (2)"]
    assert [(list(game.players), game.crowned) for game in games(host)] == [
        (list(FOUR), "Ana"),
        (listed(host), None),
    ]
    assert not saved_games(tmp_path)[-1].clock.running


async def test_a_game_that_cannot_be_put_on_the_table_is_not_kept(tmp_path, monkeypatch):
    def full(*_):
        raise NotSaved("The disk is full.")

    host = await device(tmp_path, FOUR)
    before = files(host)
    monkeypatch.setattr(saving, "save_settings", full)
    with pytest.raises(NotSaved):
        await begin(host)
    assert (files(host), host.table.sitting) == (before, None)


async def test_a_removed_guest_is_brought_back_with_crowns_and_portrait(tmp_path):
    host = await device(tmp_path, FOUR)
    ana = host.table.settings.guests[0].id
    await host.table.portray(ana, RED)
    await crown(host)
    await remove(host, "Ana")
    await add(host, "Ana")
    await host.table.change(lambda settings: settings.bringing_back(ana))
    assert (listed(host)[-2:], scores(host)["Ana (2)"]) == (["Ana", "Ana (2)"], (1, 1))
    assert host.restarted().table.portraits == {ana: RED}


async def choose(host, **fields):
    await host.table.change(lambda settings: settings.changed(**fields))
    return listed(host)


async def test_a_computer_keeps_its_name_and_seat_while_another_game_is_looked_at(tmp_path):
    host = await device(tmp_path, ["Ana"])
    await choose(host, game="emperor")
    for name in ("Computer Livia", "Ben"):
        await add(host, name)
    await rename(host, "Computer Livia", "HAL")
    assert await choose(host, game="coup") == ["Ana", "Ben"]
    host = type(host)(tmp_path)
    assert await choose(host, game="emperor") == ["Ana", "HAL", "Ben"]
    await remove(host, "HAL")
    await choose(host, game="coup")
    assert await choose(host, game="emperor") == ["Ana", "Ben"]
    await add(host, "Computer Livia")
    assert listed(host)[-1] == "HAL"


async def test_a_computer_is_named_in_the_partys_language_and_in_english_in_a_record(tmp_path):
    host = with_sample(tmp_path / "data", "format-2-dealt")
    await put_away(host)
    await choose(host, game="emperor", guests=host.table.settings.guests[:1])
    for name in ("Computer Livia", "Computer Cato"):
        await add(host, name)
    sitting = await host.table.begin()
    assert sitting.play.players == ("Ana", "HAL", "Komputer Katon")
    record = json.loads(records.export(sitting.with_current_names(sitting.cast.people.humans).play))
    assert record["players"] == ["Ana", "Computer Livia", "Computer Cato"]
    await choose(host, language="ja")
    assert host.table.sitting.play.state.computers == {"HAL", "コンピューター・カトー"}
    assert await choose(host, language="en") == ["Ana", "HAL", "Computer Cato"]


async def test_restoring_its_own_backup_makes_one_game_of_the_copies_that_an_earlier_version_left(tmp_path):
    host = with_sample(tmp_path / "old", "format-2-unchecked")
    await put_away(host)
    assert [game.crowned for game in games(host)] == ["Ana", "Ana", None]
    await carry(host, host)
    assert [game.crowned for game in games(host)] == ["Ana", None]
    assert scores(host)["Ana"] == (1, 1)
