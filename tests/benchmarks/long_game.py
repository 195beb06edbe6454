"""What a move costs as a game grows longer or larger, from its last tap until the console shows it.

A game's whole file is read and written at each move, so a move costs a little more as the game grows.
"""

import time
from contextlib import ExitStack
from random import Random
from statistics import median

from tests.benchmarks.figures import ratio, timing
from tests.benchmarks.laptop import OPTIONS, laptop, save_past_games, settled_voice, whole_game
from tests.hosting import finish, lead_up_to, make
from tests.seeding import dealt, duel, move, played, save_party
from tests.tablet import Tablet
from tests.watching import Watcher

PLAYERS = tuple(f"Guest {number:02}" for number in range(52))
DUELS = 40


def run():
    short, long, short_dealt, long_dealt, large, among_many = by_turns(
        {},
        {"steps": 1000},
        {"dealer": "app"},
        {"dealer": "app", "steps": 1000},
        {"players": 52},
        {"past_games": 1000},
    )
    yield timing("a duel after 100 steps", short)
    yield timing("a duel after 1,000 steps", long)
    yield ratio("1,000 steps, against 100", median(long) / median(short), 1.2)
    yield ratio("1,000 steps, against 100, when the app deals", median(long_dealt) / median(short_dealt), 1.2)
    yield ratio("52 players, against 20", median(large) / median(short), 52 / 20)
    yield ratio("1,000 past games, against one", median(among_many) / median(short), 1.2)


def by_turns(*games):
    """The seconds that each duel took in each game. Every game has an app of its own, and they take turns."""
    chance, seconds = Random(0), [[] for _ in games]
    with ExitStack() as stack:
        tablets = []
        for game in games:
            app = stack.enter_context(laptop())
            save_game(app.data, **game)
            settled_voice(app.start())
            stack.enter_context(Watcher(app))
            tablets.append(stack.enter_context(Tablet(app)))
        for _ in range(DUELS):
            step = duel(*chance.sample(PLAYERS[:20], 2))
            for tablet, taken in zip(tablets, seconds, strict=True):
                last_tap = lead_up_to(tablet, step)
                began = time.perf_counter()
                finish(tablet, last_tap)
                taken.append(time.perf_counter() - began)
                make(tablet, move("undo"))
    return seconds


def save_game(data, players=20, steps=100, dealer="table", past_games=1):
    """The deal, and then elections that are called off, up to that many steps."""
    save_past_games(data, past_games)
    names = PLAYERS[:players]
    deal, _ = whole_game(names, Random(0))
    if dealer == "app":
        deal = [each.move for each in dealt(played(names, dealer="app")).history]
    elections = [move("declare", names[0]), move("call-off")] * ((steps - len(deal)) // 2)
    save_party(data, names, [*deal, *elections], options=OPTIONS | {"dealer": dealer}, muted=True)
