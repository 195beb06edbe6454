"""An action, a block, and what comes of them."""

from games.announcement import Beat, Line, line
from games.coup.actions import ASSASSINATE, COUP, EXCHANGE, FOREIGN_AID, INCOME, STEAL, TAX
from games.coup.state import Attempt, State
from games.text import by_number, tr
from games.wordings import Wordings

_OTHER_WAYS = {
    INCOME: (
        tr("{player} quietly takes a single coin."),
        tr("{player} plays it safe, and takes one coin."),
        tr("The treasury pays one coin to {player}."),
        tr("One honest coin goes to {player}."),
    ),
    FOREIGN_AID: (
        tr("{player} would like two coins of foreign aid."),
        tr("{player} writes to friends abroad, asking for foreign aid."),
        tr("There is a request for foreign aid from {player}."),
        tr("Will anyone stop {player} from taking foreign aid?"),
    ),
    COUP: (
        tr("{player} pays seven coins, and {target} must lose a card."),
        tr("{player} has bought an army, and it marches against {target}."),
        tr("Nothing can save {target} from this attack by {player}."),
        tr("{player} storms the palace, and {target} must lose a card."),
    ),
    TAX: (
        tr("{player} claims to be the Duke, and asks for three coins."),
        tr("In the name of the Duke, {player} demands three coins."),
        tr("{player} would like to collect taxes, as the Duke."),
        tr("We are asked to believe that {player} is the Duke."),
    ),
    ASSASSINATE: (
        tr("{player} pays the Assassin to visit {target}."),
        tr("{player} claims the Assassin, and the target is {target}."),
        tr("An Assassin is coming for {target}, on the orders of {player}."),
        tr("{player} has hired the Assassin to deal with {target}."),
    ),
    STEAL: (
        tr("{player} sends the Captain to rob {target}."),
        tr("As the Captain, {player} demands money from {target}."),
        tr("{player} claims to be the Captain, and wants coins from {target}."),
        tr("The Captain is coming to rob {target}, on the orders of {player}."),
    ),
    EXCHANGE: (
        tr("{player} claims to be the Ambassador, and wants new cards."),
        tr("As the Ambassador, {player} asks to change cards."),
        tr("{player} sends the Ambassador to look for better cards."),
        tr("We are asked to believe that {player} is the Ambassador."),
    ),
}
DECLARED = {action: Wordings(action.name, action.declared, *ways) for action, ways in _OTHER_WAYS.items()}
BLOCK = Wordings(
    "block",
    tr("{player} puts up a block, with the help of {character}."),
    tr("{player} claims {character}, and blocks the move."),
    tr("{player} stands in the way, claiming to be {character}."),
    tr("In the name of {character}, {player} says no."),
    tr("{player} calls on {character} to put a stop to that."),
)
BLOCKED = Wordings(
    "blocked",
    tr("The block works, and {player} gets nothing."),
    tr("{player} has been stopped, and the turn is over."),
    tr("The block holds, so {player} must try another day."),
    tr("The way is blocked, and {player} has wasted a turn."),
    tr("Nothing comes of that plan, and {player} must wait."),
)
PAID = Wordings(
    "paid",
    by_number("{player} takes {n} coin.", "{player} takes {n} coins."),
    by_number("The treasury pays {n} coin to {player}.", "The treasury pays {n} coins to {player}."),
    by_number("{player} is now {n} coin richer.", "{player} is now {n} coins richer."),
    by_number("{player} walks away with {n} more coin.", "{player} walks away with {n} more coins."),
    by_number("Another {n} coin goes to {player}.", "Another {n} coins go to {player}."),
)
ROBBED = Wordings(
    "robbed",
    by_number("{thief} steals {n} coin from {target}.", "{thief} steals {n} coins from {target}."),
    by_number("{target} hands over {n} coin to {thief}.", "{target} hands over {n} coins to {thief}."),
    by_number(
        "{thief} gets away with {n} coin, and {target} is the poorer.",
        "{thief} gets away with {n} coins, and {target} is the poorer.",
    ),
    by_number(
        "The robbery succeeds, and {thief} takes {n} coin from {target}.",
        "The robbery succeeds, and {thief} takes {n} coins from {target}.",
    ),
    by_number(
        "{target} has lost {n} coin, and {thief} has found it.",
        "{target} has lost {n} coins, and {thief} has found them.",
    ),
)
EXCHANGED = Wordings(
    "exchanged",
    tr("{player} exchanges with the deck."),
    tr("{player} draws two cards, and may keep the best."),
    tr("The deck offers two new cards to {player}."),
    tr("{player} takes a look at two cards from the deck."),
    tr("{player} may now trade cards with the deck."),
)
KEPT = Wordings(
    "kept",
    tr("{player} puts two cards back."),
    tr("{player} has chosen, and returns two cards."),
    tr("Two cards go back to the deck from {player}."),
    tr("{player} has finished with the deck."),
    tr("The exchange is over, and only {player} knows what has changed."),
)
MAY_BLOCK = Wordings(
    "may block",
    tr("{player} may still block."),
    tr("There is still time for {player} to block."),
    tr("{player} has one last chance to block."),
    tr("Does {player} wish to block the move?"),
    tr("Only a block can save {player} now."),
)
MUST_COUP = Wordings(
    "must coup",
    tr("{player} must launch a coup."),
    tr("{player} is too rich to wait, and must attack."),
    tr("With so many coins, {player} has to attack somebody."),
    tr("{player} now has no choice but to launch a coup."),
    tr("The rules now force {player} to attack a rival."),
)


def declared(attempt: Attempt, state: State) -> Beat:
    action, actor = attempt.action, attempt.actor
    again = action is TAX and action.claims in state.claimed[actor]
    apt = [
        line("Once again, {player} claims the Duke and asks for three coins.", player=actor)
        if again
        else None
    ]
    said = DECLARED[action](apt, **attempt.parties)
    return Beat(said, "coup", tuple(attempt.parties.values()), "gong") if action is COUP else Beat(said)


def robbed(thief: str, target: str, coins: int) -> Line:
    if coins == 1:
        return line("{thief} steals the only coin that {target} has.", thief=thief, target=target)
    return ROBBED(thief=thief, target=target, n=coins)
