"""Makes the moves that are the app's own, such as a computer player's, through the table like anyone's."""

import asyncio
import secrets
from contextlib import suppress

from games.refusal import Refusal
from games.text import tr
from moderator.common import faults
from moderator.edition import blocking
from moderator.guests.people import People
from moderator.sitting.sitting import GameVersion, Sitting
from moderator.sitting.stale import Stale
from moderator.table.table import Table
from storage.errors import StorageError

RETRY = 3.0
FAULT = tr("Something went wrong in the app's own move. The game is safe.")


class AutoPlayer:
    """It keeps nothing but its plan, so after a restart it goes on from the saved game."""

    def __init__(self, table: Table) -> None:
        self._table = table

    async def run(self) -> None:
        """Runs until cancelled."""
        await self._table.changes.whenever(self._due, self._attempt)

    def _due(self) -> Sitting | None:
        sitting, holds = self._table.sitting, self._table.holds
        free = sitting and sitting.play.automatic_due and not holds.own_move_waits
        return sitting if free else None

    def _still_due(self, seen: GameVersion) -> bool:
        sitting = self._due()
        return sitting is not None and sitting.version == seen

    async def _attempt(self, sitting: Sitting, changed: asyncio.Event) -> None:
        try:
            await self._play(sitting, changed)
        except Stale:
            return
        except (Refusal, StorageError) as refusal:
            hitch = str(refusal)
        except Exception as error:
            faults.report(error)
            hitch = FAULT
        else:
            return
        if failed := self._due():
            self._table.holds.report_hitch(hitch)
            await self._wait(RETRY, failed.version, changed)

    async def _play(self, sitting: Sitting, changed: asyncio.Event) -> None:
        game, now = sitting.play.game, asyncio.get_running_loop().time
        since = now()
        # A draw depends on the player's name, and must give the same cards again after a rename.
        by_keys = (
            await blocking.run(sitting.with_current_names, People()) if game.vocabulary.draw else sitting
        )
        cues = await blocking.in_steps(game.automatic.moves(by_keys.play.state, secrets.SystemRandom()))
        assert cues
        for cue in cues:
            # A computer player lets the room hear out the last move. A draw, with no pause, does not.
            while cue.pause and self._table.stage.beat_player.busy and self._still_due(sitting.version):
                changed.clear()
                await changed.wait()
            # The time spent thinking is part of the first pause.
            await self._wait(since + cue.pause - now(), sitting.version, changed)
            if not self._still_due(sitting.version):
                return
            sitting = await self._table.move(sitting.version, sitting.cast.shown(cue.move))
            since = now()

    async def _wait(self, seconds: float, seen: GameVersion, changed: asyncio.Event) -> None:
        """Ends early if the game moves on or is held."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._still_due(seen):
                    changed.clear()
                    await changed.wait()
