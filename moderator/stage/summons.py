"""Calling each guest up to the Moderator at the deal."""

from games.announcement import Announcement, Beat, announce
from games.text import tr
from games.wordings import Variety, Wordings

CALL_UP = Wordings(
    "call up",
    tr("{guest}, please come up to the Moderator."),
    tr("The court now calls on {guest}."),
    tr("Will {guest} please step forward?"),
    tr("The next guest to come forward is {guest}."),
    tr("The Moderator would like to see {guest}."),
)


class Summons:
    def __init__(self) -> None:
        self._variety = Variety()
        self._last = ("", "")

    def call(self, game_id: str, name: str) -> Announcement | None:
        """A reload, or a second console, does not call the same guest again."""
        if (game_id, name) == self._last:
            return None
        self._last = game_id, name
        self._variety, (worded,) = self._variety.word([announce("summons", Beat(CALL_UP(guest=name)))])
        return worded
