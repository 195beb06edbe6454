"""Calling each guest up to the Moderator, at the deal and for the count."""

from games.announcement import Announcement, Line
from games.wordings import Variety


class Summons:
    def __init__(self) -> None:
        self._variety = Variety()
        self._last: tuple[object, Line] | None = None

    def worded(self, moment: object, call: Announcement) -> Announcement | None:
        """A reload, or a second console, does not make the same call again in one `moment`."""
        if (moment, call.lines[-1]) == self._last:
            return None
        self._last = moment, call.lines[-1]
        self._variety, (worded,) = self._variety.word([call])
        return worded
