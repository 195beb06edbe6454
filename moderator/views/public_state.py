"""All that the public pages are given. They may import this, and nothing that holds a card."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from games.chapter import Chapter
from games.protocol import GameView
from moderator.common.changes import Changes
from moderator.views.clock import Clock
from moderator.views.exhibits import Exhibit
from moderator.views.portrait import Portrait


@dataclass(frozen=True)
class Caption:
    number: int
    """Counts announcements since the app started, so that a page can tell a new one from a redraw."""
    kind: str
    """Until the beat that reveals a move's outcome, it is the picture's name."""
    sentences: tuple[str, ...]
    """Those that the voice has reached."""
    picture: str = ""
    names: tuple[str, ...] = ()
    """Picture and names are those of the beat that has been reached, until they lapse."""
    beat: int = 0
    lapsed: bool = False
    """It has been over for a few seconds, and the stage is at rest."""


@dataclass(frozen=True)
class LineUp:
    """Who waits for the Moderator. It is no move, and is not saved."""

    pairs: tuple[tuple[str, ...], ...] = ()
    """Those who wish to duel, the next pair first."""
    declarer: str = ""
    """Who has declared in the middle of a duel."""
    at_table: tuple[str, ...] = ()
    """The pair that they wait for. It stays after its duel, so that an undo brings it back to the table."""

    @property
    def waiting(self) -> bool:
        return bool(self.pairs or self.declarer)

    def renamed(self, names: Mapping[str, str]) -> "LineUp":
        at_table, *pairs = (tuple(names.get(n, n) for n in pair) for pair in (self.at_table, *self.pairs))
        return LineUp(tuple(pairs), names.get(self.declarer, self.declarer), at_table)


@dataclass(frozen=True)
class Bulletin:
    game: str | None = None
    """The id of the game being played, which names its template. None in the lobby."""
    title: str = ""
    credit: str = ""
    """Title and credit are those of the game being played, or in the lobby of the one that comes next."""
    view: GameView | None = None
    """The game's public view."""
    guests: tuple[str, ...] = ()
    """In the lobby: who is down to play."""
    captions: tuple[Caption, ...] = ()
    """The last few announcements, newest last."""
    rules: tuple[Chapter, ...] = ()
    """In short, of the game that `title` names."""
    spotlight: tuple[str, ...] = ()
    """The player who is being asked, and those to be asked next. Or a chosen piece, and where it may go."""
    line_up: LineUp = field(default_factory=LineUp)
    seconds_left: int = 0
    """Of a countdown that is running."""
    portraits: Mapping[str, Portrait] = field(default_factory=dict, hash=False)
    crests: Mapping[str, int] = field(default_factory=dict, hash=False)
    """Both are by the name that each guest is shown under."""
    language: str = ""
    """The code of the party's, once it has one."""


@dataclass
class PublicState:
    bulletin: Bulletin = field(default_factory=Bulletin)
    clock: Clock = field(default_factory=Clock)
    changes: Changes = field(default_factory=Changes)
    screens: int = 0
    """How many big screens are linked."""
    sleepy_screens: int = 0
    """How many of them cannot keep themselves awake."""
    screen_changes: Changes = field(default_factory=Changes)
    join_url: str = ""
    """Where a guest's phone joins."""
    exhibit: Exhibit | None = None
    """What the big screen shows in place of the game."""
    now: Callable[[], float] = time.time
    """The time that `clock` is read by, which must be the table's."""

    def show(self, exhibit: Exhibit | None) -> None:
        self.exhibit = exhibit
        self.changes.notify()

    def post(self, bulletin: Bulletin, clock: Clock) -> None:
        """A secret move changes neither, and then the pages hear nothing at all."""
        if (bulletin, clock) != (self.bulletin, self.clock):
            self.bulletin, self.clock = bulletin, clock
            self.changes.notify()
