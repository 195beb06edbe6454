"""Telling listeners that something has changed."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager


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
