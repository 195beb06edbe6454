"""The voice, as the table sees it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from games.announcement import Announcement, Beat, Line


class Speech(Protocol):
    """No call may block. `stings` and `perform` are used only at a pace above 0."""

    muted: bool
    stings: bool

    def announce(self, announcement: Announcement) -> None: ...
    async def perform(self, beat: Beat, following: Sequence[Line], reached: Callable[[], None]) -> bool: ...
    async def recite(self, line: Line, following: Sequence[Line]) -> bool: ...
    def prepare(self, lines: Iterable[Line]) -> None: ...
    def hush(self) -> None: ...
