"""What the voice says to a quiet court."""

from games.announcement import Line, line
from games.grand_emperor.public import PublicView
from games.text import tr
from games.wordings import Wordings

TO_DUEL = Wordings(
    "goad to duel",
    tr("The court is very quiet, and the barbarians like it that way."),
    tr("Does nobody here have the courage to fight?"),
    tr("Somebody near you is lying, and a duel would prove it."),
    tr("Your swords are getting rusty, my friends."),
    tr("Anyone can claim a high card, so ask them to prove it."),
)
TO_DECLARE = Wordings(
    "goad to declare",
    tr("The throne is open, and it is getting cold."),
    tr("Does nobody here want to rule an empire?"),
    tr("The crown will not wait all night for an owner."),
    tr("While you are talking, the barbarians are making plans."),
    tr("Somebody must claim the throne, so why should it not be you?"),
)


def goad(view: PublicView, played: float) -> Line | None:
    if view.ending or view.factions or view.facing:
        return None
    if played >= view.wait or len(view.survivors) == 1:
        return TO_DECLARE() if played >= view.wait else None
    champion = next((duel.winner for duel in view.duels[-1:] if duel.winner), None)
    standing = champion and view.standings[champion] == "in"
    dare = (
        line("Is everybody here afraid of {champion}?", champion=champion) if champion and standing else None
    )
    return TO_DUEL(apt=[dare])
