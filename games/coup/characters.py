"""The five characters, and the playing cards that stand for them."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.announcement import Term
from games.cards import Card, Suit
from games.refusal import Refusal, quoted
from games.text import either_of, listed, tr, tr_as

SUITS = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS)
"""Suits mean nothing: these only pick three of each rank."""
_AS_OBJECT = {
    "duke": tr_as("the object of a verb", "the Duke"),
    "assassin": tr_as("the object of a verb", "the Assassin"),
    "contessa": tr_as("the object of a verb", "the Contessa"),
    "captain": tr_as("the object of a verb", "the Captain"),
    "ambassador": tr_as("the object of a verb", "the Ambassador"),
}


@dataclass(frozen=True)
class Character:
    name: str
    """As a record writes it."""
    title: str
    rank: int
    rank_title: str
    powers: tuple[str, ...]

    @property
    def term(self) -> Term:
        return Term(_AS_OBJECT[self.name])

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(Card(self.rank, suit) for suit in SUITS)

    @property
    def index(self) -> str:
        return self.cards[0].index


DUKE = Character("duke", tr("Duke"), 13, tr("King"), (tr("Tax: take 3"), tr("Blocks foreign aid")))
ASSASSIN = Character("assassin", tr("Assassin"), 14, tr("Ace"), (tr("Pay 3 to assassinate"),))
CONTESSA = Character("contessa", tr("Contessa"), 12, tr("Queen"), (tr("Blocks assassination"),))
CAPTAIN = Character("captain", tr("Captain"), 10, tr("Ten"), (tr("Steals 2"), tr("Blocks stealing")))
AMBASSADOR = Character(
    "ambassador", tr("Ambassador"), 11, tr("Jack"), (tr("Exchanges cards"), tr("Blocks stealing"))
)
CHARACTERS = (DUKE, ASSASSIN, CONTESSA, CAPTAIN, AMBASSADOR)
FIFTEEN = tuple(character for character in CHARACTERS for _ in SUITS)


def in_order(cards: Iterable[Character]) -> tuple[Character, ...]:
    return tuple(sorted(cards, key=CHARACTERS.index))


def character_named(name: object) -> Character:
    for character in CHARACTERS:
        if character.name == name:
            return character
    raise Refusal(
        tr(
            "{given} is not a character. They are {characters}.",
            given=quoted(name),
            characters=listed([c.name for c in CHARACTERS]),
        )
    )


def character_of(card: Card) -> Character:
    for character in CHARACTERS:
        if character.rank == card.rank:
            return character
    raise Refusal(
        tr("The {title} is not a Coup card. Only Tens, Jacks, Queens, Kings and Aces are.", title=card.title)
    )


def either(characters: tuple[Character, ...]) -> str:
    return either_of([character.title for character in characters])
