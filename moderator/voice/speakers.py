"""The devices that can play a clip, and which of them has the voice."""

import math
from itertools import chain
from typing import Literal, NamedTuple, Protocol

from moderator.voice.clip import Clip

Place = Literal["screen", "console"]


class Speaker(Protocol):
    async def play(self, clip: Clip) -> bool:
        """Returns when the clip is over, and stops it if cancelled. False if it surely made no sound."""

    def close(self) -> None:
        """The announcer has given up on this speaker, until it attaches again."""


class _Post(NamedTuple):
    place: Place
    on_laptop: bool
    given: bool


class Speakers:
    def __init__(self) -> None:
        self.last_left = -math.inf
        """When one was last removed, in the event loop's time."""
        self._posts: dict[Speaker, _Post] = {}

    def __len__(self) -> int:
        return len(self._posts)

    def __contains__(self, speaker: object) -> bool:
        return speaker in self._posts

    def add(self, speaker: Speaker, place: Place, on_laptop: bool, given: bool) -> None:
        """Adding one again makes it the newest."""
        self._posts.pop(speaker, None)
        self._posts[speaker] = _Post(place, on_laptop, given)

    def remove(self, speaker: Speaker, now: float) -> None:
        del self._posts[speaker]
        self.last_left = now

    def place_of(self, speaker: Speaker) -> Place:
        return self._posts[speaker].place

    @property
    def chosen(self) -> Speaker | None:
        """The screen given the voice, else the laptop's own, else the oldest, else the newest console."""
        screens = [speaker for speaker, post in self._posts.items() if post.place == "screen"]
        on_laptop = [screen for screen in screens if self._posts[screen].on_laptop]
        given = [screen for screen in screens if self._posts[screen].given]
        return next(chain(given, on_laptop, screens, reversed(self._posts)), None)

    @property
    def place(self) -> Place | None:
        return self.place_of(speaker) if (speaker := self.chosen) else None
