"""The saved games, read only when asked for. Every call blocks on the disk."""

from dataclasses import dataclass, replace

from pydantic import ValidationError
from pydantic_core import PydanticSerializationError

from games.awards import Feat
from games.refusal import Refusal
from games.text import tr
from moderator.archive import records, versions
from moderator.guests.people import People
from moderator.saved import saving
from moderator.sitting.entries import Clocked, Entry, Head, Moved
from storage.errors import NewerFormat, StorageError
from storage.folder import DataFolder

PAGE = 8


@dataclass(frozen=True)
class PastGame:
    """Public facts only."""

    id: str
    title: str
    began: float
    players: tuple[str, ...]
    over: bool
    winners: tuple[str, ...]
    crowned: str | None
    imported: bool
    ended: float | None
    """When it was played to its end at this table, if it was and that still stands."""
    guests: tuple[str, ...]
    """The id of each of its players."""
    moves: int
    feats: tuple[Feat, ...]
    version: int = 0
    """Its number, from 1, if the game is kept in several versions. Only `page` sets it."""


@dataclass(frozen=True)
class Unreadable:
    id: str
    newer: bool
    reason: str


@dataclass(frozen=True)
class PastGamesPage:
    number: int
    pages: int
    kept: int
    games: tuple[PastGame | Unreadable, ...]


def page(folder: DataFolder, number: int, people: People) -> PastGamesPage:
    """Newest first, counting from 0. An id begins with its date, so only this page's files are opened."""
    ids = folder.game_ids()[::-1]
    pages = max(1, -(-len(ids) // PAGE))
    number = min(number, pages - 1)

    def listed(game_id: str) -> PastGame | Unreadable:
        game, original = look_up(folder, game_id, people), versions.original(game_id)
        copies = [each for each in ids if each.startswith(original) and versions.original(each) == original]
        if isinstance(game, Unreadable) or len(copies) == 1:
            return game
        return replace(game, version=len(copies) - copies.index(game_id))

    return PastGamesPage(number, pages, len(ids), tuple(map(listed, ids[number * PAGE :][:PAGE])))


def look_up(folder: DataFolder, game_id: str, people: People) -> PastGame | Unreadable:
    try:
        sitting = saving.load_game(folder, game_id, people)
    except StorageError as error:
        return Unreadable(game_id, isinstance(error, NewerFormat), str(error))
    game, result = sitting.play.game, sitting.play.result
    return PastGame(
        id=game_id,
        title=game.title,
        began=sitting.began,
        players=result.players,
        over=result.over,
        winners=result.winners,
        crowned=game.crowned(result),
        imported=sitting.imported > 0,
        ended=sitting.ended,
        guests=tuple(sitting.cast.id_of(name) or name for name in result.players),
        moves=len(sitting.play.history),
        feats=tuple(game.feats([each.step for each in sitting.play.history]) if result.over else ()),
    )


def import_record(folder: DataFolder, content: bytes, now: float, people: People) -> str:
    """Saves a record as a new game, with its clock at its last move, and returns its id."""
    play = records.replay(records.parse(content)).play
    try:
        records.export(play)
        entries: list[Entry] = [Moved(time=now, move=dict(played.move)) for played in play.history]
    except (ValidationError, PydanticSerializationError) as error:
        raise Refusal(
            tr("This record cannot be kept: a move holds broken text or nests too deeply.")
        ) from error
    begun = not play.game.timed or any(not played.step.secret for played in play.history)
    if begun and play.game.timed:
        entries.insert(0, Clocked(time=now, running=True))
    if begun and not play.result.over:
        entries.append(Clocked(time=now, running=False))
    options = dict(play.options)
    guests = {name: people.id_today(name) for name in play.result.players}
    head = Head(
        time=now,
        game=play.game.id,
        players=play.players,
        options=options,
        imported=len(entries),
        guests=guests,
        wording=play.wording,
    )
    return saving.new_game(folder, head, entries, people).id
