"""Telling listeners that something has changed."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

Job = TypeVar("Job")


class Changes:
    """Use it on the event loop only. A listener reads the latest value for itself, so nothing queues up."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[], object]] = []

    def listen(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Returns the call that stops listening."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def notify(self) -> None:
        for listener in tuple(self._listeners):
            listener()

    @contextmanager
    def watch(self) -> Iterator[asyncio.Event]:
        """An event that is set at each change. Clear it before reading the value."""
        changed = asyncio.Event()
        stop = self.listen(changed.set)
        try:
            yield changed
        finally:
            stop()

    async def whenever(
        self, due: Callable[[], Job | None], do: Callable[[Job, asyncio.Event], Awaitable[None]]
    ) -> None:
        """Does each job that falls due, one at a time, until cancelled. `do` gets the event of `watch`."""
        with self.watch() as changed:
            while True:
                changed.clear()
                if job := due():
                    await do(job, changed)
                else:
                    await changed.wait()
