"""The data folder: private to the user, and held by one copy of the app at a time."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Self

from games.text import tr
from storage.atomic import write_atomically
from storage.document import Document
from storage.errors import InUse, StorageError
from storage.journal import Journal

if TYPE_CHECKING:
    from filelock import BaseFileLock


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._games = path / "games"
        self._lock: BaseFileLock | None = None
        self.restored = False
        """Its files were deleted under the app, and those in use have been written again."""
        self._documents: dict[str, Document] = {}
        self._journals: dict[str, Journal] = {}
        self._files: dict[Path, bytes] = {}
        self._restoring = threading.Lock()

    def __enter__(self) -> Self:
        from filelock import FileLock  # A browser has no such lock. It holds its own, and does not enter.

        self._lock = self._lock or FileLock(self.path / "lock", timeout=0, thread_local=False)
        self._take()
        return self

    def _take(self) -> None:
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._games.mkdir(mode=0o700, exist_ok=True)
            if self._lock:
                self._lock.acquire()
        except TimeoutError as error:
            raise InUse(
                tr(
                    "Grand Emperor is already running on the data in {path}. Use that copy, or give this one "
                    "its own folder with --data.",
                    path=self.path,
                )
            ) from error
        except OSError as error:
            why = tr("a file is in its way") if isinstance(error, FileExistsError) else error.strerror
            raise StorageError(
                tr(
                    "The data folder {path} cannot be used ({reason}). Choose another with --data.",
                    path=self.path,
                    reason=why,
                )
            ) from error

    def __exit__(self, *exception: object) -> None:
        self._release()
        self._lock = None

    def _release(self) -> None:
        if self._lock:
            self._lock.release()

    def document(self, name: str) -> Document:
        return self._documents.setdefault(name, Document(self.path / f"{name}.json", self._restore))

    def journal(self, game_id: str) -> Journal:
        """A file for each game keeps a move's cost the same however many games are kept."""
        return self._journals.get(game_id) or Journal(self._games / f"{game_id}.json", self._restore)

    def keep_game(self, game_id: str) -> None:
        """From now on the game's file is written again if it is deleted, as every document's is."""
        with suppress(StorageError):
            self._journals.setdefault(game_id, self.journal(game_id)).read()

    def keep_file(self, path: Path) -> None:
        """The same, for a file that is no document and does not change."""
        self._files[path] = path.read_bytes()

    def game_ids(self) -> list[str]:
        return sorted(path.stem for path in self._games.glob("*.json"))

    def games_written(self) -> Iterator[tuple[float, str]]:
        """When each game's file was last written, and its id."""
        for path in self._games.glob("*.json"):
            with suppress(OSError):
                yield path.stat().st_mtime, path.stem

    def _restore(self) -> None:
        """Makes the folder again after it has been deleted under the app, with the files in use."""
        with self._restoring:
            # A lock on a deleted file keeps nobody out.
            self._release()
            self._take()
            for document in (*self._documents.values(), *self._journals.values()):
                document.write_again_if_deleted()
            for path, content in self._files.items():
                if not path.exists():
                    write_atomically(path, content)
            self.restored = True
