"""The race, the captions and the call-ups, at their true pace."""

import asyncio
from itertools import pairwise

import pytest

from games.cards import PACK
from games.dealing import call_up
from moderator.console.screens import undoing
from moderator.sitting.stale import Stale
from moderator.stage.summons import Summons
from tests.moderator.table.harness import TableHarness
from tests.pictures import GUESTS
from tests.seeding import backs, cards, duel, guess, move, save_party

pytestmark = pytest.mark.anyio

SIX = ("Ana", "Ben", "Cleo", "Dev", "Eve", "Fay")
HANDS = cards(Ana="KH", Ben="AD", Cleo="4S", Dev="9D", Eve="QC", Fay="3H")
ELECTION = [
    move("declare", "Ana"),
    move("stand", "Eve"),
    *backs("Ana", "Ben", "Cleo", "Fay"),
    *backs("Eve", "Dev"),
]


def table(tmp_path, moves):
    save_party(tmp_path, SIX, [*HANDS, *moves], options={"wait": 0})
    return TableHarness(tmp_path)


async def test_a_bar_rises_with_its_sentence_and_an_answered_question_leaves_the_caption(tmp_path):
    harness = table(tmp_path, ELECTION)
    await harness.play(move("count", aloud=True))
    posted = [bulletin for _, bulletin, _ in harness.posts if bulletin.captions]
    race = {
        each.captions[-1].sentences: each.view.race.scorers
        for each in posted
        if each.captions[-1].picture == "race"
    }
    assert race == {
        ("No point from Ben.",): (),
        ("Cleo scores.",): ("Cleo",),
        ("Dev scores.",): ("Cleo", "Dev"),
        ("Fay scores.",): ("Cleo", "Dev", "Fay"),
    }
    asking = {each.captions[-1].picture for each in posted if "?" in " ".join(each.captions[-1].sentences)}
    assert asking == {"question"}


async def test_one_skip_passes_over_the_whole_race_to_the_crown(tmp_path):
    harness = table(tmp_path, ELECTION)
    await harness.rush(move("count", aloud=True))
    for _ in range(600):
        if "No point from Ben." in harness.heard:
            break
        await asyncio.sleep(0.1)
    harness.beats.skip()
    said = await harness.news()
    assert ("scores" in said, "No point from Ben. All hail Ana" in said) == (False, True)


async def test_a_fallen_guest_guesses_on_their_phone_and_no_other_page_changes(tmp_path):
    harness = table(tmp_path, [duel("Ana", "Fay")])
    await harness.seat("Fay", "Ben")
    before, posts = harness.page("ben"), len(harness.posts)
    assert "Keep silent" in harness.page("fay")
    await harness.tap("fay", "Who will be crowned? Ana")
    await harness.tap("fay", "Who is a barbarian? Eve")
    assert harness.table.sitting.play.state.guesses == {"Fay": ("Ana", "Eve")}
    assert all(f"Your guess: {name}" in harness.page("fay") for name in ("Ana", "Eve"))
    assert (harness.page("ben"), len(harness.posts)) == (before, posts)


async def test_a_guess_on_a_phone_spoils_neither_the_hosts_tap_nor_an_undo_nor_a_redo(tmp_path):
    harness = table(tmp_path, [duel("Ana", "Fay")])

    async def seen_before_guessing(emperor):
        seen = harness.table.sitting
        await harness.play(guess("Fay", emperor))
        return seen

    def now():
        state = harness.restarted().table.sitting.play.state
        return state.defeated, state.guesses["Fay"].emperor

    await harness.table.move((await seen_before_guessing("Ana")).version, duel("Ben", "Cleo"))
    seen = await seen_before_guessing("Dev")
    with pytest.raises(Stale):
        await harness.table.undo(seen.version)
    await undoing.undo(harness.table, seen, 1)
    assert now() == ({"Fay"}, "Dev")
    await undoing.redo(harness.table, await seen_before_guessing("Eve"))
    assert now() == ({"Fay", "Cleo"}, "Eve")
    await undoing.undo(harness.table, harness.table.sitting, 2)
    await harness.play(guess("Fay", "Ben"))
    await undoing.redo(harness.table, harness.table.sitting)
    assert now() == ({"Fay", "Cleo"}, "Ben")


@pytest.mark.parametrize("muted", [False, True])
async def test_twenty_long_names_are_counted_within_45_seconds_and_shown_whole(tmp_path, muted):
    first, second, *others = names = [f"{name} of the House of Brandenburg" for name in GUESTS]
    deal = cards(**{name: card.name for name, card in zip(names, PACK[::2], strict=False)})
    election = [move("declare", first), move("stand", second), *backs(first, *others)]
    save_party(tmp_path, names, [*deal, *election], options={"wait": 0}, muted=muted)
    harness = TableHarness(tmp_path)
    began = harness.time
    said = await harness.play(move("count", aloud=True))
    captions = [(at, bulletin.captions[-1]) for at, bulletin, _ in harness.posts if bulletin.captions]
    assert next(at for at, caption in captions if caption.picture == "emperor") - began <= 45
    assert ("No point from Tove of the House of Brandenburg.",) in [each.sentences for _, each in captions]
    assert ("No point from Tove." in said) is not muted


async def test_call_ups_use_every_wording_in_turn_in_a_new_order_and_none_twice_running():
    summons, count = Summons(), len(call_up("Ana").lines[0].choice.usual)
    heard = [summons.worded(number, call_up("Ana")).text for number in range(4 * count)]
    rounds = [tuple(heard[at : at + count]) for at in range(0, len(heard), count)]
    assert ({len(set(each)) for each in rounds}, len(set(rounds))) == ({count}, 4)
    assert all(one != other for one, other in pairwise(heard))
