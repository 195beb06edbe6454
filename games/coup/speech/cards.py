"""A challenge, each card that is turned over, and the victory. A picture's name ends with its character."""

from games.announcement import Beat, Slot, Term, line
from games.coup.characters import Character
from games.coup.state import HAND, Claim, State
from games.text import tr
from games.wordings import Wordings

CHALLENGE = Wordings(
    "challenge",
    tr("{challenger} challenges {player} to show {character}."),
    tr("{challenger} does not believe that {player} has {character}."),
    tr("{challenger} calls {player} a liar, and demands to see {character}."),
    tr("Does {player} really have {character}, or is {challenger} right to doubt it?"),
    tr("{challenger} wants proof, so {player} must show {character}."),
)
PROOF = Wordings(
    "proof",
    tr("{player} really does have {character}."),
    tr("{player} was telling the truth, and here is {character}."),
    tr("The challenge fails, because {player} shows {character}."),
    tr("{player} turns over a card, and it is indeed {character}."),
    tr("It was no lie, for {player} is holding {character}."),
)
BLUFF = Wordings(
    "bluff",
    tr("{player} is caught lying, and loses {character}."),
    tr("The challenge succeeds, and it costs {player} {character}."),
    tr("No {claimed}! {player} loses {character}."),
    tr("The claim falls apart, and {player} loses {character}."),
    tr("{player} turns over the wrong card, and {character} is lost."),
)
LAST_BLUFF = Wordings(
    "last bluff",
    tr("{player} is caught, loses {character}, and is out."),
    tr("The challenge succeeds, so {player} loses {character} and is out of the game."),
    tr("{player} had only {character}, and is out of the game."),
    tr("That was one lie too many, and {player} leaves the game with {character}."),
    tr("The last card is {character}, so the game is over for {player}."),
)
LOSS = Wordings(
    "loss",
    tr("{player} loses {character}."),
    tr("{player} gives up {character}, and has one card left."),
    tr("{player} says goodbye to {character}."),
    tr("{player} lays down {character}, and plays on with one card."),
    tr("The card that {player} gives up is {character}."),
)
LAST_LOSS = Wordings(
    "last loss",
    tr("{player} loses {character}, and is out."),
    tr("{player} gives up {character}, and is out of the game."),
    tr("With the loss of {character}, the game is over for {player}."),
    tr("{player} turns over {character}, and has no cards left."),
    tr("The last card is {character}, and {player} is out of the game."),
)
OWED = Wordings(
    "owed",
    tr("{player} must give up a card."),
    tr("That will cost {player} a card."),
    tr("Now {player} has to turn over a card."),
    tr("The court is waiting for a card from {player}."),
    tr("It is time for {player} to part with a card."),
)
VICTORY = Wordings(
    "victory",
    tr("{winner} rules the court, and wins."),
    tr("Every rival has fallen, and {winner} wins the game."),
    tr("{winner} is the last one standing, and wins the game."),
    tr("The struggle is over, and the winner is {winner}."),
    tr("The court has a new ruler, and the victory goes to {winner}."),
)


def challenge(challenger: str, claim: Claim, state: State) -> Beat:
    facts = {
        tr("{challenger} risks everything, and challenges {player} to show {character}."): state.influence(
            challenger
        )
        == 1,
        tr("Only one is left in play, so {challenger} challenges {player} to show {character}."): (
            state.face_up(claim.character) == 2
        ),
    }
    slots: dict[str, Slot] = {
        "challenger": challenger,
        "player": claim.player,
        "character": claim.character.term,
    }
    apt = [line(wording, **slots) if holds else None for wording, holds in facts.items()]
    said = CHALLENGE(apt, **slots)
    return Beat(said, "challenge " + claim.character.name, (challenger, claim.player), "steel")


def proof(player: str, shown: Character) -> Beat:
    return Beat(PROOF(player=player, character=shown.term), "proof " + shown.name, (player,), "bell")


def loss(player: str, shown: Character, *, claimed: Character | None, out: bool) -> Beat:
    """`claimed` is what the player has failed to show, if this card answers a challenge."""
    if claimed:
        said = (LAST_BLUFF if out else BLUFF)(
            player=player, character=shown.term, claimed=Term(claimed.title)
        )
        return Beat(said, "bluff " + shown.name, (player,), "gong")
    said = (LAST_LOSS if out else LOSS)(player=player, character=shown.term)
    return Beat(said, "loss " + shown.name, (player,))


def victory(state: State) -> Beat:
    winner = state.survivors[0]
    unhurt = state.influence(winner) == HAND
    apt = [line("{winner} wins the game without losing a single card.", winner=winner) if unhurt else None]
    return Beat(VICTORY(winner=winner, apt=apt), "victory", (winner,), "fanfare")
