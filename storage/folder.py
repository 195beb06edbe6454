"""The data folder: private to the user, and held by one copy of the app at a time."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from storage.document import Document
from storage.errors import InUse, StorageError
from storage.journal import Journal


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._games = path / "games"
        self._lock = FileLock(path / "lock", timeout=0)

    def __enter__(self) -> Self:
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._games.mkdir(mode=0o700, exist_ok=True)
            self._lock.acquire()
        except Timeout as error:
            raise InUse(
                f"Grand Emperor is already running on the data in {self.path}. "
                "Use that copy, or give this one its own folder with --data."
            ) from error
        except OSError as error:
            why = "a file is in its way" if isinstance(error, FileExistsError) else error.strerror
            raise StorageError(
                f"The data folder {self.path} cannot be used ({why}). Choose another with --data."
            ) from error
        return self

    def __exit__(self, *exception: object) -> None:
        self._lock.release()

    def document(self, name: str) -> Document:
        return Document(self.path / f"{name}.json")

    def journal(self, game_id: str) -> Journal:
        """A file for each game keeps a move's cost the same however many games are kept."""
        return Journal(self._games / f"{game_id}.json")

    def game_ids(self) -> list[str]:
        return sorted(path.stem for path in self._games.glob("*.json"))

    def games_written(self) -> Iterator[tuple[float, str]]:
        """When each game's file was last written, and its id."""
        for path in self._games.glob("*.json"):
            with suppress(OSError):
                yield path.stat().st_mtime, path.stem
