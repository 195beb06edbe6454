"""How far the room falls behind a game of Coup at a turn every five seconds, with Piper speaking."""

import re
import time
from functools import partial

from tests.benchmarks.figures import Figure, slowest
from tests.benchmarks.laptop import laptop, wait_for_piper
from tests.browser.driving import chromium
from tests.browser.party import open_screen
from tests.hosting import finish
from tests.labels import SCREEN_WITH_SOUND
from tests.seeding import save_party
from tests.tablet import Tablet
from tests.watching import Watcher

PLAYERS = ("Ana", "Ben", "Maximiliana Featherstonehaugh", "Dev")
TURN = 5
# The moves of each turn, as taps. A name is a challenge, a block or a target.
TURNS = (
    ["Tax"],
    ["Foreign aid"],
    ["Tax", "Ana", "Duke", "Captain"],
    ["Steal/Ben"],
    ["Exchange"],
    ["Tax", "Dev", "Contessa"],
    ["Assassinate/Dev", "Duke"],
    ["Foreign aid", "Ana"],
    ["Assassinate/Ben", "Captain"],
    ["Income"],
)


def run():
    with laptop(piper=True) as app, chromium() as browser:
        save_party(app.data, PLAYERS, [], game="coup")
        wait_for_piper(app.set_pace(1).start())
        screen = open_screen(browser, app)
        screen.page.mouse.click(5, 5)
        with Tablet(app) as tablet, Watcher(app) as watcher:
            tablet.sees(SCREEN_WITH_SOUND)
            before, made, began = newest(watcher.latest("captions")), [], time.time()
            for number, turn in enumerate(TURNS):
                for place, taps in enumerate(turn):
                    due = began + TURN * (number + place / len(turn))
                    screen.page.wait_for_timeout(1000 * max(0, due - time.time()))
                    made.append(time.time())
                    finish(tablet, partial(tablet.tap, *taps.split("/")))
            screen.page.wait_for_timeout(2000 * TURN)
            captions = [(newest(data), at) for name, data, at in watcher.events if name == "captions"]
        begun = len(screen.sound.clips)
    behind = [
        next(shown for number, shown in captions if number >= nth) - at
        for nth, at in enumerate(made, before + 1)
    ]
    yield slowest(f"from each of {len(made)} moves to its first caption", behind, TURN)
    yield Figure("sentences and stings that were begun", str(begun))


def newest(captions):
    return max(map(int, re.findall(r'data-number="(\d+)"', captions)), default=0)
