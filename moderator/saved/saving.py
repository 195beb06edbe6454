"""Reading and writing the settings and the games. Every call blocks on the disk."""

import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce

from pydantic import ValidationError

from games.options import settle
from games.refusal import Refusal
from games.registry import game_called
from games.text import tr
from moderator.guests.people import People
from moderator.guests.roster import Guest
from moderator.saved import salvage
from moderator.saved.settings import Settings
from moderator.sitting.entries import ENTRIES, Entry, Head
from moderator.sitting.sitting import Sitting
from storage.atomic import damaged
from storage.errors import Damaged, StorageError
from storage.folder import DataFolder


def load_settings(folder: DataFolder, troubles: list[str]) -> Settings:
    settings, damaged_file = folder.document("party").load(lambda saved: salvage.readable(saved, troubles))
    if not damaged_file:
        return settings
    troubles.append(
        tr(
            "The guest list was damaged, so check who is on it. The old file is kept as {file}.",
            file=damaged_file,
        )
    )
    settings = Settings(guests=salvage.guests_in(damaged_file), previous=max(folder.game_ids(), default=None))
    with suppress(StorageError):
        if settings.previous:
            sitting = load_game(folder, settings.previous, settings.people)
            players = (Guest(id=guest_id, name=name) for guest_id, name in sitting.cast.names.items())
            settings = settings.changed(game=sitting.play.game.id).including(players)
    with suppress(StorageError):
        save_settings(folder, settings)
    return settings


def save_settings(folder: DataFolder, settings: Settings) -> None:
    folder.document("party").write(settings.model_dump(mode="json"))


def read_game(folder: DataFolder, game_id: str) -> tuple[Head, list[Entry]]:
    """Its journal, not yet replayed. A damaged one raises, and stays where the host can see it listed."""
    journal = folder.journal(game_id)
    if not journal.path.exists():
        raise Damaged(tr("The saved game {path} is missing.", path=journal.path))
    try:
        return Head.model_validate(journal.read()), ENTRIES.validate_python(journal.entries())
    except ValidationError:
        raise damaged(journal.path) from None  # The cause could name a card.


def load_game(folder: DataFolder, game_id: str, people: People) -> Sitting:
    """Its players have the names that they have among `people`."""
    head, entries = read_game(folder, game_id)
    try:
        return reduce(Sitting.after, entries, Sitting.begin(game_id, head, people))
    except (ValidationError, Refusal):
        raise damaged(folder.journal(game_id).path) from None  # The cause could name a card.


def new_game(folder: DataFolder, head: Head, entries: Sequence[Entry], people: People) -> Sitting:
    game_id = f"{time.strftime('%Y%m%d-%H%M%S', time.localtime(head.time))}-{secrets.token_hex(3)}"
    # With every option spelled out, a later change of default cannot alter a saved game.
    head = head.model_copy(update={"options": settle(game_called(head.game).options, head.options)})
    sitting = reduce(Sitting.after, entries, Sitting.begin(game_id, head, people))
    save_game(folder, game_id, head, entries)
    return sitting


def begin_game(
    folder: DataFolder, settings: Settings, head: Head, entries: Sequence[Entry]
) -> tuple[Sitting, Settings]:
    """Saves a new game and the settings that have it on the table, or neither."""
    sitting = new_game(folder, head, entries, settings.people)
    settings = settings.changed(
        current=sitting.id, wordings=settings.wordings | {head.game: head.wording + 1}
    )
    try:
        save_settings(folder, settings)
    except StorageError:
        with suppress(StorageError):
            folder.journal(sitting.id).delete()
        raise
    return sitting, settings


def save_game(folder: DataFolder, game_id: str, head: Head, entries: Sequence[Entry]) -> None:
    rows = [entry.model_dump(mode="json") for entry in entries]
    folder.journal(game_id).write(head.model_dump(mode="json"), entries=rows)


def save_entry(folder: DataFolder, game_id: str, *entries: Entry) -> None:
    folder.journal(game_id).append(*(each.model_dump(mode="json") for each in entries))
