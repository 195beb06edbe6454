"""What is slow to make and always comes out the same is kept in the user's cache folder."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress

import platformdirs

from storage.atomic import write_atomically
from storage.errors import NotSaved


def cached(recipe: bytes, make: Callable[[], bytes]) -> bytes:
    """What `make` gives, from the cache if it is there. `recipe` is all that it depends on. It blocks."""
    path = platformdirs.user_cache_path("grand-emperor", appauthor=False) / hashlib.sha256(recipe).hexdigest()
    with suppress(OSError):
        if kept := path.read_bytes():
            return kept
    made = make()
    with suppress(OSError, NotSaved):  # The party goes on with a full disk.
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, made, writer=f".{os.getpid()}")
    return made
