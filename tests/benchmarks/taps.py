"""Every tap of a twenty-player Grand Emperor with six duels, from an empty roster to the rematch."""

from games.cards import PACK
from tests.benchmarks.figures import Figure
from tests.benchmarks.laptop import laptop
from tests.hosting import make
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
    deck_for,
    hail,
)
from tests.printed import showing
from tests.seeding import TWENTY, backs, move, save_party
from tests.tablet import Tablet

# Five of each suit, and no two of a duel alike.
HANDS = dict(zip(TWENTY, (card for card in PACK if card.rank > 9), strict=True))
DUELS = list(zip(TWENTY[-6:], TWENTY[:6], strict=True))
SURVIVORS = TWENTY[6:]
EMPEROR, RIVAL = SURVIVORS[-1], SURVIVORS[0]
ELECTION = [move("declare", EMPEROR), move("stand", RIVAL), *backs(EMPEROR, *SURVIVORS[1:-1])]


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


def by_hand(tablet):
    def enter(player):
        make(tablet, move("card", player, card=HANDS[player].name))

    tablet.lead(START_CLOCK)
    yield "cards at the deal"
    for pair in DUELS:
        tablet.tap(pair[0])
        tablet.sees("'s opponent")
        tablet.tap(pair[1])
        tablet.lead(DUEL)
        for player in pair:
            enter(player)
        tablet.sees(f"Keep {pair[1]}'s")
    yield "six duels"
    make(tablet, *ELECTION)
    yield "the election"
    tablet.lead("Take the cards")
    for player in SURVIVORS[:-6]:
        enter(player)


def by_scan(tablet):
    tablet.lead(ENTER_CARDS, USE_CAMERA)
    for player in TWENTY:
        tablet.sees(f"{player}'s suit")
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


def run():
    for name, way, most in (("by hand", by_hand, 93), ("by scan", by_scan, 42)):
        with laptop() as app:
            save_party(app.data, (), options={"wait": 0})
            with CountingTablet(app.start()) as tablet:
                taps = {}
                for stage in stages(tablet, way):
                    taps[stage] = tablet.taps - sum(taps.values())
        yield Figure(f"taps {name}", str(tablet.taps), str(most), tablet.taps <= most)
        yield Figure(f"taps {name}, by stage", ", ".join(f"{n} for {stage}" for stage, n in taps.items()))
