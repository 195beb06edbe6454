"""A TinyDB file that opens with one document, which carries the format version."""

import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError
from tinydb import TinyDB
from tinydb.middlewares import CachingMiddleware
from tinydb.table import Document as Row

from games.text import tr
from storage.atomic import AtomicStorage, damaged, retrying, write_atomically
from storage.errors import Damaged, NewerFormat

FORMAT = 2
_Parsed = TypeVar("_Parsed")


class Document:
    """Its calls block on the disk, so keep them off the event loop."""

    def __init__(self, path: Path, restore: Callable[[], None]) -> None:
        """`restore` is called before a write, if the file or its folder has been deleted."""
        self.path = path
        self._restore = restore
        self._storage = AtomicStorage(path)

    def read(self) -> dict[str, Any] | None:
        """The content, or None if there is no file."""
        database = self._open()
        # An earlier version began each file with an empty table, and a crash or a full disk could leave that.
        if database.storage.read() in (None, {"head": {}}):
            return None
        head = database.table("head").get(doc_id=1)
        if not isinstance(head, Row) or type(head.get("format")) is not int:
            raise damaged(self.path)
        if head["format"] > FORMAT:
            raise NewerFormat(
                tr(
                    "{path} was saved by a newer version of Grand Emperor (format {format}). "
                    "It has been left as it is: update the app to open it.",
                    path=self.path,
                    format=head["format"],
                )
            )
        content = head.get("content")
        if not isinstance(content, dict):
            raise damaged(self.path)
        return content

    def load(self, parse: Callable[[dict[str, Any]], _Parsed]) -> tuple[_Parsed, Path | None]:
        """What `parse` makes of the content, and the file's new name if it was damaged and so set aside.

        A missing or damaged file is parsed as empty. One of a newer format raises, and is left alone.
        """
        try:
            return parse(self.read() or {}), None
        except (Damaged, ValidationError):
            return parse({}), self._set_aside()

    def write(self, content: Mapping[str, Any], **tables: Iterable[Mapping[str, Any]]) -> None:
        """Replaces the whole file in one write, with the rows of any other `tables` after the content."""
        self._restore_if_lost()
        self.read()  # Refuses a damaged or a newer file.
        database = self._open()
        database.drop_tables()
        database.table("head").insert({"format": FORMAT, "content": dict(content)})
        for name, rows in tables.items():
            database.table(name).insert_multiple(rows)
        database.close()

    def write_again_if_deleted(self) -> None:
        if (content := self._storage.last_content) and not self.path.exists():
            write_atomically(self.path, content)

    def _set_aside(self) -> Path:
        """Renames a damaged file, so that it is kept and a new one can take its place."""
        renamed = self.path.with_name(f"{self.path.name}.damaged-{time.time_ns()}")
        self._storage.last_content = None
        try:
            return retrying(lambda: self.path.rename(renamed))
        except OSError as error:
            raise damaged(self.path) from error

    def _restore_if_lost(self) -> None:
        if not (self.path if self._storage.last_content else self.path.parent).exists():
            self._restore()

    def _open(self) -> TinyDB:
        """A database for one use. It reads the file once, and writes all its changes at once on `close`.

        None is kept for longer, since its cache would still hold a change whose write had failed.
        """
        return TinyDB(storage=CachingMiddleware(lambda: self._storage))  # type: ignore[no-untyped-call]
