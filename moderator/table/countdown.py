"""Passes for whoever has not answered when the host's countdown runs out."""

import asyncio
import math
from contextlib import suppress
from typing import NamedTuple

from games.dealing import COUNTDOWN
from games.refusal import Refusal
from moderator.table.table import Table
from storage.errors import StorageError


class _Question(NamedTuple):
    moment: tuple[object, ...]
    """It changes with whatever the room hears, and not with a pass."""
    silent: frozenset[str]


class Countdown:
    """It runs only while the players can answer, and starts afresh after anything that kept them from it."""

    def __init__(self, table: Table) -> None:
        self._table = table

    async def run(self) -> None:
        """Runs until cancelled."""
        await self._table.changes.whenever(self._question, self._count)

    def _question(self) -> _Question | None:
        sitting, stage = self._table.sitting, self._table.stage
        if not (sitting and sitting.play.options.get(COUNTDOWN.key) and (hands := sitting.play.game.hands)):
            return None
        if self._table.holds.holders or stage.beat_player.behind or stage.exhibit_player.exhibit:
            return None
        silent = frozenset(hands.silent(sitting.play.state))
        moment = sitting.version.game_id, sitting.play.heard, sitting.undos
        return _Question(moment, silent) if silent else None

    def _still_open(self, asked: _Question) -> bool:
        now = self._question()
        return now is not None and now.moment == asked.moment and now.silent <= asked.silent

    async def _count(self, question: _Question, changed: asyncio.Event) -> None:
        table, now = self._table, asyncio.get_running_loop().time
        assert table.sitting
        end = now() + table.sitting.play.options[COUNTDOWN.key]
        while self._still_open(question) and (left := end - now()) > 0:
            table.stage.count_down(math.ceil(left))
            changed.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), left - math.ceil(left) + 1.001)
        table.stage.count_down(0)
        if self._still_open(question):
            # If a phone gets in first or the disk is full, the next countdown tries again.
            with suppress(Refusal, StorageError):
                await table.move(table.sitting.version, {"do": table.sitting.play.game.vocabulary.time_up})
