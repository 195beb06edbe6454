"""What the Moderator can put on the big screen in place of the game. All of it is public."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from games.awards import Award
from games.chapter import Chapter
from games.story import Moment
from games.text import plural, tr, tr_as


@dataclass(frozen=True)
class Slide:
    """The briefing, at one sentence."""

    name: ClassVar[str] = "briefing"
    called: ClassVar[str] = tr_as("what is closed", "briefing")

    game: str
    title: str
    chapters: tuple[Chapter, ...]
    chapter: int
    sentence: int
    paused: bool = False
    """For questions."""

    @property
    def text(self) -> str:
        return self.chapters[self.chapter].sentences[self.sentence]


@dataclass(frozen=True)
class Milestone:
    time: str
    """On the game's clock. Empty in a game whose record gave no times."""
    moment: Moment
    cards: tuple[str, ...] = ()
    """Of the moment's players, in their order, with "" for one not shown. Empty if none has been."""


@dataclass(frozen=True)
class Timeline:
    name: ClassVar[str] = "timeline"
    called: ClassVar[str] = tr_as("what is closed", "timeline")

    title: str
    players: int
    over: bool
    milestones: tuple[Milestone, ...]
    left_out: int


@dataclass(frozen=True)
class StandingsRow:
    place: int
    player: str
    crowns: int
    wins: int
    games: int


@dataclass(frozen=True)
class Standings:
    name: ClassVar[str] = "standings"
    called: ClassVar[str] = tr_as("what is closed", "standings")

    games: tuple[tuple[str, int], ...]
    """Each title, and how many times it was played."""
    rows: tuple[StandingsRow, ...]
    nights: int | None = None
    """For the hall of fame: how many evenings it counts."""

    @property
    def placed(self) -> tuple[StandingsRow, ...]:
        """The rows worth showing: nobody is listed for having won nothing."""
        return tuple(row for row in self.rows if row.crowns or row.wins)


@dataclass(frozen=True)
class Prize:
    award: Award
    holders: tuple[str, ...]
    times: int


@dataclass(frozen=True)
class Finale:
    name: ClassVar[str] = "finale"
    called: ClassVar[str] = tr_as("what is closed", "farewell")

    time: float
    games: int
    champions: tuple[StandingsRow, ...]
    prizes: tuple[Prize, ...]
    guests: tuple[str, ...]
    at: Prize | Literal["opening", "champion", "farewell"] = "farewell"
    """How far the voice has got."""
    sentence: str = ""
    """What it is saying, for a host who has no voice and reads it aloud."""

    @property
    def record(self) -> str:
        """What each champion has done."""
        best = self.champions[0]
        return tr(
            "Champion of the night, with {crowns} and {wins}",
            crowns=plural("{n} crown", "{n} crowns", best.crowns),
            wins=plural("{n} win", "{n} wins", best.wins),
        )


Exhibit = Slide | Timeline | Standings | Finale
