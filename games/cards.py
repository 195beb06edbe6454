"""An ordinary pack of 52, and the code printed on each card's face."""

from dataclasses import dataclass
from enum import Enum

from games.refusal import Refusal, quoted
from games.text import tr, tr_as

CODE_PREFIX = "GE1:"


_SUITS = {"C": tr("Clubs"), "D": tr("Diamonds"), "H": tr("Hearts"), "S": tr("Spades")}


class Suit(Enum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def title(self) -> str:
        return _SUITS[self.value]

    @property
    def sign(self) -> str:
        return "♣♦♥♠"["CDHS".index(self.value)]

    @property
    def red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


RANKS = range(2, 15)
_COURT = {11: tr("Jack"), 12: tr("Queen"), 13: tr("King"), 14: tr("Ace")}
_LETTERS = {
    11: tr_as("on a Jack's corner", "J"),
    12: tr_as("on a Queen's corner", "Q"),
    13: tr_as("on a King's corner", "K"),
    14: tr_as("on an Ace's corner", "A"),
}


@dataclass(frozen=True)
class Card:
    rank: int
    suit: Suit

    @property
    def index(self) -> str:
        """What the corner shows: `7`, `10`, `Q`. Each language has its own letters."""
        return _LETTERS.get(self.rank) or str(self.rank)

    @property
    def name(self) -> str:
        """As a record writes it: `10H`."""
        return ("JQKA"[self.rank - 11] if self.rank > 10 else str(self.rank)) + self.suit.value

    @property
    def code(self) -> str:
        """The text of its QR code. It never changes, so a printed deck works for ever."""
        return CODE_PREFIX + self.name

    @property
    def title(self) -> str:
        return tr("{rank} of {suit}", rank=_COURT.get(self.rank, self.rank), suit=self.suit.title)


PACK = tuple(Card(rank, suit) for suit in Suit for rank in RANKS)
_BY_NAME = {card.name: card for card in PACK}
_BY_CODE = {card.code: card for card in PACK}


def card_named(name: object) -> Card:
    if isinstance(name, str) and name in _BY_NAME:
        return _BY_NAME[name]
    raise Refusal(
        tr(
            "{given} is not a card. Write its rank and suit in capitals, as in 2C, 10H or AS.",
            given=quoted(name),
        )
    )


def card_with_code(text: str) -> Card | None:
    return _BY_CODE.get(text)
