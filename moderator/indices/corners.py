"""What the two nets say of a picture. moderator/training makes them, and each edition runs them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

GLYPHS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "B", "D", "W", "R", "V", "H", "1")
SUITS = "CDHS"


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


@dataclass(frozen=True)
class Corner:
    """A place that may be an index. Every number but the line's is a probability."""

    line: Line
    covered: float
    """That it is an index of which a part is hidden."""
    whole: float
    glyphs: Sequence[float]
    suits: Sequence[float]

    @classmethod
    def of(cls, row: Sequence[float]) -> Self:
        """From one row of the namer's answer."""
        return cls(Line(*row[:4]), row[5], row[6], row[7 : -len(SUITS)], row[-len(SUITS) :])
