"""How long the count aloud and the story take with twenty players, with Piper speaking on a big screen."""

import time
from random import Random

from games.cards import PACK
from tests.benchmarks.figures import timing
from tests.benchmarks.laptop import OPTIONS, laptop, wait_for_piper, whole_game
from tests.browser.driving import chromium
from tests.browser.party import open_screen
from tests.gallery.tour import LONG
from tests.labels import SCREEN_WITH_SOUND
from tests.pictures import GUESTS
from tests.seeding import backs, cards, move, save_party
from tests.tablet import Tablet


def run():
    for players, names in ((GUESTS, "short names"), (LONG[:20], "very long names")):
        first, second, *others = players
        hands = zip(players, Random(1).sample(PACK, 20), strict=True)
        election = [*cards(**{name: card.name for name, card in hands}), move("declare", first)]
        election += [move("stand", second), *backs(first, *others[::2]), *backs(second, *others[1::2])]
        aloud = lasts(players, election, "Count aloud", ".acclamation")
        yield timing(f"the count aloud of 18 supporters with {names}, to the crown", [aloud], 45)
        deal, moves = whole_game(players, Random(1))
        story = lasts(players, [*deal, *moves], "Tell the story", ".showing")
        yield timing(f"the story of a game with six duels and {names}", [story], 60)


def lasts(players, so_far, button, until):
    """The seconds from the tap until the big screen shows that."""
    with laptop(piper=True) as app, chromium() as browser:
        save_party(app.data, players, so_far, options=OPTIONS)
        wait_for_piper(app.set_pace(1).start())
        page = open_screen(browser, app).page
        page.mouse.click(5, 5)
        with Tablet(app) as tablet:
            tablet.sees(SCREEN_WITH_SOUND)
            began = time.monotonic()
            tablet.tap(button)
            page.locator(".race, .episode").wait_for()
            page.locator(until).wait_for(timeout=120_000)
            return time.monotonic() - began
