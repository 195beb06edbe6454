"""The clock's notices, each given once."""

from games.announcement import Announcement
from moderator.table.sitting import Sitting


class Timekeeper:
    def __init__(self) -> None:
        self._given = -1.0
        """The notices up to this many seconds of play have been given."""

    def take_up(self, sitting: Sitting | None, now: float) -> None:
        """Passes over what a game under way has been told already. With None, every notice is to come."""
        self._given = sitting.clock.elapsed(now) if sitting and sitting.clock.started else -1

    def due(self, sitting: Sitting | None, now: float) -> list[Announcement]:
        if not sitting or not sitting.clock.started:
            return []
        after = self._given
        self._given = max(after, sitting.clock.elapsed(now))
        due = sitting.play.notices(after, self._given)
        # "One minute to go" is not worth saying once a later notice is due as well.
        return [notice.announcement for notice in due if notice.at == due[-1].at]
