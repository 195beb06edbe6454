import asyncio

import pytest

from games.coup import goads as coup
from games.emperor import speech as emperor
from games.grand_emperor.goads import TO_DECLARE, TO_DUEL
from moderator.stage.goader import MOST_UNANSWERED, QUIET, Goader
from tests.moderator.table.harness import TableHarness
from tests.seeding import TWENTY, cards, duel, move, save_party
from tests.virtual_time import on_virtual_time


def sounds(data, script, wished=True, **party):
    """All that a room of four hears in ten minutes, once its opening is over."""

    async def evening():
        harness = TableHarness(data)
        await harness.table.begin(start_clock=harness.table.settings.game == "grand-emperor")
        await harness.beats.finished()
        harness.sounds.clear()
        goading = asyncio.create_task(Goader(harness.public_state, harness.stage, lambda: wished).run())
        await asyncio.gather(script(harness), asyncio.sleep(600))
        goading.cancel()
        return harness.sounds

    save_party(data, TWENTY[:4], **party)
    return on_virtual_time(evening())


async def nothing(harness):
    pass


@pytest.mark.parametrize(
    ("party", "goads"),
    [
        ({}, TO_DUEL),
        ({"options": {"wait": 0}}, TO_DECLARE),
        ({"game": "coup"}, coup.GOADS),
        ({"game": "emperor"}, emperor.GOADS),
    ],
)
def test_a_quiet_room_is_goaded_in_new_words_ever_more_rarely_and_then_left_alone(tmp_path, party, goads):
    heard = sounds(tmp_path, nothing, **party)
    assert [each.what for each in heard] == [w.format(player="Ana") for w in goads.wordings[:MOST_UNANSWERED]]
    assert heard[0].at > QUIET
    assert heard[2].at - heard[1].at > heard[1].at - heard[0].at > QUIET


def test_nobody_is_goaded_unless_the_host_wishes(tmp_path):
    assert sounds(tmp_path, nothing, wished=False) == []


def test_nobody_is_goaded_while_the_clock_is_paused(tmp_path):
    assert sounds(tmp_path, lambda harness: harness.table.run_clock(harness.version, False)) == []


def test_a_secret_move_neither_causes_nor_delays_a_goad(tmp_path):
    async def enter_cards(harness):
        for entry in cards(Ana="KH", Ben="2C", Cleo="3D"):
            await asyncio.sleep(QUIET * 0.9)
            await harness.rush(entry)

    assert sounds(tmp_path / "busy", enter_cards) == sounds(tmp_path / "idle", nothing) != []


def test_news_cuts_a_goad_off_and_keeps_its_own_sting(tmp_path):
    async def interrupt(harness):
        await harness.rush(*cards(Ana="KH", Ben="2C"))
        with harness.stage.changes.watch() as goaded:
            await goaded.wait()
        await asyncio.sleep(0.1)
        await harness.rush(duel("Ana", "Ben"))

    goad, sting, *_ = sounds(tmp_path, interrupt)
    assert sting.what == "(steel)"
    assert sting.at - goad.at <= 0.2


def test_an_election_is_not_interrupted(tmp_path):
    heard = sounds(tmp_path, lambda harness: harness.rush(move("declare", "Ana")), options={"wait": 0})
    assert heard[-1].at < QUIET
