"""What the voice says to a player who keeps the table waiting."""

from games.announcement import Line
from games.coup.public import PublicView
from games.text import tr
from games.wordings import Wordings

GOADS = Wordings(
    "goad",
    tr("The court is still waiting for {player}."),
    tr("An honest player would have moved by now, {player}."),
    tr("{player} is taking a long time, which looks suspicious."),
    tr("Remember, {player}, that you do not have to tell the truth."),
    tr("Everybody is wondering what {player} is planning."),
)


def goad(view: PublicView, played: float) -> Line | None:
    """Never one who might block or challenge, for whom hurrying would be a tell."""
    return next((GOADS(player=seat.name) for seat in view.seats if "act" in seat.may), None)
