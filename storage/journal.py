"""One game's file: a head that says how it began, and entries that are only ever added to."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.text import tr
from storage.atomic import retrying
from storage.document import Document
from storage.errors import NotSaved


class Journal(Document):
    def entries(self) -> Sequence[Mapping[str, Any]]:
        return sorted(self._open().table("entries"), key=lambda row: row.doc_id)

    def least_size(self) -> int:
        """The fewest bytes that it takes in a backup, which has no spaces, escapes or rows' numbers."""
        try:
            content = retrying(self.path.read_bytes)
        except OSError:
            return 0
        return len(content) - content.count(b" ") - 4 * content.count(b"\\u") - 8 * content.count(b'"time"')

    def append(self, *entries: Mapping[str, Any]) -> None:
        self._restore_if_lost()
        if not self.path.exists():
            raise NotSaved(tr("The game's file {path} is gone, so nothing has changed.", path=self.path))
        database = self._open()
        database.table("entries").insert_multiple(entries)
        database.close()

    def delete(self) -> None:
        try:
            retrying(lambda: self.path.unlink(missing_ok=True))
        except OSError as error:
            raise NotSaved(
                tr("The file {path} could not be deleted ({reason}).", path=self.path, reason=error.strerror)
            ) from error
        self._storage.last_content = None
