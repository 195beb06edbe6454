import json

import pytest

from games.emperor import GAME
from moderator.archive import records
from moderator.guests.roster import Guest
from tests.games.emperor.positions import NAMES
from tests.moderator.table.harness import TableHarness
from tests.seeding import played, saved


@pytest.mark.parametrize(
    ("options", "start"), [({}, "A4 E30 E32 E34"), ({"start": "even"}, "A5 E21 E23 E25")]
)
def test_a_record_starts_as_it_always_did_unless_it_has_the_option(options, start):
    record = {"format": 1, "game": "emperor", "players": NAMES[:2], "options": options, "moves": []}
    play = records.replay(records.parse(json.dumps(record).encode())).play
    assert [play.result.details["emperor"], *play.result.details["pawns"]["Ben"]] == start.split()


@pytest.mark.parametrize("houses", [3, 4])
def test_the_option_changes_nothing_for_more_than_two_houses(houses):
    even, old = (played(NAMES[:houses], game=GAME.id, **options) for options in ({"start": "even"}, {}))
    assert even.state == old.state


@pytest.mark.anyio
@pytest.mark.parametrize(("chosen", "space"), [({}, "A5"), ({"start": "facing"}, "A4")])
async def test_a_new_game_has_the_even_start_unless_the_host_chooses_the_other(tmp_path, chosen, space):
    table, guests = TableHarness(tmp_path).table, [Guest(name=name) for name in NAMES[:2]]
    await table.change(lambda old: old.changed(guests=guests, game=GAME.id, options={GAME.id: chosen}))
    await table.begin()
    assert saved(tmp_path).play.result.details["emperor"] == space
