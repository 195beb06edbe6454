"""The end of the night, the hall of fame, and the crests that go with them."""

import asyncio

import pytest

from games.steps import finished
from moderator.archive.evening import hall_of_fame
from moderator.archive.finale import finale
from moderator.common.wall_time import LULL
from moderator.guests import roster
from moderator.guests.crests import CRESTS
from moderator.look import crests
from moderator.public.screen_parts import Screens
from tests.moderator.table.harness import TableHarness
from tests.seeding import backs, cards, duel, guess, move, save_party
from tests.virtual_time import on_virtual_time

SIX = ("Ana", "Ben", "Cleo", "Dev", "Eve", "Fay")
HANDS = cards(Ana="KH", Ben="AD", Cleo="4S", Dev="9D", Eve="QC", Fay="3H")
ANA_REIGNS = [
    *(*HANDS, duel("Ben", "Eve"), duel("Ben", "Fay"), guess("Eve", "Ana")),
    *(move("declare", "Ana"), *backs("Ana", "Ben", "Cleo", "Dev"), move("count")),
]


def party(tmp_path):
    save_party(tmp_path, SIX, options={"wait": 0})
    return TableHarness(tmp_path)


async def play(harness, moves):
    await harness.table.begin(start_clock=True)
    await harness.play(*moves)
    await harness.table.clear(harness.version)


def night(harness):
    return finale(harness.table.folder, harness.now, harness.table.settings.people)


def test_the_night_ends_with_the_prizes_that_were_earned_the_champion_and_every_guest(tmp_path):
    async def evening():
        harness = party(tmp_path)
        await play(harness, ANA_REIGNS)
        await harness.news()
        await harness.table.put_up(lambda: night(harness))
        pages = set()
        for _ in range(120):
            await asyncio.sleep(0.5)
            pages.add(Screens(harness.public_state).parts()["stage"])
            if (
                "All hail" not in " ".join(harness.heard[-3:])
                and harness.public_state.exhibit.at == "opening"
            ):
                assert "Ana" not in Screens(harness.public_state).parts()["stage"]
        return await harness.news(), pages, harness.public_state.exhibit

    said, pages, left_up = on_virtual_time(evening())
    assert said == (
        "The night is nearly over, and it is time for the prizes. "
        "The prize for the sharpest sword goes to Ben, with 2 duels won. "
        "The prize for the wisest ghost goes to Eve, for guessing best in one game. "
        "The prize for the silver tongue goes to Ana, for winning over 3 supporters. "
        "And who is the champion of the night? All hail Ana, the champion of the night! "
        "Thank you all for coming to court, and good night."
    )
    assert (len(pages), left_up.at, left_up.guests) == (6, "farewell", SIX)


def test_no_prize_is_given_for_too_little_or_to_too_many_and_no_champion_without_a_win(tmp_path):
    async def evening():
        harness = party(tmp_path)
        empty = night(harness)
        factions = [move("declare", "Ana"), move("stand", "Ben"), *backs("Ana", "Cleo", "Dev")]
        await play(harness, [*HANDS, duel("Dev", "Fay"), *factions, *backs("Ben", "Eve"), move("count")])
        return empty, night(harness)

    empty, modest = on_virtual_time(evening())
    assert (empty.champions, empty.prizes, empty.guests) == ((), (), SIX)
    assert ([row.player for row in modest.champions], modest.prizes) == (["Ana"], ())


def test_the_hall_of_fame_keeps_crowns_across_evenings_and_renames(tmp_path):
    async def evenings():
        harness = party(tmp_path)
        for _ in range(2):
            harness.now += 3 * LULL
            await play(harness, ANA_REIGNS)
        ana = harness.table.settings.guests[0].id
        await harness.edit_roster(lambda guests: roster.with_edit(guests, ana, name="Anabel"))
        table = harness.restarted().table
        return finished(hall_of_fame(table.folder, table.settings.people))

    hall = on_virtual_time(evenings())
    assert (hall.nights, [(row.player, row.crowns, row.wins) for row in hall.placed[:2]]) == (
        2,
        [("Anabel", 2, 2), ("Ben", 0, 2)],
    )


def test_no_two_crests_have_the_same_shape_and_the_first_27_differ_in_their_charge():
    shapes = [crests.shape(number) for number in range(CRESTS)]
    assert len(set(shapes)) == CRESTS >= roster.MOST_GUESTS
    assert len({charge for _, charge in shapes[:27]}) == 27


@pytest.mark.parametrize("colours", crests.TINCTURES)
def test_ivory_can_be_read_on_a_crests_colour(colours):
    def luminance(colour):
        levels = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
        linear = (each / 12.92 if each < 0.04 else ((each + 0.055) / 1.055) ** 2.4 for each in levels)
        return sum(share * each for share, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    assert (luminance("#f7efdf") + 0.05) / (luminance(colours.deep) + 0.05) >= 4.5


def test_a_crest_stays_with_its_guest_through_a_rename_a_removal_and_a_restart(tmp_path):
    async def edits():
        harness = party(tmp_path)
        first, ben = harness.table.names.crests, harness.table.settings.guests[1].id
        await harness.edit_roster(lambda guests: roster.without(guests, "Ana"))
        await harness.edit_roster(lambda guests: roster.with_edit(guests, ben, name="Benno"))
        await harness.edit_roster(lambda guests: roster.with_guest(guests, "Gus"))
        await harness.table.change(lambda settings: settings.bringing_back(settings.removed[0].id))
        return first, harness.restarted().table.names.crests

    first, last = on_virtual_time(edits())
    assert last == {name.replace("Ben", "Benno"): crest for name, crest in first.items()} | {"Gus": 6}
