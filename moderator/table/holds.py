"""What keeps the app from making its own moves. None of it is saved."""

from collections.abc import Callable

from moderator.sitting.sitting import GameVersion, Sitting
from moderator.sitting.stale import as_seen
from moderator.stage.stage import Stage


class Holds:
    def __init__(self, sitting: Callable[[], Sitting | None], stage: Stage) -> None:
        self.holders: set[object] = set()
        """Each console that is asking a question."""
        self.hitch = ""
        """Why the app's own move has just failed, for the host."""
        self._sitting = sitting
        self._stage = stage
        self._changes = stage.changes
        self._released: GameVersion | None = None

    @property
    def halted(self) -> bool:
        """The app does not make its own move after an undo, which it would only cancel, until `go_on`."""
        sitting = self._sitting()
        return bool(
            sitting and sitting.undone and sitting.play.automatic_due and sitting.version != self._released
        )

    @property
    def own_move_waits(self) -> bool:
        """The next move is the app's own, and it is held, halted or behind an exhibit."""
        sitting, exhibit = self._sitting(), self._stage.exhibit_player.exhibit
        return bool(sitting and sitting.play.automatic_due and (self.holders or self.halted or exhibit))

    def go_on(self, seen: GameVersion) -> None:
        self._released = as_seen(self._sitting(), seen).version
        self._changes.notify()

    def hold(self, holder: object, holding: bool) -> None:
        if holding != (holder in self.holders):
            self.holders ^= {holder}
            self._changes.notify()

    def report_hitch(self, hitch: str) -> None:
        self.hitch = hitch
        self._changes.notify()
