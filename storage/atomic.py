"""Writing a file so that a crash leaves either the old one or the new one."""

import json
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from tinydb.storages import Storage

from games.text import tr
from storage.errors import Damaged, NotSaved

_Result = TypeVar("_Result")
_PAUSES = (0.05, 0.1, 0.2, 0.4)


def retrying(use_file: Callable[[], _Result]) -> _Result:
    """Tries again for a moment if access is denied, as it is while a virus scanner holds the file."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return use_file()
        time.sleep(pause)
    return use_file()


def write_atomically(path: Path, content: bytes, *, writer: str = "") -> None:
    """Writes a draft and renames it. The file is private to the user, since journals hold every card.

    Where no lock keeps other processes out, each names itself as `writer`, and gets a draft of its own.
    """
    draft = path.with_name(f"{path.name}{writer}.draft")
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        retrying(lambda: draft.replace(path))
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise NotSaved(
            tr(
                "That could not be saved ({reason}), so nothing has changed. Check that the laptop's "
                "disk has room and its data folder can be written, then try again.",
                reason=error.strerror,
            )
        ) from error
    # The new file is in place, so this must not fail the write. Windows cannot sync a folder at all.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


class AtomicStorage(Storage):
    """Used in place of TinyDB's own, which overwrites in place and takes an empty file for a new one."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.last_content: bytes | None = None
        """The file as it was last read whole or written, from which a deleted one can be written again."""
        self._lock = threading.Lock()

    def read(self) -> dict[str, dict[str, Any]] | None:
        with self._lock:
            try:
                content = retrying(self._path.read_bytes)
                tables = json.loads(content)
            except FileNotFoundError:
                return None
            except (OSError, ValueError, RecursionError) as error:
                raise damaged(self._path) from error
            if not isinstance(tables, dict) or not tables or not all(map(_is_table, tables.values())):
                raise damaged(self._path)
            self.last_content = content
        return tables

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        content = json.dumps(data).encode()
        with self._lock:
            write_atomically(self._path, content)
            self.last_content = content


def damaged(path: Path) -> Damaged:
    return Damaged(tr("The saved file {path} is damaged. It has been left as it is.", path=path))


def _is_table(table: object) -> bool:
    return isinstance(table, dict) and all(
        key.isdecimal() and isinstance(row, dict) for key, row in table.items()
    )
