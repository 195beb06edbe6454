"""Coup in a minute."""

from games.chapter import Chapter
from games.options import Options
from games.text import tr


def briefing(options: Options) -> tuple[Chapter, ...]:
    return (
        Chapter(
            tr("The goal"),
            "influence",
            (
                tr("To win, be the last player left in the game."),
                tr("You start with two hidden cards and two coins."),
                tr("A card you lose stays face up."),
                tr("Lose both, and you are out."),
            ),
            (
                tr(
                    "There are three of each character: King for Duke, Ace for Assassin, Queen for Contessa, "
                    "Ten for Captain and Jack for Ambassador. Suits mean nothing."
                ),
                tr("You choose which card to lose."),
            ),
        ),
        Chapter(
            tr("One action a turn"),
            "actions",
            (
                tr("On your turn, take one coin, or ask for foreign aid and take two."),
                tr("Or pay seven for a coup, which costs a rival a card."),
                tr("With ten coins, you must launch a coup."),
            ),
            (tr("One coin is called income. Nobody can block or challenge income or a coup."),),
        ),
        Chapter(
            tr("Or claim a character"),
            "characters",
            (
                tr("The Duke takes three coins."),
                tr("The Assassin pays three coins, and a rival loses a card."),
                tr("The Captain steals two coins."),
                tr("The Ambassador swaps cards with the deck."),
            ),
            (tr("An exchange draws two cards. You keep as many as you had, and shuffle two back."),),
        ),
        Chapter(
            tr("Blocks"),
            "blocks",
            (
                tr("Anyone who claims the Duke can stop foreign aid."),
                tr("Your Contessa blocks an Assassin."),
                tr("Your Captain or Ambassador blocks a thief."),
            ),
            (tr("A block names its character, and can be challenged like any other claim."),),
        ),
        Chapter(
            tr("Bluff and challenge"),
            "challenge",
            (
                tr("You may claim any character, but anyone may challenge you."),
                tr("If you were bluffing, you lose a card."),
                tr("If you prove it, they lose one, and yours is replaced."),
            ),
            (
                tr(
                    "The claimant shows one card. If it is not the character, it is lost and the claim fails."
                ),
                tr("A card that proves a claim is shuffled into the deck before another is drawn."),
            ),
        ),
    )
