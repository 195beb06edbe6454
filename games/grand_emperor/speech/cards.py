"""The cards and the count, when the Moderator shows them after the game."""

from collections.abc import Mapping, Sequence

from games.announcement import Announcement, Beat, Line, announce, line
from games.cards import Card
from games.text import by_number, tr
from games.wordings import Wordings

COURTIER = Wordings(
    "courtier's card",
    tr("{player} held the {card}, and was a courtier."),
    tr("With the {card}, {player} was loyal all along."),
    tr("The card of {player} is the {card}, which belongs to the empire."),
    tr("{player} served the empire with the {card}."),
    tr("The {card} proves that {player} was no barbarian."),
)
BARBARIAN = Wordings(
    "barbarian's card",
    tr("{player} held the {card}, and was a barbarian."),
    tr("With the {card}, {player} was a barbarian all along."),
    tr("The card of {player} is the {card}, which belongs to the barbarians."),
    tr("{player} served the barbarians with the {card}."),
    tr("The {card} proves that {player} was a barbarian."),
)
MASKS = Wordings(
    "masks",
    tr("It is time for the masks to come off."),
    tr("Let us see who was plotting against the empire."),
    tr("Look closely at the people beside you."),
    tr("The court will now learn who its enemies were."),
    tr("The barbarians can hide no longer."),
)
UNMASKED = Wordings(
    "unmasked",
    tr("The barbarians among us were {barbarians}."),
    tr("All this time, {barbarians} were barbarians."),
    tr("The masks fall from {barbarians}."),
    tr("The enemies of the empire were {barbarians}."),
    tr("The court now knows that {barbarians} were barbarians."),
)
EVERY_CARD = Wordings(
    "every card",
    tr("Here are the cards, for all to see."),
    tr("The cards are on the table at last."),
    tr("Now you can see who was telling the truth."),
    tr("The court has no more use for secrets."),
    tr("Let the cards be turned over, and let the arguments begin."),
)
RECALLED = Wordings(
    "recalled",
    tr("{player} fought with the {card}, and {rival} with the {rival_card}."),
    tr("In that fight, {player} held the {card}, and {rival} held the {rival_card}."),
    tr("It was the {card} for {player}, against the {rival_card} for {rival}."),
    tr("{player} brought the {card}, and {rival} answered with the {rival_card}."),
    tr("When they met, {player} had the {card}, and {rival} had the {rival_card}."),
)
STORY = Wordings(
    "story",
    tr("Here is what really happened."),
    tr("Now the truth can be told."),
    tr("This is how the history books will tell it."),
)
NO_STORY = line("The cards that were entered have no story to tell.")
WRONG_ENTRY = line("The Moderator made a mistake at the time, but the result still counts.")


def shown(player: str, card: Card, barbarian: bool, *caveats: Line) -> Announcement:
    held = (BARBARIAN if barbarian else COURTIER)(player=player, card=card)
    return announce("show", Beat(held, reveals=True), *caveats)


def unmasked(barbarians: Sequence[str], *caveats: Line) -> Announcement:
    if len(barbarians) > 1:
        named = UNMASKED(barbarians=tuple(barbarians))
    elif barbarians:
        named = line("The mask falls from {player}, who was a barbarian.", player=barbarians[0])
    else:
        named = line("The Moderator has seen no barbarian's card.")
    masks = Beat(MASKS(), sting="drums", flourish=True)
    return announce("unmask", masks, Beat(named, pause=0.6, reveals=True), *caveats)


def every_card(*caveats: Line) -> Announcement:
    return announce("show-all", Beat(EVERY_CARD(), reveals=True), *caveats)


def recalled(players: Sequence[str], cards: Sequence[Card], *caveats: Line) -> Announcement:
    held = RECALLED(player=players[0], rival=players[1], card=cards[0], rival_card=cards[1])
    return announce("recall", Beat(held, reveals=True), *caveats)


def recalled_unseen(players: Sequence[str], winner: str | None, held: Mapping[str, Card]) -> Announcement:
    """A duel of which one card is known, or neither."""
    if winner:
        (loser,) = set(players) - {winner}
        outcome = line("{winner} beat {loser} in a duel.", winner=winner, loser=loser)
    else:
        outcome = line("{player} and {rival} fell together in a duel.", player=players[0], rival=players[1])
    known = (line("{player} held the {card}.", player=name, card=card) for name, card in held.items())
    unseen = unknown([name for name in players if name not in held])
    return announce("recall", Beat(outcome, reveals=True), *known, unseen)


def unknown(players: Sequence[str]) -> Line:
    wording = by_number("The card of {players} is unknown.", "The cards of {players} are unknown.")
    return line(wording, players=tuple(players), n=len(players))


def score(candidate: str, points: int) -> Line:
    if not points:
        return line("{candidate} scored no points.", candidate=candidate)
    return line(
        by_number("{candidate} scored one point.", "{candidate} scored {n} points."),
        candidate=candidate,
        n=points,
    )
