"""Big screens on other devices than the laptop. Any guest can open one, so each must be given the voice."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass

from moderator.common.changes import Changes

Detach = Callable[[], None]


@dataclass(frozen=True)
class RemoteScreen:
    key: str
    """The same for a browser's every visit."""
    name: str
    """Such as "Android, Chrome"."""

    @property
    def number(self) -> int:
        """Shown on the screen and on the console, so that the Moderator can tell the TV from a phone."""
        return 100 + zlib.crc32(self.key.encode()) % 900


@dataclass(eq=False)
class _Visit:
    screen: RemoteScreen
    attach: Callable[[], Detach]
    detach: Detach | None = None


class RemoteScreens:
    def __init__(self, changes: Changes) -> None:
        self.given: str | None = None
        """The key of the screen that has the voice whenever its sound is on."""
        self._changes = changes
        self._visits: list[_Visit] = []

    @property
    def ready(self) -> list[RemoteScreen]:
        """Those whose sound is on, the oldest first."""
        return list(dict.fromkeys(visit.screen for visit in self._visits))

    @property
    def asking(self) -> list[RemoteScreen]:
        return [screen for screen in self.ready if screen.key != self.given]

    def add(self, screen: RemoteScreen, attach: Callable[[], Detach]) -> Detach:
        """`attach` is called when it is given the voice. Returns the call for when it leaves."""
        visit = _Visit(screen, attach)
        self._visits.append(visit)
        self.give(self.given)

        def leave() -> None:
            self._visits.remove(visit)
            if visit.detach:
                visit.detach()
            self._changes.notify()

        return leave

    def give(self, key: str | None) -> None:
        """Takes it from any other."""
        self.given = key
        for visit in self._visits:
            if visit.screen.key == key:
                visit.detach = visit.detach or visit.attach()
            elif visit.detach:
                visit.detach()
                visit.detach = None
        self._changes.notify()
