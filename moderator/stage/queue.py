"""The one queue: what the room has yet to be told, and so how much of the game its pages may show."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count, dropwhile, groupby, islice
from typing import Any

from games.announcement import Announcement, Line
from games.play import Played
from moderator.views.public_state import Caption

CAPTIONS_KEPT = 3


@dataclass(eq=False)
class Telling:
    """One announcement on its way to the room."""

    number: int
    announcement: Announcement
    step: int | None = None
    """If it tells of a move: that move's place in the game's history."""
    followers: int = 0
    """How many more announcements were made together with it."""
    made_at: float | None = None
    """In seconds of play."""
    shown: int = 0
    """How many of its beats the pages have."""
    begun: int = 0
    """How many of its beats the voice has started on."""
    lapsed: bool = False
    """Its picture has come down."""
    waiting_since: float | None = None
    """By the event loop's clock, if the voice was busy when it was added."""

    @property
    def length(self) -> int:
        return len(self.announcement.beats)

    @property
    def last(self) -> bool:
        """Only the last of a move's announcements shows the game as the move left it."""
        return not self.followers

    @property
    def withheld(self) -> bool:
        """Whether the outcome of its move is still to come."""
        beats = self.announcement.beats
        reveal = next((at for at, beat in enumerate(beats) if beat.reveals), len(beats) - 1)
        return self.step is not None and self.shown <= reveal

    def pass_over_run(self) -> None:
        """If the voice is among fleeting beats, it will go on after the last of them."""
        beats = self.announcement.beats
        while 0 < self.begun < len(beats) and beats[self.begun - 1].fleeting and beats[self.begun].fleeting:
            self.begun += 1

    @property
    def caption(self) -> Caption:
        beats = self.announcement.beats
        beat = beats[self.shown - 1]
        # The kind picks an emblem and a colour, and "deadlock" would tell the end at the first beat.
        kind = beat.picture if self.withheld else self.announcement.kind
        lasting = (each for each in beats[: self.shown] if not each.fleeting)
        sentences = tuple(each.line.text for each in ([beat] if beat.fleeting else lasting))
        picture, names = ("", ()) if self.lapsed else (beat.picture, beat.names)
        return Caption(self.number, kind, sentences, picture, names, self.shown - 1, self.lapsed)


class Queue:
    """The `Stage` fills it and the `BeatPlayer` empties it. It knows nothing of time."""

    def __init__(self) -> None:
        self._numbers = count(1)
        self._tellings: deque[Telling] = deque()
        self._captioned: deque[Telling] = deque(maxlen=CAPTIONS_KEPT)
        self._aside: Telling | None = None
        self._viewed: tuple[Telling, int] | None = None

    # What the room may see.

    @property
    def revealed_steps(self) -> int | None:
        """How many of the game's steps the room may see, if not all."""
        return next((each.step for each in self._tellings if each.last and each.withheld), None)

    @property
    def view(self) -> Any:
        """A beat's own public view, which stands in for the game's until the reveal."""
        return self._viewed and self._viewed[0].announcement.beats[self._viewed[1]].view

    @property
    def captions(self) -> tuple[Caption, ...]:
        return tuple(each.caption for each in self._captioned)

    # Filling it.

    def add(self, news: Sequence[Announcement], step: int | None, made_at: float | None) -> list[Telling]:
        if self._aside and self._aside in self._tellings:
            self._tellings.remove(self._aside)
            self._aside.lapsed = True
        added = [
            Telling(next(self._numbers), announcement, step, len(news) - place, made_at)
            for place, announcement in enumerate(news, 1)
        ]
        self._tellings += added
        return added

    def interject(self, aside: Announcement) -> None:
        """Adds what is no news. Whatever is added next cuts it off, so it keeps nothing waiting."""
        (self._aside,) = self.add([aside], None, None)

    def correct(self, correction: Announcement, steps_left: int, made_at: float | None) -> None:
        """Puts this first, shown whole. After it come the untold outcomes of the steps that are left."""
        moves = [[*tellings] for _, tellings in groupby(self._tellings, lambda each: each.step)]
        self.clear()
        (telling,) = self.add([correction], None, made_at)
        self.show(telling, telling.length)
        for tellings in moves:
            last = tellings[-1]
            if last.step is not None and last.step < steps_left and last.withheld:
                self.add([each.announcement for each in tellings], last.step, last.made_at)

    def clear(self) -> None:
        """Drops all that was said or was to be said."""
        self._tellings.clear()
        self._captioned.clear()
        self._viewed = None

    def rename(self, names: Mapping[str, str]) -> None:
        for telling in {*self._captioned, *self._tellings}:
            telling.announcement = telling.announcement.renamed(names)

    def take_from_replay(self, history: Sequence[Played]) -> None:
        """After a rename: takes what is still to be told from the replay, whose views have today's names."""
        for telling in self._tellings:
            told = () if telling.step is None else history[telling.step].step.announcements
            if telling.followers < len(told):
                telling.announcement = told[-1 - telling.followers]

    # Emptying it.

    @property
    def first(self) -> Telling | None:
        return self._tellings[0] if self._tellings else None

    @property
    def backlog(self) -> list[Telling]:
        """What waits behind the first, and behind those that were made together with it."""
        return [*dropwhile(lambda each: not each.last, self._tellings)][1:]

    @property
    def next_lines(self) -> list[Line]:
        """The next two that the voice has not started on."""
        beats = chain.from_iterable(each.announcement.beats[each.begun :] for each in self._tellings)
        return [*islice((beat.line for beat in beats if beat.spoken), 2)]

    def show(self, telling: Telling, beats: int) -> None:
        """Lets the pages have so many of its beats."""
        if beats <= telling.shown:
            return
        if not telling.shown:
            self._captioned.append(telling)
        telling.shown = beats
        if telling.step is None:
            return
        if telling.last and not telling.withheld:
            self._viewed = None
        elif telling.announcement.beats[beats - 1].view is not None:
            self._viewed = telling, beats - 1

    def pop(self) -> Telling:
        return self._tellings.popleft()

    def show_all(self) -> None:
        """Lets the pages have everything at once, with no pictures, and leaves nothing to be said."""
        while self._tellings:
            telling = self.pop()
            telling.lapsed = True
            self.show(telling, telling.length)
