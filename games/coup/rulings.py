"""Our answers where the playing-card game gives none."""

from enum import Enum


class Ruling(Enum):
    """A title, and the words to show a doubter."""

    ORDER = (
        "Challenge first",
        "Whichever comes first counts: a challenge, a block, or nobody objecting. A block gives up the "
        "chance to challenge the action, and an action gets one block at most.",
    )
    OWN_GUARD = (
        "Who may block",
        "Only the target may block a steal or an assassination. A Contessa guards nobody else.",
    )
    SHOWING = (
        "Which card to show",
        "Only the character that was named proves a claim: an Ambassador does not prove a Captain. "
        "A truthful player may show the other card on purpose, and lose it.",
    )
    LATE_BLOCK = ("A block after proof", "After an action is proved, its target may still block it.")
    FEE = (
        "The Assassin's coins",
        "The three coins are paid on declaring. They come back if the Assassin is caught bluffing, "
        "and stay spent if the assassination is blocked.",
    )
    DOUBLE_LOSS = (
        "Two cards at once",
        "One assassination can cost two cards: one for a wrong challenge or a bluffed Contessa, and one "
        "for the blow. A player who is already out owes nothing more.",
    )
    SPOILS = (
        "What a steal takes",
        "A steal takes what there is, even nothing. A player who is out returns their coins when the turn "
        "ends, so a steal still collects from a target who fell in its challenge.",
    )
    THREE_COPIES = ("Three of each", "Once three of a character lie face up, nobody can show a fourth.")
    LEAVING = (
        "Leaving the table",
        "A player who leaves is out. An action by or against them is dropped, and its cost returned. Any "
        "other goes on, without their block, their unanswered challenge or a card that they owe.",
    )
    LAST_IN = ("The last one in", "The last player in wins at once. The action under way does no more.")

    def __init__(self, title: str, words: str) -> None:
        self.title, self.words = title, words
