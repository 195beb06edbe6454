"""Adding a backup to what is saved here. No guest or play is lost, and a second time adds nothing."""

import os
import secrets
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field

from pydantic import ValidationError

from games.refusal import Refusal, require
from games.steps import Steps
from games.text import tr
from moderator.archive import versions
from moderator.archive.backups import Backup, SavedGame
from moderator.guests import merging, roster
from moderator.guests.roster import MOST_GUESTS
from moderator.saved import saving
from moderator.saved.settings import Settings
from moderator.views.portrait import Portrait
from storage.atomic import write_atomically
from storage.errors import StorageError
from storage.folder import DataFolder
from storage.journal import Journal


@dataclass
class Restoration:
    settings: Settings
    guests: int = 0
    """How many are new to the list."""
    games: int = 0
    """How many bring play that was not here."""
    files: dict[str, SavedGame | None] = field(default_factory=dict)
    """By id, each game to write, or None for a version that another supersedes."""
    portraits: Mapping[str, Portrait] = field(default_factory=dict)
    """For the listed guests who have none here."""


def plan(
    folder: DataFolder, settings: Settings, backup: Backup, portraits: Mapping[str, Portrait]
) -> Steps[Restoration]:
    """What restoring would change. Nothing is written yet. `portraits` are this device's own."""
    restoration, same = Restoration(settings), set[tuple[str, str]]()
    ids_here, games = _by_original(folder.game_ids()), {game.id: game for game in backup.games}
    for original, ids in _by_original(games).items():
        here, theirs = _loaded(folder, ids_here[original]), [games[each] for each in ids]
        same.update(pair for game in here for pair in _same_seats(game, theirs[0]))
        yield from _add_versions(restoration, folder, here, theirs)

    merged = _with_guests(settings, backup, same)
    restoration.guests = len({guest.id for guest in merged.guests} - {guest.id for guest in settings.guests})
    deleted = [game_id for game_id, game in restoration.files.items() if game is None]
    restoration.settings = merged.changed(previous=None if merged.previous in deleted else merged.previous)

    people, wanting = merged.people, {guest.id for guest in merged.guests} - portraits.keys()
    offered = {people.id_here(key): Portrait.from_text(text) for key, text in backup.portraits.items()}
    offered |= {people.id_here(key): portrait for key, portrait in portraits.items()}
    restoration.portraits = {key: portrait for key, portrait in offered.items() if key in wanting}
    return restoration


def write(folder: DataFolder, restoration: Restoration) -> None:
    """Saves all of it or none. After a crash part of the way, restoring again completes it."""
    with ExitStack() as undoing:
        for game_id, game in restoration.files.items():
            journal = folder.journal(game_id)
            undoing.callback(_put_back, journal, journal.path.read_bytes() if journal.path.exists() else None)
            if game is None:
                journal.delete()
                continue
            saving.save_game(folder, game_id, game.head, game.entries)
            with suppress(OSError):  # Or the standings would open every one of them, as played tonight.
                os.utime(journal.path, (game.last_played, game.last_played))
        saving.save_settings(folder, restoration.settings)
        undoing.pop_all()


def _put_back(journal: Journal, content: bytes | None) -> None:
    with suppress(StorageError):
        if content is None:
            journal.delete()
        else:
            write_atomically(journal.path, content)


def _with_guests(settings: Settings, backup: Backup, same: Iterable[tuple[str, str]]) -> Settings:
    people = merging.merged(settings.people, backup.people, same)
    most = max(MOST_GUESTS, len(settings.guests), len(backup.guests))
    require(
        len(people.listed) <= most,
        tr(
            "The list holds {most_guests} names, and would have {total}. Remove some, and restore again.",
            most_guests=MOST_GUESTS,
            total=len(people.listed),
        ),
    )
    guests = roster.checked(settings.guests, people.listed, most)
    return settings.model_copy(update={"guests": guests, "removed": people.removed})


def _by_original(game_ids: Iterable[str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for game_id in game_ids:
        found[versions.original(game_id)].append(game_id)
    return found


def _loaded(folder: DataFolder, game_ids: Iterable[str]) -> list[SavedGame]:
    """Those that will open. Any other is left as it is."""
    games = []
    for game_id in game_ids:
        with suppress(StorageError, ValidationError):
            games.append(SavedGame.load(folder, game_id))
    return games


def _same_seats(here: SavedGame, theirs: SavedGame) -> list[tuple[str, str]]:
    """Pairs the ids of whoever has the same seat in both copies of a game, and so is one person."""
    ours = here.head.guests if here.head.time == theirs.head.time else {}
    return [(ours[key], guest_id) for key, guest_id in theirs.head.guests.items() if key in ours]


def _add_versions(
    restoration: Restoration, folder: DataFolder, here: Sequence[SavedGame], theirs: Sequence[SavedGame]
) -> Steps[None]:
    """Plans which versions of one game to keep. One that supersedes another takes over its file."""
    yield
    if len(theirs) == 1 and [*map(versions.digest, here)] == [versions.digest(theirs[0])]:
        return
    if len(theirs) == 1 and not here:
        restoration.files[_free_id(folder, theirs[0].id)] = theirs[0]
        restoration.games += 1
        return
    ours, brought = (yield from _replayed(here)), (yield from _replayed(theirs))
    kept = versions.worth_keeping((*ours, *brought))
    freed = [version.game.id for version in ours if version not in kept]
    for version in (each for each in brought if each in kept):
        game_id = freed.pop(0) if freed else _free_id(folder, version.game.id)
        restoration.files[game_id] = version.game
        restoration.games += all(version.play != other.play for other in ours)
    restoration.files |= dict.fromkeys(freed)


def _replayed(games: Iterable[SavedGame]) -> Steps[list[versions.Version]]:
    found = []
    for game in games:
        with suppress(Refusal):
            found.append((yield from versions.replayed(game)))
    return found


def _free_id(folder: DataFolder, wanted: str) -> str:
    with suppress(StorageError):
        if folder.journal(wanted).read() is None:
            return wanted
    return f"{versions.original(wanted)}-{secrets.token_hex(3)}"
