"""Reading a file that the host has named."""

from pathlib import Path

from games.refusal import Refusal
from games.text import tr


def read_up_to(path: Path, limit: int) -> bytes:
    """Reads up to one byte past the limit, so that the caller can tell that the file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Refusal(tr("The file cannot be read: {reason}.", reason=error.strerror)) from error
