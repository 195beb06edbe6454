"""What the two nets say of a picture. moderator/training makes them, and each edition runs them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, Self

OTHER_RANK = "?"
GLYPHS = (*"23456789", "10", *"JQKABDWRVH1", OTHER_RANK)
SUITS = "CDHS"

_LEAST_PIXELS = 10
"""The nets were taught no smaller index, and may take two blurred pips for one."""


class Line(NamedTuple):
    """Where an index is, in pixels: from the middle of its rank to the middle of its pip."""

    rank_x: float
    rank_y: float
    pip_x: float
    pip_y: float

    @property
    def start(self) -> complex:
        return complex(self.rank_x, self.rank_y)

    @property
    def down(self) -> complex:
        return complex(self.pip_x, self.pip_y) - self.start

    def seen_from(self, other: Self) -> tuple[complex, complex]:
        """Its start and its way down, if the other ran from 0 to 1."""
        return (self.start - other.start) / other.down, self.down / other.down


@dataclass(frozen=True)
class Corner:
    """A place that may be an index, with the likeliest glyph and suit there."""

    line: Line
    is_index: float
    """The probability of an index, whole or partly hidden."""
    glyph: str
    suit: str
    sure: float
    """The probability that it is whole, and that both its glyph and its suit are right."""

    @classmethod
    def of(cls, row: Sequence[float], zoom: float = 1, least: float = _LEAST_PIXELS) -> Self:
        """From a row of the namer's answer: a line, then the chances of each kind, glyph and suit."""
        _, covered, whole = row[4:7]
        glyph_chance, glyph = max(zip(row[7 : -len(SUITS)], GLYPHS, strict=True))
        suit_chance, suit = max(zip(row[-len(SUITS) :], SUITS, strict=True))
        line = Line(*(pixels / zoom for pixels in row[:4]))
        sure = whole * glyph_chance * suit_chance if abs(line.down) * zoom >= least else 0
        return cls(line, covered + whole, glyph, suit, sure)

    @property
    def reading(self) -> tuple[str, str]:
        return self.glyph, self.suit


Rows = Sequence[Sequence[float]]


class Nets(Protocol):
    async def __call__(
        self, picture: bytes, sides: Sequence[int], most: int, near: Sequence[Line] = ()
    ) -> Sequence[Rows]:
        """The namer's rows for the picture at each size, which is given by its longer side.

        It looks at the lines that are `near`, or else at the `most` likeliest that the finder gives.
        It raises Refusal if this device cannot run the nets.
        """
