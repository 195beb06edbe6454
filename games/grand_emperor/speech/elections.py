"""From a declaration to the last card of the count."""

from collections.abc import Sequence

from games.announcement import Announcement, Beat, Line, announce, line
from games.text import by_number, tr
from games.wordings import Wordings

SILENCE = Wordings(
    "silence",
    tr("Silence in the court, if you please."),
    tr("Put away your swords, for somebody wants the crown."),
    tr("Gather round, everybody, and hear this claim."),
    tr("Let all talking stop, for the election begins."),
    tr("The court will now come to order."),
)
DECLARATION = Wordings(
    "declaration",
    tr("{candidate} declares for the throne."),
    tr("{candidate} steps forward to claim the crown."),
    tr("The first claim to the throne comes from {candidate}."),
    tr("{candidate} asks to rule the empire."),
    tr("{candidate} would like to be your next Emperor."),
)
POINTING = Wordings(
    "pointing",
    tr("When {candidate} points at you, back a candidate, or run for Emperor."),
    tr("{candidate} will point at each of you, and you must back a candidate, or run for Emperor."),
    tr("Wait until {candidate} points at you, and then back a candidate, or run for Emperor."),
    tr("As {candidate} points at each of you in turn, say whom you back, or claim the throne yourself."),
    tr("{candidate} now points at every player, who must back a candidate or become one."),
)
STANDING = Wordings(
    "standing",
    tr("{candidate} runs for Emperor."),
    tr("{candidate} also wants the crown."),
    tr("The court has a new candidate in {candidate}."),
    tr("{candidate} bows to nobody, and joins the race."),
    tr("Another claim to the throne comes from {candidate}."),
)
SUPPORT = Wordings(
    "support",
    tr("{supporter} supports {candidate}."),
    tr("{supporter} backs {candidate}."),
    tr("{supporter} swears loyalty to {candidate}."),
    tr("{candidate} gains the support of {supporter}."),
    tr("{supporter} joins the banner of {candidate}."),
)
ALL_CHOSEN = Wordings(
    "all chosen",
    tr("Everyone has chosen, and the count can begin."),
    tr("The choices are made, and the count is next."),
    tr("Every voice has been heard, and now the cards will decide."),
    tr("The last choice is made, and it is time for the count."),
    tr("The whole court has spoken, and only the count remains."),
)
BRING_CARD = Wordings(
    "bring card",
    tr("{player}, please bring your card."),
    tr("The next card comes from {player}."),
    tr("Your card, please, {player}."),
    tr("The count needs the card of {player}."),
    tr("{player}, show your card to the Moderator alone."),
    tr("It is your turn to bring your card, {player}."),
    tr("{player}, the Moderator would love to see your card."),
)
CALLED_OFF = announce(
    "call-off", tr("The election is called off."), tr("All votes are cancelled, and play goes on.")
)


def declaration(player: str, wins: int, *, again: bool, alone: bool) -> Announcement:
    apt = [
        line(
            "{candidate} declares for the throne, and hopes that there is no tie this time.", candidate=player
        )
        if again
        else None,
        line("After so many victories, {candidate} declares for the throne.", candidate=player)
        if wins > 1
        else None,
    ]
    return announce(
        "declaration",
        Beat(SILENCE(), sting="drums", flourish=True),
        Beat(DECLARATION(candidate=player, apt=apt), "declaration", (player,), reveals=True),
        *([] if alone else [POINTING(candidate=player)]),
    )


def standing(player: str, wins: int, rivals: int) -> Announcement:
    apt = [
        line("{candidate} has won with the sword, and now runs for Emperor.", candidate=player)
        if wins
        else None,
        line("{candidate} runs as well, and that makes three candidates.", candidate=player)
        if rivals == 2
        else None,
    ]
    return announce("stand", STANDING(candidate=player, apt=apt))


def support(player: str, candidate: str) -> Announcement:
    """Twenty of these, spoken, would hold the room up."""
    return announce("support", Beat(SUPPORT(supporter=player, candidate=candidate), spoken=False))


def misheard_support(player: str, candidate: str, freed: Sequence[str]) -> Announcement:
    mended = line("Correction: {supporter} supports {candidate}.", supporter=player, candidate=candidate)
    return _misheard(mended, freed)


def misheard_standing(player: str) -> Announcement:
    return _misheard(line("Correction: {candidate} runs for Emperor.", candidate=player), ())


def asked_again(player: str, freed: Sequence[str]) -> Announcement:
    mended = line("Correction: {player} was misheard, and chooses again.", player=player)
    return _misheard(mended, [name for name in freed if name != player])


def _misheard(mended: Line, freed: Sequence[str]) -> Announcement:
    return announce("misheard", Beat(mended, reveals=True), *choosing_again(freed))


def choosing_again(players: Sequence[str]) -> list[Line]:
    again = by_number("{players} must choose again.", "{players} must choose again.")
    return [line(again, players=tuple(players), n=len(players))] if players else []


def call_for_card(player: str, new_faction: str | None) -> Announcement:
    """`new_faction` is the player's candidate, if the count has only now come to that faction."""
    turning = (
        [line("The count turns to {candidate}'s faction.", candidate=new_faction)] if new_faction else []
    )
    return announce("summons", *turning, BRING_CARD(player=player))
