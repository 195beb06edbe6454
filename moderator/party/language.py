"""Choosing the party's language."""

from collections.abc import Sequence
from contextlib import suppress

from moderator.edition import blocking
from moderator.language import language_called, nearest
from moderator.table.table import Table
from storage.errors import StorageError


async def choose_language(table: Table, code: str) -> None:
    language = await blocking.run(language_called, code)
    if language.code != table.settings.language:
        await table.change(lambda settings: settings.changed(language=language.code))


async def begin_in(table: Table, wanted: Sequence[str]) -> None:
    """A party with no language yet takes that of a console's browser. A second console changes nothing."""
    if wanted and not table.settings.language:
        with suppress(StorageError):  # The console must open on a full disk.
            await choose_language(table, nearest(wanted))
