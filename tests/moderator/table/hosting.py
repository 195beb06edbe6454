"""What a host does to the list and to its games, through a harness."""

from moderator.archive.evening import standings
from moderator.guests import roster
from tests.moderator.archive.nights import crowning
from tests.moderator.table.harness import TableHarness
from tests.seeding import cards, move, save_party

FOUR = ("Sam", "Ben", "Cleo", "Kit")
HANDS = cards(Sam="KH", Ben="AC", Cleo="2D", Kit="3S")
ANNS = ("Ann", "Ann B", "Cleo")
DEAL = move(
    "deal", cards=[["duke", "duke"], ["captain", "contessa"], ["assassin", "ambassador"]], shuffle="x"
)


def harness_with(data, *party, **settings):
    save_party(data, *party, **settings)
    return TableHarness(data)


async def rename(harness, old, new=None, **fields):
    guest = harness.table.names.guest_called(old)
    await harness.edit_roster(lambda guests: roster.with_edit(guests, guest.id, name=new or old, **fields))


async def add(harness, name):
    await harness.edit_roster(lambda guests: roster.with_guest(guests, name))


async def remove(harness, name):
    await harness.edit_roster(lambda guests: roster.without(guests, name))


async def put_away(harness):
    await harness.table.clear(harness.version)


async def reopen(harness):
    await harness.table.reopen(harness.table.settings.previous)


async def crown(harness, *four):
    await harness.table.begin(start_clock=True)
    harness.now += 400
    await harness.play(*crowning(*four))
    await put_away(harness)


def scores(harness):
    table = harness.table
    rows = standings(table.folder, harness.now, table.settings.people).rows
    return {row.player: (row.crowns, row.games) for row in rows}


def playing(harness):
    return roster.players(harness.table.settings.guests)


def hand(harness, token):
    return sorted(harness.phone_seats.standing(token).private.hand)
