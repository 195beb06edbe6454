"""Blocking work where there are no threads."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

from games.steps import Steps
from moderator.tablet.store import BrowserStore

R = TypeVar("R")


_SLICE_SECONDS = 0.015
_REST_SECONDS = 0.002
"""A timer, so that a tap and the redraws that follow it all get their turn."""


class OneThread:
    def __init__(self, store: BrowserStore | None) -> None:
        """With no store, what is written stays in memory."""
        self._store = store

    async def run(self, work: Callable[[], R]) -> R:
        await asyncio.sleep(0)  # A screen that says "Reading…" is drawn first.
        return work()

    async def in_steps(self, steps: Steps[R]) -> R:
        while True:
            await asyncio.sleep(_REST_SECONDS)
            until = time.perf_counter() + _SLICE_SECONDS
            try:
                next(steps)
                while time.perf_counter() < until:
                    next(steps)
            except StopIteration as end:
                result: R = end.value
                return result

    async def save(self, work: Callable[[], R]) -> R:
        return await (self._store.save(work) if self._store else self.run(work))
