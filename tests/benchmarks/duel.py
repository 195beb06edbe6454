"""From the tap that confirms a duel to its caption and its sound, on a big screen in Chromium."""

import time
from contextlib import ExitStack

from games.cards import PACK
from tests.benchmarks.figures import slowest
from tests.benchmarks.laptop import OPTIONS, laptop, wait_for_piper
from tests.benchmarks.stopwatch import STOPWATCH, waits
from tests.browser.driving import chromium
from tests.browser.party import open_console, open_screen
from tests.labels import DUEL, SCREEN_WITH_SOUND
from tests.seeding import TWENTY, cards, save_party
from tests.tablet import Tablet

DUELS = 10
# Ana's Ace beats them all.
DEAL = cards(**dict(zip(TWENTY, ["AS", *(card.name for card in PACK if card.rank < 14)], strict=False)))


def run():
    yield from duels("console elsewhere", on_laptop=False)
    yield from duels("console on the laptop", on_laptop=True)


def duels(where, on_laptop):
    """The console is in the same Chromium, or else draws nothing here, as when it is on a tablet."""
    with laptop(piper=True) as app, chromium() as browser, ExitStack() as stack:
        save_party(app.data, TWENTY, DEAL, options=OPTIONS)
        wait_for_piper(app.set_pace(1).start())
        screen = open_screen(browser, app)
        if on_laptop:
            console = open_console(browser, app)
            console.page.evaluate(STOPWATCH, ["title", ""])
        else:
            console = stack.enter_context(Tablet(app))
        screen.page.mouse.click(5, 5)
        console.sees(SCREEN_WITH_SOUND)
        screen.page.evaluate(STOPWATCH, ["#captions", r'data-number="\d+"'])
        confirmed, announcements = [], []
        for number, loser in enumerate(TWENTY[1 : DUELS + 1], 1):
            console.tap("Ana")
            console.sees("Ana's opponent")
            console.tap(loser)
            console.sees("Do both agree?")
            screen.page.wait_for_timeout(500)
            tapped = time.time()
            console.tap(DUEL)
            announcements.append(screen.sound.heard(3 * number)[-3:])  # The sting, the call and the verdict.
            confirmed.append(console.page.evaluate("taps.at(-1)") if on_laptop else tapped)
        captions = screen.page.evaluate("changes")
    yield slowest(f"{where}: the tap to its caption", waits(confirmed, captions), 0.15)
    sounds = [sting.started for sting, _, _ in announcements]
    yield slowest(f"{where}: the tap to its first sound, a sting", waits(confirmed, sounds), 0.2)
    gaps = [call.started - sting.started - sting.seconds for sting, call, _ in announcements]
    yield slowest(f"{where}: the silence between the sting and Piper's call", gaps, 0.25)
