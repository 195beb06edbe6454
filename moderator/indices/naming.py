"""Which cards some corners show. A wrong card is far worse than none."""

from collections.abc import Iterable, Sequence

from games.cards import Card, Suit
from moderator.indices.corners import Corner

_SURE_ALONE = 0.97
_SURE_IN_PAIR = 0.93
_WORTH_HEEDING = 0.5

# English, German (Bube, Dame), Polish (Walet), French (Roi, 1) and Dutch (Heer).
_RANKS = {"J": 11, "B": 11, "W": 11, "Q": 12, "D": 12, "K": 13, "R": 13, "H": 13, "A": 14, "1": 14}
_RANKS |= {str(rank): rank for rank in range(2, 11)}
_FRENCH, _NOT_FRENCH = set("DR1"), set("JBWQKH")


class Pack:
    """V is a French jack and a Dutch queen, so it is read only once the pack has shown itself French."""

    def __init__(self) -> None:
        self._french = False

    def learn(self, corners: Iterable[Corner]) -> None:
        glyphs = {corner.glyph for corner in corners}
        self._french = (self._french or bool(glyphs & _FRENCH)) and not glyphs & _NOT_FRENCH

    def cards(self, corners: Iterable[Corner]) -> set[Card]:
        ranks = {**_RANKS, "V": _RANKS["J"]} if self._french else _RANKS
        return {Card(ranks[each.glyph], Suit(each.suit)) for each in corners if each.glyph in ranks}


def indices(corners: Iterable[Corner]) -> list[Corner]:
    """Those that are likelier an index than not. Of several in one place, the surest is kept."""
    kept: list[Corner] = []
    for corner in sorted(corners, key=lambda each: -each.sure):
        if corner.is_index > _WORTH_HEEDING and not any(_same_place(corner, each) for each in kept):
            kept.append(corner)
    return kept


def trusted(corners: Sequence[Corner]) -> list[Corner]:
    """Those that the opposite corner bears out, and those that are very sure and not gainsaid by it."""
    likely = [corner for corner in corners if corner.sure > _WORTH_HEEDING]
    paired = [one for one in likely if any(_bears_out(one, other) for other in likely)]
    single = [corner for corner in likely if corner not in paired]
    return paired + [
        one
        for one in single
        # A lone 1 may be a 10 with a finger on it.
        if one.sure > _SURE_ALONE and one.glyph != "1" and not any(_gainsays(one, other) for other in single)
    ]


def _bears_out(one: Corner, other: Corner) -> bool:
    return (
        one.reading == other.reading and (one.sure + other.sure) / 2 > _SURE_IN_PAIR and _opposite(one, other)
    )


def _gainsays(one: Corner, other: Corner) -> bool:
    """A misreading has the rank or the suit wrong. What differs in both is another card."""
    return (one.glyph == other.glyph) != (one.suit == other.suit) and _opposite(one, other)


def _opposite(one: Corner, other: Corner) -> bool:
    """Whether they could be at the two ends of one card, jumbo or not, and tilted or not."""
    start, down = other.line.seen_from(one.line)
    return abs(down + 1) < 0.75 and 2.5 < start.real < 20 and abs(start.imag) < 1.3 * start.real


def _same_place(one: Corner, other: Corner) -> bool:
    start, down = other.line.seen_from(one.line)
    return abs(start) < 0.5 and abs(down - 1) < 0.5
