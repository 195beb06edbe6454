"""Playing on while the whole room can see the console."""

from collections import Counter
from dataclasses import replace

from games.cards import Card, Suit
from games.grand_emperor.state import Guess, State
from games.protocol import Move, Secrets
from games.text import listed, tr

BLANK = Card(0, Suit.SPADES)
"""It is no card of the pack, so no card that is entered matches it."""


def _blanked(state: State) -> State:
    cards, guesses = dict.fromkeys(state.cards, BLANK), dict.fromkeys(state.guesses, Guess("", None))
    return replace(state, cards=cards, guesses=guesses, as_counted={}, shuffle="")


def _unchecked(move: Move) -> Move:
    return {**move, "unchecked": True} if move.get("do") in ("card", "correct", "judge") else move


def _doubt(state: State) -> str:
    for card, times in Counter(state.cards.values()).items():
        if times > 1 and card != BLANK:
            holders = [name for name, held in state.cards.items() if held == card]
            return tr("One card is entered for {holders}: use Check a card", holders=listed(holders))
    return ""


SECRETS = Secrets(
    _blanked,
    move_fields=("card", "cards", "shuffle", "emperor", "barbarian"),
    unchecked=_unchecked,
    doubt=_doubt,
)
