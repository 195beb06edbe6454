"""From the tap that confirms a duel to its caption on 52 seated phones, which are bare HTTP clients."""

import time
from contextlib import ExitStack
from random import Random

import httpx

from games.cards import PACK
from tests.benchmarks.figures import slowest
from tests.benchmarks.laptop import OPTIONS, laptop, settled_voice, whole_game
from tests.hosting import finish, lead_up_to
from tests.labels import BACK, phones_waiting
from tests.seeding import save_party
from tests.tablet import Tablet
from tests.watching import Watcher

GUESTS = tuple(f"Guest {number}" for number in range(1, len(PACK) + 1))
DUELS = 8


def run():
    deal, moves = whole_game(GUESTS, Random(0))
    with laptop() as app, ExitStack() as stack:
        save_party(app.data, GUESTS, deal, options=OPTIONS)
        settled_voice(app.start())
        phones = [stack.enter_context(joining(app, name)) for name in GUESTS]
        tablet = stack.enter_context(Tablet(app))
        tablet.tap(phones_waiting(len(GUESTS)), f"Admit all {len(GUESTS)}")
        tablet.lacks("Admit all")
        tablet.tap(BACK)
        waits = []
        for step in moves[:DUELS]:
            last_tap = lead_up_to(tablet, step)
            time.sleep(1)  # The last duel's captions have then all arrived.
            tapped = time.time()
            finish(tablet, last_tap)
            waits += [next_caption(phone, tapped) - tapped for phone in phones]
    yield slowest("the tap to its caption on 52 phones", waits, 0.25)


def joining(app, name):
    """The stream of a phone that has asked for that guest's seat."""
    with httpx.Client(base_url=app.url, trust_env=False) as phone:
        phone.get("/join").raise_for_status()
        phone.post("/join/ask", json={"value": name}).raise_for_status()
        return Watcher(app, "/join/events", {"Cookie": f"seat={phone.cookies['seat']}"})


def next_caption(phone, since):
    """When it arrived."""
    return phone.until(lambda: [at for name, _, at in phone.events if name == "captions" and at > since])[0]
