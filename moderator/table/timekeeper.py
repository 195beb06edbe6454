"""The clock's notices, each given once."""

from contextlib import suppress

from pydantic import BaseModel

from games.announcement import Announcement
from moderator.edition import blocking
from moderator.sitting.sitting import Sitting
from storage.document import Document
from storage.errors import StorageError


class _Given(BaseModel):
    game: str = ""
    until: float = -1
    """When the last notice that it was given fell due, in seconds of play."""


class Timekeeper:
    """A notice that falls due while the app is down is given once it is back."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._saved = self._at_start = document.load(_Given.model_validate)[0]
        self._given = -1.0
        """The notices up to this many seconds of play have been given."""

    def take_up(self, sitting: Sitting | None, now: float) -> None:
        """Passes over what a game under way has been told already. With None, every notice is to come."""
        self._given = sitting.clock.elapsed(now) if sitting and sitting.clock.started else -1
        if sitting and sitting.id == self._at_start.game:
            self._given = min(self._given, self._at_start.until)
        self._at_start = _Given()

    async def save(self, sitting: Sitting | None) -> None:
        """Writes only when a notice has been passed. If that fails, a restart may repeat it."""
        if not (sitting and sitting.play.game.notices(sitting.play.state)):
            return
        passed = sitting.play.notices(-1, self._given)
        given = _Given(game=sitting.id, until=passed[-1].at if passed else -1)
        if given != self._saved:
            self._saved = given
            with suppress(StorageError):
                await blocking.save(self._document.write, given.model_dump())

    def due(self, sitting: Sitting | None, now: float) -> list[Announcement]:
        if not sitting or not sitting.clock.started:
            return []
        after = self._given
        self._given = max(after, sitting.clock.elapsed(now))
        due = sitting.play.notices(after, self._given)
        # "One minute to go" is not worth saying once a later notice is due as well.
        return [notice.announcement for notice in due if notice.at == due[-1].at]
