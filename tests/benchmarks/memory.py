"""The memory of the app and of Piper's process through a long night, with every announcement spoken."""

import time
from random import Random
from statistics import median

import psutil

from tests.benchmarks.figures import Figure, ratio
from tests.benchmarks.setting import OPTIONS, laptop, wait_for_piper, whole_game
from tests.hosting import make
from tests.labels import ENTER_CARDS, REMATCH, SET_UP
from tests.seeding import TWENTY, save_party
from tests.tablet import Tablet
from tests.watching import Loudspeaker, Watcher

GAMES = 50
PLAYERS = TWENTY[:12]


def run():
    sizes = []
    with laptop(piper=True) as app:
        save_party(app.data, PLAYERS, options=OPTIONS)
        wait_for_piper(app.start())
        for seed in range(GAMES):
            play(app, *whole_game(PLAYERS, Random(seed)))
            main = psutil.Process(app.process.pid)
            sizes.append(sum(each.memory_info().rss for each in (main, *main.children())) / 10**6)
    tenth = max(1, GAMES // 10)
    yield Figure(f"memory with Piper after {GAMES} games", f"{sizes[-1]:.0f} MB", "500 MB", sizes[-1] <= 500)
    yield Figure("on the way", " ".join(f"{size:.0f}" for size in sizes[tenth - 1 :: tenth]))
    # One reading may be 30 MB from the next, and the first games fill the caches.
    warm = sizes[GAMES // 5 :]
    earlier, later = warm[: len(warm) // 2], warm[len(warm) // 2 :]
    yield ratio(f"the last {len(later)} games against those before", median(later) / median(earlier), 1.05)


def play(app, deal, moves):
    """Every page is opened afresh for each game, so that what a closed one leaves behind counts too."""
    with Tablet(app) as tablet, Watcher(app), Loudspeaker(app) as speaker:
        tablet.tap(SET_UP)
        tablet.sees("The deck for")
        tablet.tap(ENTER_CARDS)
        make(tablet, *deal)
        make(tablet, {"do": "start the clock"}, *moves)
        speaker.until(lambda: len(speaker.heard) >= len(moves), 120)
        heard = -1
        while heard < len(speaker.heard):
            heard = len(speaker.heard)
            time.sleep(1.5)
        tablet.tap(REMATCH)
        tablet.until(lambda: not tablet.version)
