"""Remembers which screen was given the voice, so that a TV still has it after a restart."""

import asyncio
from contextlib import suppress

from pydantic import TypeAdapter

from moderator.voice import Announcer
from storage.document import Document
from storage.errors import StorageError

_SAVED = TypeAdapter(dict[str, str | None])


async def remember_given_voice(document: Document, announcer: Announcer) -> None:
    """Runs until cancelled. If the disk fails, the screen only has to be given the voice again."""
    screens, saved = announcer.remote, None
    with announcer.changes.watch() as changed:
        with suppress(StorageError):
            content, _ = await asyncio.to_thread(document.load, _SAVED.validate_python)
            saved = content.get("screen")
        screens.give(screens.given or saved)
        while True:
            await changed.wait()
            changed.clear()
            if screens.given != saved:
                saved = screens.given
                with suppress(StorageError):
                    await asyncio.to_thread(document.write, {"screen": saved})
