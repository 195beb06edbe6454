"""Tonight's code, which is in the link that the guests scan. It outlives a restart, but not the party."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from pydantic import BaseModel, Field

from storage.document import Document
from storage.errors import StorageError

QUIET_HOURS = 12
"""A party is over once nothing has been played or changed for so long."""
_SAVE_EVERY = 600


class _Party(BaseModel, frozen=True):
    code: str = Field(pattern=r"^[\w-]{12}$")
    active_at: float
    """Wall time, to within `_SAVE_EVERY` seconds."""


def _new_party() -> _Party:
    return _Party(code=secrets.token_urlsafe(9), active_at=time.time())


class Tonight:
    def __init__(self, document: Document, changed: Callable[[], None]) -> None:
        """`changed` is called as soon as there is a new code."""
        self._document, self._changed = document, changed
        self._saving = asyncio.Lock()
        self._saved: _Party | None = None
        with suppress(StorageError):  # The guests only have to scan again.
            self._saved, _ = document.load(lambda saved: _Party.model_validate(saved) if saved else None)
        self._party = self._saved if self._saved and not _is_over(self._saved) else _new_party()

    @property
    def code(self) -> str:
        return self._party.code

    def accepts(self, offered: str) -> bool:
        same = secrets.compare_digest(offered.encode(errors="replace"), self.code.encode())
        return same and not _is_over(self._party)

    def note_activity(self) -> None:
        """Notes that the party is still on. Nothing that a stranger does may lead here."""
        self.review()
        if abs(time.time() - self._party.active_at) > _SAVE_EVERY:
            self._party = _Party(code=self.code, active_at=time.time())

    def review(self) -> None:
        if _is_over(self._party):
            self.change()

    def change(self) -> None:
        self._party = _new_party()
        self._changed()

    async def save(self) -> None:
        async with self._saving:
            if (party := self._party) != self._saved:
                await asyncio.to_thread(self._document.write, party.model_dump())
                self._saved = party


def _is_over(party: _Party) -> bool:
    """Whether it has been quiet for too long. A clock that is set back as far ends it too."""
    return abs(time.time() - party.active_at) > QUIET_HOURS * 3600
