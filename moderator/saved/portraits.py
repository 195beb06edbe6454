"""The guests' portraits, by id. They have their own file, so that the list stays quick to write."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress

from games.refusal import Refusal
from games.text import tr
from moderator.edition import blocking
from moderator.guests.roster import Roster
from moderator.views.portrait import Portrait
from storage.errors import StorageError
from storage.folder import DataFolder


class SavedPortraits:
    def __init__(self, folder: DataFolder, troubles: list[str]) -> None:
        self._document = folder.document("portraits")
        self._saved: dict[str, Portrait] = {}
        self._removed: dict[str, Portrait] = {}
        """Those of removed guests, in case they are brought back. They are in no file."""
        texts, damaged_file = self._document.load(dict)
        if damaged_file:
            troubles.append(
                tr(
                    "The portraits were damaged, so add them again. The old file is kept as {file}.",
                    file=damaged_file,
                )
            )
        for guest_id, text in texts.items():
            with suppress(Refusal):
                self._saved[guest_id] = Portrait.from_text(str(text))
        if len(self._saved) < len(texts):
            troubles.append(tr("Some portraits were damaged, and initials stand in for them."))

    def of(self, guests: Roster) -> dict[str, Portrait]:
        return {guest.id: self._saved[guest.id] for guest in guests if guest.id in self._saved}

    async def change(self, changes: Mapping[str, Portrait | None]) -> None:
        after = {key: portrait for key, portrait in {**self._saved, **changes}.items() if portrait}
        if after != self._saved:
            await blocking.save(self._document.write, {key: each.text for key, each in after.items()})
            self._saved = after

    @asynccontextmanager
    async def adding(self, portraits: Mapping[str, Portrait]) -> AsyncIterator[None]:
        """Gives portraits to guests who have none, and takes them back if the block cannot save."""
        await self.change(portraits)
        try:
            yield
        except StorageError:
            with suppress(StorageError):
                await self.change(dict.fromkeys(portraits))
            raise

    async def keep_only(self, guests: Roster) -> None:
        """Deletes the portraits of all others. If that fails, `of` hides them until the next try."""
        known, listed = self._removed | self._saved, {guest.id for guest in guests}
        with suppress(StorageError):
            await self.change({key: each if key in listed else None for key, each in known.items()})
            self._removed = {key: each for key, each in known.items() if key not in listed}
