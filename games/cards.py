"""An ordinary pack of 52, and the code printed on each card's face."""

from dataclasses import dataclass
from enum import Enum

from games.refusal import Refusal, quoted

CODE_PREFIX = "GE1:"


class Suit(Enum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def title(self) -> str:
        return self.name.title()

    @property
    def sign(self) -> str:
        return "♣♦♥♠"["CDHS".index(self.value)]

    @property
    def red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


RANKS = range(2, 15)
_COURT = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}


@dataclass(frozen=True)
class Card:
    rank: int
    suit: Suit

    @property
    def index(self) -> str:
        """What the corner shows: `7`, `10`, `Q`."""
        return _COURT[self.rank][0] if self.rank in _COURT else str(self.rank)

    @property
    def name(self) -> str:
        """As a record writes it: `10H`."""
        return self.index + self.suit.value

    @property
    def code(self) -> str:
        """The text of its QR code. It never changes, so a printed deck works for ever."""
        return CODE_PREFIX + self.name

    @property
    def title(self) -> str:
        return f"{_COURT.get(self.rank, self.rank)} of {self.suit.title}"


PACK = tuple(Card(rank, suit) for suit in Suit for rank in RANKS)
_BY_NAME = {card.name: card for card in PACK}
_BY_CODE = {card.code: card for card in PACK}


def card_named(name: object) -> Card:
    if isinstance(name, str) and name in _BY_NAME:
        return _BY_NAME[name]
    raise Refusal(f"{quoted(name)} is not a card. Write its rank and suit in capitals, as in 2C, 10H or AS.")


def card_with_code(text: str) -> Card | None:
    return _BY_CODE.get(text)
