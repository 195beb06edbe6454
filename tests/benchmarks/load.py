"""A whole game on the real process, before a crowd of public pages."""

import selectors
import socket
import time
from contextlib import ExitStack
from random import Random

from moderator.laptop.network.limiter import limiters
from tests.benchmarks.figures import Figure, percentile, ratio, timing
from tests.benchmarks.setting import OPTIONS, laptop, settled_voice, whole_game
from tests.hosting import finish, lead_up_to
from tests.processes import cpu_seconds
from tests.seeding import TWENTY, save_party
from tests.tablet import PATIENCE, Tablet

SCREENS = 2
FEW, MANY = 50, 500
GAMES = 3
CAPTION = b"event: captions"


def run():
    limiters()  # It lets this process, too, open that many sockets.
    few, few_cost = play(FEW)
    yield timing(f"tap → caption, {FEW} more pages", few, most=0.25)
    stalled, _ = play(FEW, stalled=True)
    yield timing("the same, and a page that stops reading", stalled, most=0.25)
    many, many_cost = play(MANY)
    yield timing(f"tap → caption, {MANY} more pages", many)
    yield Figure(
        "the app's CPU time for a game", f"{few_cost:.1f} s with {FEW}, {many_cost:.1f} s with {MANY}"
    )
    growth = round((SCREENS + MANY) / (SCREENS + FEW), 1)
    yield ratio(f"CPU time, {MANY} against {FEW}", many_cost / few_cost, growth)
    yield ratio(
        f"95th percentile, {MANY} against {FEW}", percentile(many, 0.95) / percentile(few, 0.95), growth
    )


def play(pages, stalled=False):
    """How long each caption took to reach each page, and the app's CPU seconds for a game."""
    waits, cost = [], 0
    for seed in range(GAMES):
        deal, moves = whole_game(TWENTY, Random(seed))
        with laptop() as app, ExitStack() as stack:
            save_party(app.data, TWENTY, deal, options=OPTIONS)
            settled_voice(app.start())
            crowd = stack.enter_context(selectors.DefaultSelector())
            # The oldest page is served first, so the stalled one stands ahead of all the others.
            if stalled:
                stack.enter_context(open_page(app, room=1))
            for _ in range(SCREENS + pages):
                crowd.register(stack.enter_context(open_page(app)), selectors.EVENT_READ)
            arrivals(crowd)
            tablet = stack.enter_context(Tablet(app))
            cost -= cpu_seconds(app.process.pid)
            for step in moves:
                last_tap = lead_up_to(tablet, step)

                def timed_tap(last_tap=last_tap, crowd=crowd):
                    began, guarded = time.perf_counter(), last_tap()
                    waits.extend(at - began for at in arrivals(crowd))
                    return guarded

                finish(tablet, timed_tap)
            cost += cpu_seconds(app.process.pid)
    return waits, cost / GAMES


def open_page(app, room=None):
    page = socket.socket()
    if room:
        page.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, room)
    page.connect(("127.0.0.1", app.port))
    page.sendall(b"GET /screen/events HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
    return page


def arrivals(crowd):
    """When each page got its next caption."""
    tails, arrived, deadline = {}, {}, time.perf_counter() + PATIENCE
    while len(arrived) < len(crowd.get_map()):
        assert time.perf_counter() < deadline, "A page never got its caption."
        for key, _ in crowd.select(1):
            news = tails.get(key.fd, b"") + key.fileobj.recv(1 << 18)
            tails[key.fd] = news[1 - len(CAPTION) :]
            if CAPTION in news:
                arrived[key.fd] = time.perf_counter()
    return arrived.values()
