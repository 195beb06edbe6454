"""Reading cards from pictures."""

from collections.abc import Awaitable, Callable, Container, Iterable
from dataclasses import dataclass
from typing import Protocol

from games.cards import PACK, Card, card_with_code


@dataclass(frozen=True)
class Scan:
    cards: tuple[Card, ...] = ()
    """Each card once, in the pack's order."""
    foreign: bool = False
    """There was a code that is not a card's."""
    doubtful: bool = False
    """A live frame shows an ordinary card's index, and it cannot be named."""
    codes_only: str = ""
    """Why this device cannot read an ordinary pack, if it cannot."""


def in_order(cards: Container[Card | None]) -> tuple[Card, ...]:
    return tuple(card for card in PACK if card in cards)


def scan_of(texts: Iterable[str]) -> Scan:
    found = {card_with_code(text) for text in texts}
    return Scan(in_order(found), foreign=None in found)


class CardReader(Protocol):
    """A picture is a file's bytes. What is no picture raises a Refusal."""

    async def photo(self, picture: bytes) -> Scan:
        """Tries everything, not knowing how many cards there are."""

    def live(self) -> Callable[[bytes], Awaitable[Scan]]:
        """Reads one camera's frames, and may spread its dearer tries over several."""
