"""A duel's call, and its verdict."""

from collections.abc import Mapping

from games.announcement import Beat, Line, announce, line
from games.text import tr
from games.wordings import Wordings

Wins = Mapping[str, int]
"""How many duels each survivor had won before this one."""

CALL = Wordings(
    "call",
    tr("Swords have been drawn between {player} and {rival}."),
    tr("{player} and {rival} step forward to fight."),
    tr("Clear the floor, for {player} is about to fight {rival}."),
    tr("A matter of honour brings {player} face to face with {rival}."),
    tr("The court will now watch {player} cross swords with {rival}."),
    tr("{player} and {rival} will settle their quarrel with swords."),
    tr("{player} has thrown down a glove, and {rival} has picked it up."),
    tr("Mind the furniture, for {player} is about to fight {rival}."),
    tr("{player} and {rival} have tried talking, and did not enjoy it."),
    tr("This palace is too small for both {player} and {rival}."),
    tr("Somebody hold their drinks, for {player} is fighting {rival}."),
    tr("{player} has insulted the hat of {rival}, so there must be a duel."),
    tr("The royal doctor sighs, as {player} draws a sword on {rival}."),
    tr("{player} and {rival} both feel sure of winning, and one of them must be wrong."),
    tr("Against all good advice, {player} will now fight {rival}."),
    tr("Roll up the good carpet, for {player} and {rival} are going to duel."),
    tr("{player} and {rival} will now find out which end of a sword is sharp."),
    tr("Today's entertainment is {player} against {rival}."),
    a_game=6,
)
VERDICT = Wordings(
    "verdict",
    tr("{winner} wins the duel, and {loser} is out."),
    tr("The victory goes to {winner}, and {loser} is out of the game."),
    tr("{winner} strikes the winning blow, and {loser} is out."),
    tr("{loser} falls, and {winner} lives to fight another day."),
    tr("The court salutes {winner}, and says farewell to {loser}."),
    tr("{winner} is still standing, and the game is over for {loser}."),
    tr("{winner} wins, and {loser} will make a lovely statue."),
    tr("{winner} wins, and {loser} is now free to enjoy the snacks."),
    tr("{loser} is out, and {winner} has hardly spilt a drop."),
    tr("{winner} wins, and {loser} takes early retirement."),
    tr("{winner} wins, and {loser} finishes a very respectable second."),
    tr("{loser} is out, and {winner} is trying hard to look modest."),
    tr("{winner} wins, and the palace has a new ghost called {loser}."),
    tr("{loser} is out, and {winner} will be sending flowers."),
    tr("{winner} wins, and {loser} blames the slippery floor."),
    tr("{loser} is out, and the poets are already lying about {winner}."),
    tr("{winner} wins, and {loser} is having a long lie-down."),
    tr("{loser} is out, and {winner} gets the parking space."),
    a_game=6,
)
DOUBLE_LOSS = Wordings(
    "double loss",
    tr("{player} and {rival} both fall, and are out."),
    tr("Both swords strike home, so {player} and {rival} are out."),
    tr("Nobody wins this fight, and the court loses both {player} and {rival}."),
    tr("It is a perfect match, and the game is over for both {player} and {rival}."),
    tr("{player} and {rival} fall together, and both are out of the game."),
    tr("{player} and {rival} are both out, and agree on something at last."),
    tr("{player} and {rival} are both out, and will have to share a stretcher."),
    tr("The only winner is the undertaker, for {player} and {rival} are both out."),
    a_game=3,
)
WITHDRAWN = announce("withdrawal", tr("The swords are put away, and nobody is hurt."))


def call(first: str, second: str, wins: Wins, *, flourish: bool) -> Beat:
    veteran, rival = (first, second) if wins[first] else (second, first)
    one_veteran = wins[veteran] and not wins[rival]
    apt = [
        line("Only {player} and {rival} remain, and they draw their swords.", player=first, rival=second)
        if len(wins) == 2
        else None,
        line("Two champions meet, as {player} takes on {rival}.", player=first, rival=second)
        if wins[rival]
        else None,
        line("{player} has won before, and now takes on {rival}.", player=veteran, rival=rival)
        if one_veteran
        else None,
    ]
    return Beat(
        CALL(player=first, rival=second, apt=apt), "call", (first, second), "steel", flourish=flourish
    )


def verdict(winner: str, loser: str, duellists: tuple[str, str], wins: Wins) -> Beat:
    facts = {
        tr("{loser} is out, and {winner} is the last one standing."): len(wins) == 2,
        tr("That is a second victory for {winner}, and {loser} is out."): wins[winner] == 1,
        tr("That makes three victories for {winner}, and {loser} is out."): wins[winner] == 2,
        tr("Can nobody stop {winner}, who now puts {loser} out of the game?"): wins[winner] > 2,
        tr("{winner} brings down a champion, and {loser} is out."): wins[loser] > 0,
    }
    apt = [line(wording, winner=winner, loser=loser) if holds else None for wording, holds in facts.items()]
    return _outcome(VERDICT(winner=winner, loser=loser, apt=apt), duellists)


def double_loss(first: str, second: str) -> Beat:
    return _outcome(DOUBLE_LOSS(player=first, rival=second), (first, second))


def _outcome(said: Line, duellists: tuple[str, str]) -> Beat:
    """The same pause whoever falls."""
    return Beat(said, "verdict", duellists, reveals=True, pause=0.6)
