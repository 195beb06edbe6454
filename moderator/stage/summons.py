"""Calling each guest up to the Moderator at the deal."""

from games.announcement import Beat, announce
from games.text import tr
from games.wordings import Variety, Wordings
from moderator.stage.beat_player import BeatPlayer

CALL_UP = Wordings(
    "call up",
    tr("{guest}, please come up to the Moderator."),
    tr("The court now calls on {guest}."),
    tr("Will {guest} please step forward?"),
    tr("The next guest to come forward is {guest}."),
    tr("The Moderator would like to see {guest}."),
)


class Summons:
    def __init__(self, beat_player: BeatPlayer) -> None:
        self._beat_player = beat_player
        self._variety = Variety()
        self._last = ("", "")

    def call_up(self, game_id: str, name: str) -> None:
        """A reload, or a second console, does not call the same guest again."""
        if (game_id, name) != self._last:
            self._last = game_id, name
            self._variety, (worded,) = self._variety.word([announce("summons", Beat(CALL_UP(guest=name)))])
            self._beat_player.interject(worded)
