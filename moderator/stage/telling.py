"""One announcement on its way to the room, and how much of it the pages may show."""

from dataclasses import dataclass

from games.announcement import Announcement
from moderator.views.public_state import Caption


@dataclass(eq=False)
class Telling:
    number: int
    announcement: Announcement
    known: int | None = None
    """If it tells of a move: how many of the game's steps came before that one."""
    to_come: int = 0
    """How many more announcements were made together with it."""
    shown: int = 0
    """How many of its beats the pages have."""
    begun: int = 0
    """How many the voice has started on."""
    lapsed: bool = False
    made: float | None = None
    """When, in seconds of play."""

    @property
    def last(self) -> bool:
        """Only the last of a move's announcements shows the game as the move left it."""
        return not self.to_come

    @property
    def withheld(self) -> bool:
        """Whether what its move did is still to come."""
        beats = self.announcement.beats
        reveal = next((at for at, beat in enumerate(beats) if beat.reveals), len(beats) - 1)
        return self.known is not None and self.shown <= reveal

    @property
    def caption(self) -> Caption:
        beats = self.announcement.beats
        beat = beats[self.shown - 1]
        # The kind picks an emblem and a colour, and "deadlock" would tell the end at the first beat.
        kind = beat.picture if self.withheld else self.announcement.kind
        sentences = tuple(each.line.text for each in beats[: self.shown])
        done = self.shown == len(beats)
        picture, names = ("", ()) if self.lapsed else (beat.picture, beat.names)
        return Caption(self.number, kind, sentences, picture, names, self.shown - 1, done, self.lapsed)
