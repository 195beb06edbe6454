"""Arrivals and departures."""

from games.text import tr
from games.wordings import Wordings

ARRIVAL = Wordings(
    "arrival",
    tr("{player} arrives at court."),
    tr("The court welcomes {player}, a little late."),
    tr("Make room for {player}, who joins the game."),
    tr("The palace doors open for {player}."),
    tr("{player} has come to join the court."),
)
DEPARTURE = Wordings(
    "departure",
    tr("{leaver} has left the court."),
    tr("{leaver} leaves the palace, and is out of the game."),
    tr("The court must go on without {leaver}."),
    tr("{leaver} has business elsewhere, and leaves the game."),
    tr("The palace doors close behind {leaver}."),
)
