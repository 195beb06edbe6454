import asyncio

import pytest

from games.refusal import Refusal
from moderator.sitting.stale import Stale
from moderator.views.exhibits import Standings
from tests.moderator.table.harness import TableHarness
from tests.seeding import move, save_party

pytestmark = pytest.mark.anyio

FOUR = ("Ana", "Ben", "Cleo", "Dev")
HANDS = [["duke", "ambassador"], ["captain", "contessa"], ["duke", "duke"], ["assassin", "captain"]]


@pytest.fixture
async def coup(tmp_path):
    save_party(tmp_path, FOUR, [move("deal", cards=HANDS)], game="coup", options={"dealer": "app"})
    harness = TableHarness(tmp_path)
    await harness.seat(*FOUR)
    return harness


async def test_a_choice_works_for_no_other_phone(coup):
    await coup.tap("ana", "Tax")
    key, version = coup.key("ben", "Challenge"), coup.version
    coup.phone_seats.ask("hopeful", "Ben", "127.0.0.1")
    for token in ("cleo", "hopeful", "unknown"):
        with pytest.raises(Stale):
            await coup.phone_seats.act(token, key)
    assert coup.version == version


async def test_passes_at_one_moment_all_count_and_a_doubled_one_counts_once(coup):
    await coup.tap("ana", "Tax")
    taps = [coup.phone_seats.act(token, coup.key(token, "Pass")) for token in ("ben", "ben", "cleo", "dev")]
    outcomes = await asyncio.gather(*taps, return_exceptions=True)
    assert [type(each) for each in outcomes if each] == [Stale]
    assert coup.table.sitting.play.state.coins["Ana"] == 5


async def test_a_late_challenge_does_not_land_on_the_next_claim(coup):
    await coup.tap("ana", "Tax")
    late = coup.key("dev", "Challenge")
    await coup.table.undo(coup.version)
    await coup.tap("ana", "Exchange")
    with pytest.raises(Stale):
        await coup.phone_seats.act("dev", late)


async def test_a_greyed_choice_is_refused_for_the_reason_that_it_shows(coup):
    with pytest.raises(Refusal, match="Too few coins") as refusal:
        await coup.tap("ana", "Coup Ben")
    assert str(refusal.value) in coup.page("ana")


async def test_no_phone_moves_the_game_while_the_moderator_has_undo_open(coup):
    coup.table.holds.hold("a console", True)
    with pytest.raises(Refusal, match="holding the game"):
        await coup.tap("ana", "Income")


async def test_a_phone_says_that_a_draw_is_due_and_asks_for_no_choice(coup):
    await coup.tap("ana", "Exchange")
    await coup.play(move("allow"))
    assert "Waiting for the app to deal." in coup.page("ana")
    assert "must choose" not in coup.page("ana")


async def test_a_phones_move_takes_down_an_exhibit_that_was_left_up(coup):
    coup.table.stage.exhibit_player.put_up(Standings((), ()))
    await coup.tap("ana", "Income")
    assert coup.public_state.exhibit is None
