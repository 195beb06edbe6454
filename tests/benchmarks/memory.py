"""The memory that each edition holds after a long night, played through the console's screens.

The laptop's figure is the resident size of the app and of Piper. The tablet's is the private memory of
the page's process, with its canvas unpainted. Its heaps of Python, JavaScript and Flutter do not grow.
"""

import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from tests.benchmarks.figures import megabytes, ratio
from tests.benchmarks.laptop import OPTIONS, laptop, wait_for_piper, whole_game
from tests.browser.driving import chromium
from tests.browser.steps import back, enter
from tests.hosting import make
from tests.labels import DECLARE, DUEL, ENTER_CARDS, PROCLAIM, REMATCH, SET_UP, START_CLOCK
from tests.processes import RENDERER, started_with
from tests.seeding import TWENTY, save_party
from tests.tablet import Tablet
from tests.tablet_alone.seeded import open_seeded
from tests.tablet_alone.site import published
from tests.watching import Loudspeaker, Watcher

GAMES = 24
PLAYERS = TWENTY[:8]
HANDS = {"Ana": "KH", "Ben": "2C", "Cleo": "5S", "Dev": "9D"}


def run():
    for edition, night in (("with a laptop", with_a_laptop), ("on a tablet alone", on_a_tablet_alone)):
        sizes = list(night())
        yield megabytes(f"{edition}: memory after {GAMES} games", sizes[-1], 500)
        # The first third of the games fill the caches, and one reading may be 30 MB from the next.
        middle, last = sizes[GAMES // 3 : -GAMES // 3], sizes[-GAMES // 3 :]
        yield ratio(f"{edition}: the last games, against those before", median(last) / median(middle), 1.05)


def with_a_laptop():
    """The resident size of the app and of Piper's process, after each game."""
    with laptop(piper=True) as app:
        save_party(app.data, PLAYERS, options=OPTIONS)
        wait_for_piper(app.start())
        main = psutil.Process(app.process.pid)
        for seed in range(GAMES):
            play_aloud(app, *whole_game(PLAYERS, Random(seed)))
            yield sum(each.memory_info().rss for each in (main, *main.children()))


def play_aloud(app, deal, moves):
    """Every page is opened afresh for each game, so that what a closed one leaves behind counts too."""
    with Tablet(app) as tablet, Watcher(app), Loudspeaker(app) as speaker:
        tablet.tap(SET_UP)
        tablet.sees("The deck for")
        tablet.tap(ENTER_CARDS)
        make(tablet, *deal, {"do": "start the clock"}, *moves)
        speaker.until(lambda: speaker.heard)
        heard = 0
        while heard < len(speaker.heard):
            heard = len(speaker.heard)
            time.sleep(1.5)
        tablet.tap(REMATCH)
        tablet.until(lambda: not tablet.version)


def on_a_tablet_alone():
    """What is private to the page's process, which holds Flutter and Python's worker, after each game."""
    with published() as site, chromium(painted=False) as browser, TemporaryDirectory() as folder:
        save_party(Path(folder), tuple(HANDS), options=OPTIONS)
        host = open_seeded(browser.new_context(), site, Path(folder))
        host.tap(SET_UP)
        devtools = host.page.context.new_cdp_session(host.page)
        for _ in range(GAMES):
            play_in_browser(host)
            # Chromium puts this off while it has memory to spare, and the garbage would look like a leak.
            devtools.send("HeapProfiler.collectGarbage")
            yield max(each.memory_full_info().uss for each in started_with(RENDERER))


def play_in_browser(host):
    host.tap(ENTER_CARDS)
    for player, card in HANDS.items():
        enter(host, player, card)
    host.tap(START_CLOCK)
    host.sees("For a duel")
    host.tap("Ana", "Ben", DUEL)
    host.sees("1 out")
    host.tap("Ana", DECLARE)
    back(host, "Ana", "Cleo", "Dev")
    host.tap(PROCLAIM)
    host.tap(REMATCH)
