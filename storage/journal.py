"""One game's file: a head that says how it began, and entries that are only ever added to."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.text import tr
from storage.atomic import when_free
from storage.document import Document, head_row
from storage.errors import NotSaved


class Journal(Document):
    def entries(self) -> list[dict[str, Any]]:
        return [dict(row) for row in sorted(self._table("entries").all(), key=lambda row: row.doc_id)]

    def least_size(self) -> int:
        """Without parsing it: what it comes to as compact JSON, with no spaces, escapes or rows' numbers."""
        try:
            content = when_free(self.path.read_bytes)
        except OSError:
            return 0
        return len(content) - content.count(b" ") - 4 * content.count(b"\\u") - 8 * content.count(b'"time"')

    def write_whole(self, head: Mapping[str, Any], entries: Sequence[Mapping[str, Any]]) -> None:
        """In one write, in place of whatever game the file holds."""
        self._restore_if_lost()
        self.read()  # Refuses a damaged or a newer file.
        self._storage.forget()
        rows = {str(number): dict(entry) for number, entry in enumerate(entries, start=1)}
        self._storage.write({"head": {"1": head_row(head)}, "entries": rows})

    def append(self, *entries: Mapping[str, Any]) -> None:
        self._restore_if_lost()
        if not self.path.exists():
            raise NotSaved(tr("The game's file {path} is gone, so nothing has changed.", path=self.path))
        self._table("entries").insert_multiple(entries)

    def delete(self) -> None:
        try:
            when_free(lambda: self.path.unlink(missing_ok=True))
        except OSError as error:
            raise NotSaved(
                tr(
                    "The file {path} could not be deleted ({strerror}).",
                    path=self.path,
                    strerror=error.strerror,
                )
            ) from error
        self._storage.forget()
