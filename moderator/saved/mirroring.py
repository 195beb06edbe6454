"""Whether a TV shows whatever the console shows. It has a file of its own, so no lost setting ends it."""

import time
from contextlib import suppress

from moderator.common.changes import Changes
from moderator.common.wall_time import LULL
from moderator.edition import blocking
from storage.document import Document
from storage.errors import Damaged, StorageError


class Mirroring:
    def __init__(self, document: Document, changes: Changes) -> None:
        self._document = document
        self._changes = changes
        try:
            saved = document.read() or {}
        except Damaged:
            saved = {"on": True}  # The TV may still be connected.
        self.on = bool(saved.get("on"))
        chosen = saved.get("chosen")
        self._current_at = chosen if isinstance(chosen, int | float) else 0

    @property
    def known(self) -> bool:
        """Whether the host has said if there is a TV. A no holds for one evening only."""
        return self.on or abs(time.time() - self._current_at) < LULL

    def in_use(self) -> None:
        """Notes that the console is in use, so that the evening's answer goes on holding."""
        if self.known:
            self._current_at = time.time()

    async def switch(self, on: bool) -> None:
        await blocking.save(self._write, on)
        self._take(on)

    async def answer(self, on: bool) -> None:
        """`switch`, except that a full disk does not keep the host out. A restart then asks again."""
        with suppress(StorageError):
            await blocking.save(self._write, on)
        self._take(on)

    def _take(self, on: bool) -> None:
        self.on, self._current_at = on, time.time()
        self._changes.notify()

    def _write(self, on: bool) -> None:
        self._document.load(dict)  # Only now is a damaged file set aside, so that until now it meant "on".
        self._document.write({"on": on, "chosen": time.time()})
