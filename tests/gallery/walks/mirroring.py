"""The console as a TV would show it."""

from tests.gallery.tour import walk
from tests.labels import MENU, SET_UP
from tests.seeding import cards


@walk
def mirroring(visitor):
    first = visitor.cast[0]
    console = visitor.arrive(visitor.cast, cards(**{first: "KH"}))
    console.tap(MENU, "Mirror to a TV")
    visitor.stop("starting", "Start here, then connect")
    console.tap("Start mirroring", first, "Card")
    visitor.stop("no peek", "No card is shown while")
    console.tap(MENU, "Stop mirroring")
    visitor.stop("stopping", "Disconnect the TV first")


@walk
def no_deal(visitor):
    console = visitor.arrive(visitor.players_of("coup"), game="coup", options={"dealer": "app"})
    console.tap(MENU, "Mirror to a TV", "Start mirroring", SET_UP)
    visitor.stop("real cards are offered", "Use real cards")
