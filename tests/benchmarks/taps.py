"""The taps of a whole Grand Emperor for twenty, and of each job that a host does again and again.

By hand, duels are settled by eye and cards are entered for the count. By scan, every card is read at the
deal. A mirrored console needs one more touch after each announcement other than a call-up.
"""

from contextlib import contextmanager
from functools import partial

from games.cards import PACK
from moderator.guests.roster import in_order
from tests.benchmarks.figures import Figure
from tests.benchmarks.laptop import laptop
from tests.hosting import finish, make
from tests.labels import (
    DUEL,
    ENTER_CARDS,
    NAMES,
    PROCLAIM,
    REMATCH,
    SET_UP,
    START_CLOCK,
    USE_CAMERA,
    add_names,
    asking_for,
    deck_for,
    hail,
    supports,
)
from tests.printed import showing
from tests.seeding import TWENTY, backs, judge, move, save_party, saved
from tests.tablet import Tablet

# Five of each suit, and no two of a duel alike.
HANDS = dict(zip(TWENTY, (card for card in PACK if card.rank > 9), strict=True))
DUELS = list(zip(TWENTY[-6:], TWENTY[:6], strict=True))
SURVIVORS = TWENTY[6:]
EMPEROR, RIVAL = SURVIVORS[-1], SURVIVORS[0]
ELECTION = [move("declare", EMPEROR), move("stand", RIVAL), *backs(EMPEROR, *SURVIVORS[1:-1])]
SIXTEEN = TWENTY[:16]
NINE_HAVE_CHOSEN = [
    *(judge("Ana", name, winner="Ana") for name in SIXTEEN[9:]),
    move("declare", "Ana"),
    move("stand", "Ben"),
    *backs("Ana", *SIXTEEN[2:9]),
]
SEVEN_TURNS = ("Tax", "Foreign aid", "Steal/Ana", "Exchange", "Income", "Tax", "Income")


class CountingTablet(Tablet):
    """Its camera sees the printed cards that it is shown."""

    def __init__(self, app):
        self.taps = 0
        super().__init__(app, seeing=showing())

    def press(self, button):
        self.taps += 1
        super().press(button)

    def hold_up(self, *players):
        self.show(showing(*(HANDS[player].name for player in players)))

    def lead(self, *names):
        for name in names:
            self.find(name)
            self.tap(name)


def enter(tablet, *players):
    make(tablet, *(move("card", player, card=HANDS[player].name) for player in players))


def by_hand(tablet):
    tablet.lead(START_CLOCK)
    yield "the start"
    make(tablet, *(judge(*pair, winner=pair[0]) for pair in DUELS))
    yield "six duels"
    make(tablet, *ELECTION)
    yield "the election"
    enter(tablet, EMPEROR, *SURVIVORS[1:-1], RIVAL)


def by_scan(tablet):
    tablet.lead(ENTER_CARDS, USE_CAMERA)
    for player in in_order(TWENTY):
        tablet.sees(asking_for(player))
        tablet.hold_up(player)
    tablet.sees("start the clock")
    tablet.hold_up()
    tablet.sees("Show a card's face")
    tablet.lead(START_CLOCK)
    yield "cards at the deal"
    tablet.sees("For a duel")
    for pair in DUELS:
        tablet.hold_up(*pair)
        tablet.lead(DUEL)
        tablet.sees(f"Keep {pair[1]}'s")
    tablet.hold_up()
    yield "six duels"
    make(tablet, *ELECTION)
    yield "the election"


def stages(tablet, way):
    """Plays the game, and yields the name of each stage as it ends."""
    tablet.taps += 1  # The field, to paste into.
    tablet.type(NAMES, "\n".join(TWENTY))
    tablet.lead(add_names(20), SET_UP)
    yield "the players"
    yield from way(tablet)
    tablet.lead(PROCLAIM)
    tablet.sees(hail(EMPEROR))
    yield "the count"
    tablet.lead(REMATCH)
    tablet.sees(deck_for(20))
    yield "the rematch"


def whole_games():
    for name, way, most in (("by hand", by_hand, 67), ("by scan", by_scan, 42)):
        with counting((), None) as (_, tablet):
            taps = {}
            for stage in stages(tablet, way):
                taps[stage] = tablet.taps - sum(taps.values())
        yield counted(f"a game of twenty {name}", tablet, most)
        yield Figure(f"{name}, by stage", ", ".join(f"{n} for {stage}" for stage, n in taps.items()))


def jobs():
    with counting(SIXTEEN, []) as (_, tablet):
        make(tablet, judge("Ana", "Ben", winner="Ana"))
        tablet.sees("Keep Ben's")
        yield counted("a duel with no card entered", tablet, 3)
    with counting(SIXTEEN, [], elapsed=None) as (_, tablet):
        enter(tablet, "Ana")
        yield counted("a card by hand", tablet, 1)
    for camera in (False, True):
        with counting(SIXTEEN, NINE_HAVE_CHOSEN, camera=camera) as (_, tablet):
            for player in ("Ana", *SIXTEEN[2:9], "Ben"):
                tablet.sees(asking_for(player))
                tablet.hold_up(player) if camera else enter(tablet, player)
            tablet.lead(PROCLAIM)
            tablet.sees(hail())
            yield counted(
                f"the count of nine cards {'by scan' if camera else 'by hand'}", tablet, 1 if camera else 10
            )
    with counting(SIXTEEN, NINE_HAVE_CHOSEN[:-2]) as (_, tablet):
        tablet.lead("Cleo", supports("Ben"))
        tablet.sees("Cleo\nBacks Ben")
        yield counted("a vote misheard four votes ago", tablet, 2)
    with counting(SIXTEEN[:4], [], game="coup", options={}) as (app, tablet):
        for turn in SEVEN_TURNS:
            finish(tablet, partial(tablet.lead, *turn.split("/")))
        assert len(saved(app.data).play.history) == 7
        yield counted("seven turns of Coup, one of them with a target", tablet, 8)


@contextmanager
def counting(players, moves, **settings):
    with laptop() as app:
        save_party(app.data, players, moves, **{"options": {"wait": 0}} | settings)
        with CountingTablet(app.start()) as tablet:
            yield app, tablet


def counted(job, tablet, most):
    return Figure(job, str(tablet.taps), str(most), tablet.taps <= most)


def run():
    yield from jobs()
    yield from whole_games()
