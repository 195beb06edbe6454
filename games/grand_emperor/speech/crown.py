"""The count's outcome: a deadlock, or a coronation that gives up one fact at a time."""

from games.announcement import Announcement, Beat, Line, announce, line
from games.text import tr
from games.wordings import Wordings

COUNTED = Wordings(
    "counted",
    tr("The factions have been counted."),
    tr("The count is complete, and here is the result."),
    tr("The cards have been counted, and the court holds its breath."),
    tr("Every card has been seen, and the answer is ready."),
    tr("The moment has come to learn the result."),
)
DEADLOCK = Wordings(
    "deadlock",
    tr("The count is a tie."),
    tr("The count is tied, and nobody takes the throne."),
    tr("The scales are level, so the throne stays empty."),
    tr("The court cannot agree, so nobody is crowned."),
    tr("It is a tie, and the crown must wait."),
)
PLAY_ON = Wordings(
    "play on",
    tr("All votes are cancelled, and play goes on."),
    tr("All promises are cancelled, and anyone may claim the throne again."),
    tr("The game goes on, and you are free to choose new friends."),
    tr("Go back to your plotting, until somebody claims the throne again."),
    tr("The banners come down, and the throne is open once more."),
)
EMPEROR = Wordings(
    "emperor",
    tr("All hail {emperor}, the Grand Emperor!"),
    tr("The crown goes to {emperor}, our new Grand Emperor!"),
    tr("Long live {emperor}, ruler of all the empire!"),
    tr("The court has chosen, and {emperor} is the Grand Emperor!"),
    tr("Make way for {emperor}, who takes the throne!"),
)
QUESTION = Wordings(
    "question",
    tr("But have we crowned a courtier, or a barbarian?"),
    tr("But is the empire in safe hands?"),
    tr("But has the court chosen a friend, or an enemy?"),
    tr("But who is hiding under that crown?"),
    tr("But was the court wise, or has it been fooled?"),
)
COURTIER = Wordings(
    "courtier",
    tr("The Emperor is a courtier, and the empire is safe."),
    tr("The crown has gone to a true courtier, and the empire wins."),
    tr("The court has chosen a courtier, and the barbarians have failed."),
    tr("The empire is saved, for the Emperor is a loyal courtier."),
    tr("A courtier sits on the throne, and the empire will live on."),
)
BARBARIAN = Wordings(
    "barbarian",
    tr("The barbarians have seized the throne."),
    tr("The Emperor is a barbarian, and the empire has fallen."),
    tr("The court has been fooled, and a barbarian wears the crown."),
    tr("A barbarian sits on the throne, and the barbarians win."),
    tr("The empire is lost, for you have crowned a barbarian."),
)
SHARED_BY = {
    "courtier": line("Only courtiers share the throne, and the empire is safe."),
    "barbarian": line("Only barbarians share the throne, and the empire has fallen."),
    "both": line("The empire and the barbarians must share the victory."),
}
WINNER = Wordings(
    "winner",
    tr("The winner is {winner}."),
    tr("{winner} wins the game, and shares it with nobody."),
    tr("The victory belongs to {winner} alone."),
    tr("There is only one winner, and that is {winner}."),
    tr("All the glory goes to {winner}."),
)
WINNERS = Wordings(
    "winners",
    tr("The winners are {winners}."),
    tr("The victory belongs to {winners}."),
    tr("The game is won by {winners}."),
    tr("Let the court applaud the winners, {winners}."),
    tr("The glory is shared by {winners}."),
)
ROBE = Wordings(
    "robe",
    tr("Let the imperial robe be brought in."),
    tr("Bring out the finest robe in the empire."),
    tr("The robe is ready, and it is time to put it on."),
    tr("Nobody can rule without a robe, so bring it here."),
    tr("Fetch the robe, and handle it with care."),
)
SCEPTRE = Wordings(
    "sceptre",
    tr("Now hand over the sceptre of power."),
    tr("Next comes the sceptre, to be held up high."),
    tr("Let the sceptre be raised for all to see."),
    tr("Now bring the sceptre, and try not to bend it."),
    tr("With the robe goes the mighty sceptre."),
)
BOWS = Wordings(
    "bows",
    tr("Winners, stand tall, and let everyone else take a bow."),
    tr("The winners may stand, and the rest of you must bow."),
    tr("Everyone who has lost will now bow to the throne."),
    tr("If you did not win, it is time to bow down."),
    tr("Let the winners stand proud, while the losers bow low."),
)


def _counted() -> Beat:
    """The same before a deadlock as before a coronation."""
    return Beat(COUNTED(), "counting", sting="drums", flourish=True)


def deadlock() -> Announcement:
    return announce(
        "deadlock",
        _counted(),
        Beat(DEADLOCK(), "deadlock", reveals=True, pause=1),
        Beat(PLAY_ON(), "deadlock"),
    )


def coronation(rulers: tuple[str, ...], side: str, winners: tuple[str, ...], *honours: Beat) -> Announcement:
    """`side` is one of `SHARED_BY`. The pages are given the result only once the winners are named."""
    hail, allegiance = _acclaim(rulers, side)
    named = WINNER(winner=winners[0]) if len(winners) == 1 else WINNERS(winners=winners)
    return announce(
        "coronation",
        _counted(),
        Beat(hail, "emperor", rulers, "fanfare", pause=1),
        Beat(QUESTION(), "question", rulers, flourish=True, fleeting=True),
        Beat(allegiance, side, rulers, pause=1.5),
        Beat(named, "winners", reveals=True, pause=0.6),
        Beat(ROBE(), "robe", flourish=True, pause=1),
        Beat(SCEPTRE(), "sceptre", flourish=True, pause=1),
        Beat(BOWS(), "bows", flourish=True, pause=1),
        *honours,
    )


def shared(rulers: tuple[str, ...]) -> Line:
    return line("The count is tied, so {rulers} share the throne.", rulers=rulers)


def _acclaim(rulers: tuple[str, ...], side: str) -> tuple[Line, Line]:
    if len(rulers) > 1:
        return shared(rulers), SHARED_BY[side]
    return EMPEROR(emperor=rulers[0]), BARBARIAN() if side == "barbarian" else COURTIER()
