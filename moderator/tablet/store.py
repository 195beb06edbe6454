"""The data folder in a browser: files in memory, each change to which is copied to IndexedDB by store.js."""

import asyncio
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from games.text import tr
from moderator.common.changes import Changes
from moderator.tablet.channel import Channel, PageError
from storage.errors import NotSaved
from storage.folder import DataFolder
from storage.journal import Journal

R = TypeVar("R")

FULL = tr(
    "This device has no room left, so that was not saved and nothing has changed. "
    "Free some space, or delete a past game, and try again."
)
REFUSED = tr(
    "The browser would not save that, so nothing has changed. "
    "Try again. If it goes on, back up from the menu, and check that this site may store data."
)
OTHER_TAB = tr("The app has been opened in another tab, so nothing has changed here. Carry on in that one.")


class _File(NamedTuple):
    content: bytes
    written: float


class BrowserStore(DataFolder):
    """Do not enter it: the page holds the lock."""

    def __init__(self, path: Path, channel: Channel) -> None:
        super().__init__(path)
        self._channel = channel
        self._kept: dict[Path, _File] = {}
        """As the browser has them."""
        self._in_use: set[Path] = set()
        """The games' files that have been opened. No other can have changed."""
        self._turn = asyncio.Lock()

    async def load(self) -> None:
        for file in await self._channel.call("store-read"):
            self._kept[self.path / file["name"]] = _File(file["content"], file["written"])
        self._put_back(self._kept)

    def journal(self, game_id: str) -> Journal:
        journal = super().journal(game_id)
        self._in_use.add(journal.path)
        return journal

    async def save(self, work: Callable[[], R]) -> R:
        """The browser keeps all that `work` writes, or else none of it stays here either."""

        async def in_turn() -> R:
            async with self._turn:
                try:
                    return work()
                finally:
                    await self._keep()

        return await asyncio.shield(in_turn())

    async def follow(self, changes: Changes) -> None:
        """Keeps what was written outside `save`, at the start or before each change. Runs until cancelled."""
        with changes.watch() as changed:
            while True:
                changed.clear()
                with suppress(NotSaved):
                    await self.save(lambda: None)
                await changed.wait()

    def _restore(self) -> None:
        """A file is missing here only if its write was taken back, and then it must stay so."""

    async def _keep(self) -> None:
        changed, deleted = self._differences()
        if not (changed or deleted):
            return
        after = {path: file for path, file in (self._kept | changed).items() if path not in deleted}
        try:
            if not await self._write(changed, deleted, whole=False):
                await self._write(after, [], whole=True)
        except NotSaved:
            self._put_back([*changed, *deleted])
            raise
        self._kept = after

    def _differences(self) -> tuple[dict[Path, _File], list[Path]]:
        documents = [*self.path.glob("*.json*"), *(path for path in self._kept if path.parent == self.path)]
        changed, deleted = {}, []
        for path in self._in_use.union(documents):
            kept = self._kept.get(path)
            if not path.exists():
                deleted += [path] if kept else []
            elif not (kept and self._is_as_kept(path, kept)):
                changed[path] = _File(path.read_bytes(), path.stat().st_mtime)
        return changed, deleted

    def _is_as_kept(self, path: Path, kept: _File) -> bool:
        if path in self._in_use:  # A journal only grows, unless a restore replaces it, which dates it anew.
            now = path.stat()
            return now.st_size == len(kept.content) and abs(now.st_mtime - kept.written) < 0.002
        return path.read_bytes() == kept.content

    async def _write(self, changed: dict[Path, _File], deleted: list[Path], whole: bool) -> bool:
        """False if the browser's storage has been cleared, and so needs every file again."""
        batch = {
            "changed": [{"name": self._name(path), **file._asdict()} for path, file in changed.items()],
            "deleted": [self._name(path) for path in deleted],
            "whole": whole,
        }
        try:
            outcome = await self._channel.call("store-write", batch)
        except PageError as error:
            raise NotSaved(FULL if "Quota" in str(error) else REFUSED) from error  # not translated
        if outcome == "other tab":  # not translated
            raise NotSaved(OTHER_TAB)
        return bool(outcome == "kept")

    def _put_back(self, paths: Iterable[Path]) -> None:
        for path in paths:
            if file := self._kept.get(path):
                path.write_bytes(file.content)
                os.utime(path, (file.written, file.written))  # The standings go by it.
            else:
                path.unlink(missing_ok=True)

    def _name(self, path: Path) -> str:
        return path.relative_to(self.path).as_posix()
