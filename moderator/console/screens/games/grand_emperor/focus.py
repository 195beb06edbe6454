"""What the Moderator is in the middle of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from games.cards import Card
from games.grand_emperor.state import State
from games.protocol import Move


@dataclass(frozen=True)
class Clash:
    """A card has turned up that is entered for `holder`, whose entry may be the wrong one."""

    holder: str
    known: Mapping[str, Card] = field(repr=False)


@dataclass(frozen=True)
class Focus:
    """None of this is saved: a reload drops it, and loses no move."""

    picked: tuple[str, ...] = ()
    early: bool = False
    """They were picked before the room had heard the last result, so its advice is still to be read."""
    queueing: str = ""
    """The first of a pair for the queue."""
    stray: Card | None = None
    """A scanned card whose holder is not known yet."""
    wanted: tuple[str, ...] = ()
    """Whose cards to ask for."""
    for_duel: bool = False
    """Those who are picked duel as soon as those cards are in."""
    again: str | None = None
    """Whose card to enter once more."""
    skipped: tuple[str, ...] = ()
    voting: bool = False
    """The Moderator has gone back from the count's cards to the votes."""
    peeking: str | None = None
    clash: Clash | None = None
    revealing: bool = False
    """The Moderator has gone on from the coronation to the cards."""

    def as_far_as_possible(self, state: State) -> "Focus":
        """Stops asking for the cards of a duel that an undo or another console has ruled out."""
        possible = not state.electing and set(self.picked) <= set(state.survivors)
        return self if possible or not self.for_duel else Focus(skipped=state.players)


def for_duel(entry: Move, duellists: Sequence[str]) -> Move:
    """Marks a card's entry as leading up to a duel. If the wrong name was tapped, both are undone."""
    return {**entry, "for": "duel", "players": list(duellists)}
