"""Calling each guest up to the Moderator, at the deal and for the count."""

from games.announcement import Announcement, Line
from games.wordings import Variety


class Summons:
    def __init__(self) -> None:
        self._variety = Variety()
        self._last: tuple[str, Line] | None = None

    def worded(self, game_id: str, call: Announcement) -> Announcement | None:
        """A reload, or a second console, does not make the same call again."""
        if (game_id, call.lines[-1]) == self._last:
            return None
        self._last = game_id, call.lines[-1]
        self._variety, (worded,) = self._variety.word([call])
        return worded
