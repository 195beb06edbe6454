"""Putting a briefing, a timeline or the standings on the big screen, in the game's place."""

from collections.abc import Callable
from typing import Protocol

from moderator.common.changes import Changes
from moderator.edition import blocking
from moderator.saved.settings import Settings
from moderator.sitting.sitting import Sitting
from moderator.sitting.stale import Stale
from moderator.stage.publisher import Publisher
from moderator.stage.summons import Summons
from moderator.table.holds import Holds
from moderator.views.exhibits import Exhibit


class _Table(Protocol):
    changes: Changes
    holds: Holds
    sitting: Sitting | None

    @property
    def settings(self) -> Settings: ...


class Exhibits:
    def __init__(self, table: _Table, publisher: Publisher) -> None:
        self.player = publisher.exhibit_player
        self._table = table
        self._publisher = publisher
        self._summons = Summons(publisher.beat_player)
        self.player.changes.listen(self._changed)

    def brief(self) -> None:
        """Starts the briefing for the game on the table, or else for the one being set up."""
        self._publisher.brief(self._table.settings, self._table.sitting)

    def spotlight(self, name: str) -> None:
        """Shows the room who is being asked, or with "" that nobody is."""
        self._publisher.spotlight(name)

    def call_up(self, name: str) -> None:
        """At the deal. It never talks over an exhibit."""
        if self._table.sitting and not self.player.exhibit:
            self._summons.call_up(self._table.sitting.id, name)

    async def put_up(self, make: Callable[[], Exhibit]) -> None:
        """Makes the exhibit off the event loop. No move waits for it, and one that comes first wins."""
        before = self._table.sitting
        exhibit = await blocking.run(make)
        if self._table.sitting is not before:
            raise Stale
        self.player.put_up(exhibit)

    def _changed(self) -> None:
        self._table.holds.hold(self.player, self.player.exhibit is not None)
        self._table.changes.notify()
