"""Finished games, saved as if they had been played at a given time."""

import os

from games.registry import GAMES
from moderator.guests.people import People
from moderator.saved import saving
from moderator.sitting.entries import Clocked, Head, Moved
from tests.seeding import backs, cards, duel, move

FOUR = ("Ana", "Ben", "Cleo", "Dev")


def crowning(emperor="Ana", ally="Ben", rival="Cleo", loser="Dev"):
    return [
        *cards(**{emperor: "KH", ally: "5S", rival: "9D", loser: "AC"}),
        duel(emperor, loser) | {"at": 42},
        move("declare", emperor, at=300),
        move("stand", rival),
        *backs(emperor, ally),
        move("count", at=365),
    ]


def save_game(folder, when, moves=None, players=FOUR, game="grand-emperor", options=()):
    """Returns its id. Its file is dated `when` too."""
    entries = [Moved(time=when, move=each) for each in (crowning() if moves is None else moves)]
    if GAMES[game].timed:
        entries.insert(0, Clocked(time=when, running=True))
    head = Head(time=when, game=game, players=players, options=dict(options))
    game_id = saving.new_game(folder, head, entries, People()).id
    os.utime(folder.journal(game_id).path, (when, when))
    return game_id
