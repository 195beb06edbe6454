"""Goads a quiet room. It sees only what the room sees, so a secret move neither causes nor delays a goad."""

import asyncio
from collections.abc import Callable

from games.announcement import Beat, announce
from games.registry import game_called
from games.wordings import Variety
from moderator.stage.stage import Stage
from moderator.views.public_state import PublicState

QUIET = 40.0
"""Seconds before the first goad. Each that goes unanswered adds as much again."""
MOST_UNANSWERED = 3


class Goader:
    def __init__(self, public_state: PublicState, stage: Stage, wished: Callable[[], bool]) -> None:
        self._public_state = public_state
        self._stage = stage
        self._wished = wished
        self._variety = Variety()

    async def run(self) -> None:
        """Runs until cancelled."""
        state, unanswered, goaded_at = self._public_state, 0, None
        with state.changes.watch() as changed:
            while True:
                changed.clear()
                if state.bulletin.view != goaded_at:
                    unanswered = 0
                try:
                    async with asyncio.timeout(QUIET * (1 + unanswered)):
                        await changed.wait()
                except TimeoutError:
                    if unanswered < MOST_UNANSWERED and self.goad():
                        unanswered, goaded_at = unanswered + 1, state.bulletin.view

    def goad(self) -> bool:
        """Says nothing, and returns False, unless a game is running and the stage is free."""
        state, bulletin = self._public_state, self._public_state.bulletin
        idle = state.clock.running and not (state.exhibit or self._stage.beat_player.busy)
        if not (self._wished() and idle and bulletin.game):
            return False
        said = game_called(bulletin.game).goad(bulletin.view, state.clock.elapsed(state.now()))
        if said:
            self._variety, (worded,) = self._variety.word([announce("goad", Beat(said, flourish=True))])
            self._stage.interject(worded)
        return said is not None
