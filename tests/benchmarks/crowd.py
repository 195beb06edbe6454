"""From the tap that confirms a duel to its caption on 52 seated phones, which are bare HTTP clients."""

import time
from contextlib import ExitStack
from random import Random

from games.cards import PACK
from tests.benchmarks.figures import slowest
from tests.benchmarks.laptop import OPTIONS, laptop, settled_voice, whole_game
from tests.hosting import finish, lead_up_to
from tests.labels import BACK, phones_waiting
from tests.process.phones import Phone
from tests.seeding import save_party
from tests.tablet import Tablet

GUESTS = tuple(f"Guest {number}" for number in range(1, len(PACK) + 1))
DUELS = 8


def run():
    deal, moves = whole_game(GUESTS, Random(0))
    with laptop() as app, ExitStack() as stack:
        save_party(app.data, GUESTS, deal, options=OPTIONS)
        settled_voice(app.set_pace(0.1).start())
        phones = [stack.enter_context(Phone(app, name)) for name in GUESTS]
        tablet = stack.enter_context(Tablet(app))
        tablet.tap(phones_waiting(len(GUESTS)), f"Admit all {len(GUESTS)}")
        tablet.lacks("Admit all")
        tablet.tap(BACK)
        waits = []
        for step in moves[:DUELS]:
            last_tap = lead_up_to(tablet, step)
            time.sleep(2)  # At this pace, the last duel has then been told.
            tapped = time.time()
            finish(tablet, last_tap)
            waits += [next_caption(phone.page, tapped) - tapped for phone in phones]
    yield slowest("the tap to its caption on 52 phones", waits, 0.25)


def next_caption(page, since):
    """When it arrived."""
    return page.until(lambda: [at for _, html, at in page.events if at > since and "data-number" in html])[0]
