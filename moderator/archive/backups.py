"""A backup: the guests and every game, as one JSON file. docs/records.md has the format."""

import codecs
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, ValidationError
from pydantic_core import PydanticSerializationError

from games.names import check_name
from games.refusal import Refusal, require
from games.steps import Steps
from games.text import tr
from moderator.archive import records
from moderator.guests import roster
from moderator.guests.people import People
from moderator.guests.roster import MOST_GUESTS, Roster
from moderator.saved import saving
from moderator.saved.settings import MOST_REMOVED
from moderator.sitting.cast import Cast
from moderator.sitting.entries import Clocked, Entry, Head, Moved
from moderator.sitting.sitting import Sitting
from moderator.views.portrait import Portrait
from storage.errors import StorageError
from storage.folder import DataFolder

FORMAT = 1
LARGEST_FILE = 20_000_000
# More than the largest file holds of any real games. Each value takes many times its size once it is read.
MOST_VALUES = 2_000_000
MOST_CONTAINERS = 500_000
_MOST_LISTED = 5 * MOST_GUESTS
"""An earlier version let latecomers onto a full list."""
_MOST = f"{LARGEST_FILE // 10**6} MB"
_NOT_ONE = tr("That file is not a backup, or it is damaged. Nothing has changed.")
_TOO_MUCH = tr("A backup holds {size} at most. Delete some past games first.", size=_MOST)
_UNREADABLE = (StorageError, ValidationError, PydanticSerializationError, Refusal)


def _refuse_if_vast(value: object) -> object:
    """Refuses a vast list or mapping at once, where Pydantic would first describe each bad item."""
    parts = (value, *value.values()) if isinstance(value, dict) else ()
    require(all(len(each) <= _MOST_LISTED for each in parts if isinstance(each, list | dict)), _NOT_ONE)
    return value


class SavedGame(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: Annotated[str, StringConstraints(pattern=r"^[^/\\:\x00-\x1f.][^/\\:\x00-\x1f]*$", max_length=100)]
    head: Annotated[Head, BeforeValidator(_refuse_if_vast)]
    # The clock's own entries can take a game past the most moves.
    entries: list[Annotated[Entry, Field(discriminator="kind")]] = Field(
        fail_fast=True, max_length=2 * records.MOST_MOVES
    )

    @classmethod
    def load(cls, folder: DataFolder, game_id: str) -> Self:
        """Raises StorageError or ValidationError."""
        head, entries = saving.read_game(folder, game_id)
        return cls(id=game_id, head=head, entries=entries)

    @property
    def last_played(self) -> float:
        return max(each.time for each in (self.head, *self.entries))

    def with_ids(self, people: People) -> Self:
        """With each player's id. Format 1 saved names alone, which another device could not place."""
        cast, entries = Cast.of(self.head, people), list(self.entries)
        for place, entry in enumerate(entries):
            if isinstance(entry, Moved) and (key := cast.vocabulary.latecomer(entry.move)) is not None:
                cast = cast.with_latecomer(entry)
                entries[place] = entry.model_copy(update={"guest": entry.guest or cast.ids.get(key)})
        head = self.head.model_copy(update={"guests": {key: cast.ids[key] for key in self.head.players}})
        return self.model_copy(update={"head": head, "entries": entries})

    def stopped(self, sitting: Sitting, now: float) -> Self:
        """As far as `sitting` has got, with its clock stopped."""
        stop = [Clocked(time=now, running=False)] if sitting.clock.running else []
        return self.model_copy(update={"entries": [*self.entries[: sitting.length], *stop]})


class Backup(BaseModel):
    model_config = ConfigDict(frozen=True)

    backup: int
    guests: Roster = Field(fail_fast=True, max_length=_MOST_LISTED)
    removed: Roster = Field(fail_fast=True, max_length=MOST_REMOVED)
    games: list[SavedGame] = Field(fail_fast=True)
    portraits: Annotated[dict[str, str], BeforeValidator(_refuse_if_vast)] = {}
    """In base64, by the guest's id."""
    unreadable: int = Field(default=0, exclude=True)
    """Once it has been read: how many of its games break the rules, and are left out."""

    @property
    def people(self) -> People:
        return People(self.guests, self.removed)


class _Version(BaseModel):
    backup: int | None = None
    game: Any = None


@dataclass(frozen=True)
class Made:
    content: bytes
    guests: int
    games: int
    unreadable: int
    """How many games would not open, and are left out."""


def make(
    folder: DataFolder,
    people: People,
    portraits: Mapping[str, Portrait],
    on_the_table: Sitting | None,
    now: float,
) -> Steps[Made]:
    """A backup of everything. No game is replayed, since each step was checked before it was saved."""
    games, ids = [], folder.game_ids()
    texts = {guest_id: each.text for guest_id, each in portraits.items()}
    size = sum(map(len, texts.values()))
    for game_id in ids:
        size += folder.journal(game_id).least_size()
        require(size <= LARGEST_FILE, _TOO_MUCH)
        yield
    for game_id in ids:
        with suppress(*_UNREADABLE):
            game = SavedGame.load(folder, game_id).with_ids(people)
            games.append(
                game.stopped(on_the_table, now) if on_the_table and on_the_table.id == game_id else game
            )
        yield
    backup = Backup(backup=FORMAT, guests=people.listed, removed=people.removed, games=games, portraits=texts)
    content = backup.model_dump_json().encode()
    require(len(content) <= LARGEST_FILE and _has_few_values(content), _TOO_MUCH)
    return Made(content, len(people.listed), len(games), len(ids) - len(games))


def _has_few_values(content: bytes) -> bool:
    return content.count(b",") <= MOST_VALUES and sum(map(content.count, b"[{")) <= MOST_CONTAINERS


def read(content: bytes) -> Steps[Backup]:
    """The backup, with only the games that replay by the rules, each with its clock stopped."""
    backup = _parse(content)
    try:
        yield from _check(backup)
    except Refusal:
        raise Refusal(tr("A guest or a game in that backup is damaged. Nothing has changed.")) from None
    people = backup.people.mended
    games = []
    for game in backup.games:
        with suppress(*_UNREADABLE):
            sitting = Sitting.begin(game.id, game.head, people)
            for entry in game.entries:
                sitting = sitting.after(entry)
                yield
            records.export(sitting.play)
            games.append(game.with_ids(people).stopped(sitting, game.last_played))
        yield
    found = {"games": games, "unreadable": len(backup.games) - len(games)}
    return backup.model_copy(update={"guests": people.listed, "removed": people.removed, **found})


def _parse(content: bytes) -> Backup:
    require(
        len(content) <= LARGEST_FILE,
        tr("A backup is {size} at most; this is larger. Nothing has changed.", size=_MOST),
    )
    require(_has_few_values(content), _NOT_ONE)
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        version = _Version.model_validate_json(content)
        require(not version.game, tr("That is one game's record. Import it under “Past games”."))
        require(
            (version.backup or 0) <= FORMAT,
            tr("That backup was made by a newer version of Grand Emperor. Update the app to restore it."),
        )
        require(version.backup == FORMAT, _NOT_ONE)
        return Backup.model_validate_json(content)
    except ValidationError:
        raise Refusal(_NOT_ONE) from None


def _check(backup: Backup) -> Steps[None]:
    """Refuses what no version can have saved. An earlier one could save a guest with no name."""
    everyone = (*backup.guests, *backup.removed)
    for place, guest in enumerate(everyone):
        if guest.name:
            check_name(guest.name, roster.names(backup.guests[:place]) if place < len(backup.guests) else ())
        yield
    for text in backup.portraits.values():
        Portrait.from_text(text)
        yield
    require(len({guest.id for guest in everyone}) == len(everyone), _NOT_ONE)
    require(len({game.id.casefold() for game in backup.games}) == len(backup.games), _NOT_ONE)
