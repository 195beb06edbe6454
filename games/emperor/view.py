"""What the room sees, which in this game is everything. Spaces go by name, and houses by seat from 0."""

from dataclasses import dataclass

from games.announcement import Line, line
from games.text import tr

VERDICTS = {
    "influence": tr("{winner} wins by influence."),
    "favor": tr("{winner} wins by the Emperor's favor."),
    "conspiracy": tr("{winner} wins, as the last house standing."),
}


@dataclass(frozen=True)
class Piece:
    space: str
    house: int | None
    """None for the Emperor."""
    flipped: bool
    waiting: bool


@dataclass(frozen=True)
class Trace:
    start: str
    end: str
    house: int | None


@dataclass(frozen=True)
class House:
    name: str
    influence: int
    favor: int
    out: bool


@dataclass(frozen=True)
class Crown:
    """It stands so many lines from the middle of the web, towards a house."""

    house: int
    lines: int


@dataclass(frozen=True)
class View:
    houses: tuple[House, ...]
    pieces: tuple[Piece, ...]
    trail: tuple[Trace, ...]
    turn: int | None
    flips: int
    crown: Crown
    influence_goal: int
    favor_lead: int
    winner: int | None
    victory: str | None

    @property
    def verdict(self) -> Line | None:
        """How the game ended, as the voice says it and every screen shows it."""
        if self.turn is not None:
            return None
        if self.winner is None:
            return line("The last houses have fallen together.")
        return line(VERDICTS[str(self.victory)], winner=self.houses[self.winner].name)
