"""A TinyDB file that opens with one document, which carries the format version."""

import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError
from tinydb import TinyDB
from tinydb.table import Document as Row
from tinydb.table import Table

from games.text import tr
from storage.atomic import damaged, when_free
from storage.errors import Damaged, NewerFormat
from storage.kept import KeptStorage

FORMAT = 2
_Parsed = TypeVar("_Parsed")


def head_row(content: Mapping[str, Any]) -> dict[str, Any]:
    return {"format": FORMAT, "content": dict(content)}


class Document:
    """Calls block on the disk, so keep them off the event loop."""

    def __init__(self, path: Path, restore: Callable[[], None]) -> None:
        """`restore` is called before a write, if the file or its folder has been deleted."""
        self.path = path
        self._restore = restore
        self._storage = KeptStorage(path)

    @property
    def kept(self) -> bytes | None:
        """The file as it was last read or written."""
        return self._storage.content

    def read(self) -> dict[str, Any] | None:
        """The content, or None if there is no file."""
        # An earlier version began each file with an empty table, and a crash or a full disk could leave that.
        if self._storage.read() in (None, {"head": {}}):
            return None
        head = self._table("head").get(doc_id=1)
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
            return parse({}), self.set_aside()

    def write(self, content: Mapping[str, Any]) -> None:
        self._restore_if_lost()
        # Reading refuses a damaged or a newer file. TinyDB's `upsert` would write an empty table first.
        if self.read() is None:
            self._table("head").insert(head_row(content))
        else:
            self._table("head").update(head_row(content))

    def set_aside(self) -> Path:
        """Renames a damaged file, so that it is kept and a new one can take its place."""
        kept = self.path.with_name(f"{self.path.name}.damaged-{time.time_ns()}")
        self._storage.forget()
        try:
            return when_free(lambda: self.path.rename(kept))
        except OSError as error:
            raise damaged(self.path) from error

    def _restore_if_lost(self) -> None:
        if not (self.path if self.kept else self.path.parent).exists():
            self._restore()

    def _table(self, name: str) -> Table:
        return TinyDB(storage=lambda: self._storage).table(name, cache_size=0)
