"""The end of the night: the awards that were earned, and the champion."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from games.awards import Award
from moderator.archive import evening
from moderator.archive.archive import PastGame
from moderator.guests import roster
from moderator.guests.people import People
from moderator.views.exhibits import Finale, Prize
from storage.folder import DataFolder

MOST_PRIZES = 4
_MOST_HOLDERS = 2
"""What more have in common is no distinction."""


def finale(folder: DataFolder, now: float, people: People) -> Finale:
    """Blocks on the disk."""
    games = evening.tonight(folder, now, people)
    standings = evening.standings_in(games, people)
    champions = tuple(row for row in standings.placed if row.place == 1)
    guests = {*(row.player for row in standings.rows), *roster.players(people.humans.listed)}
    prizes = _prizes(games, people, {row.player for row in champions})
    return Finale(now, len(games), champions, prizes, roster.in_order(guests))


def _prizes(games: Sequence[PastGame], people: People, honoured: set[str]) -> tuple[Prize, ...]:
    """If more were earned than are given, those go first that honour somebody new."""
    names, tallies = evening.names_in(games, people), defaultdict[Award, Counter[str]](Counter)
    for game in games:
        for award, player in game.feats:
            tallies[award][names[game.guests[game.players.index(player)]]] += 1
    earned = []
    for award, tally in tallies.items():
        most = max(tally.values())
        holders = roster.in_order(name for name, times in tally.items() if times == most)
        if most >= award.least and len(holders) <= _MOST_HOLDERS:
            earned.append(Prize(award, holders, most))
    given: list[Prize] = []
    while earned and len(given) < MOST_PRIZES:
        given.append(prize := min(earned, key=lambda each: honoured.issuperset(each.holders)))
        earned.remove(prize)
        honoured = honoured.union(prize.holders)
    return tuple(given)
