"""Game records: one game as a JSON file. docs/records.md has the format."""

import json
import operator
from dataclasses import asdict, dataclass
from functools import reduce
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from games.announcement import Announcement
from games.play import Play
from games.refusal import Refusal, quoted, require
from games.registry import game_called
from games.text import tr
from moderator.common.files import read_up_to
from moderator.guests.people import People
from moderator.sitting.entries import ENTRIES, Head
from moderator.sitting.sitting import Sitting
from storage import document

FORMAT = 1
LARGEST_FILE = 2_000_000
MOST_MOVES = 10_000
DEEPEST = 50


class Record(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)

    format: int
    game: str
    players: list[str] = Field(fail_fast=True)
    options: dict[str, Any] = {}
    moves: list[dict[str, Any]] = Field(fail_fast=True)
    wording: int = Field(0, ge=0, lt=10**9)

    def begin(self) -> Play:
        return Play.begin(game_called(self.game), tuple(self.players), self.options, self.wording)


class RefusedMove(Refusal):
    def __init__(self, number: int, reason: Refusal) -> None:
        super().__init__(str(reason))
        self.number = number


@dataclass(frozen=True)
class Replay:
    play: Play
    heard: tuple[Announcement, ...]

    def summary(self) -> dict[str, Any]:
        result = self.play.result
        return {
            "over": result.over,
            "winners": result.winners,
            "out": result.out,
            **result.details,
            "announcements": [line.text for announcement in self.heard for line in announcement.lines],
            "public": asdict(self.play.public),
        }


def export(play: Play) -> bytes:
    return _record(play).model_dump_json(indent=1, exclude=None if play.wording else {"wording"}).encode()


def _record(play: Play) -> Record:
    return Record(
        format=FORMAT,
        game=play.game.id,
        players=list(play.players),
        options=dict(play.options),
        moves=[dict(played.move) for played in play.history],
        wording=play.wording,
    )


def read(path: Path) -> Record:
    return parse(read_up_to(path, LARGEST_FILE))


def _json_object(content: bytes) -> dict[str, Any]:
    too_large = tr("A record is {megabytes} MB at most; this is larger.", megabytes=LARGEST_FILE // 10**6)
    require(len(content) <= LARGEST_FILE, too_large)
    try:
        data: dict[str, Any] = json.loads(content)
    except json.JSONDecodeError as error:
        where, why = tr("line {line}, column {column}", line=error.lineno, column=error.colno), error.msg
        raise Refusal(
            tr("This is not a game record: it stops being JSON at {where} ({why}).", where=where, why=why)
        ) from error
    except UnicodeDecodeError as error:
        raise Refusal(tr("This is not a game record: it is not UTF-8 text. Save it as UTF-8.")) from error
    except (RecursionError, ValueError) as error:
        raise Refusal(tr("This is not a game record: it nests too deeply or holds a vast number.")) from error
    require(isinstance(data, dict), tr("This is not a game record: it must be one JSON object."))
    too_deep = tr("This is not a game record: it nests too deeply, past {most} levels.", most=DEEPEST)
    require(_is_shallow(data), too_deep)
    return data


def parse(content: bytes) -> Record:
    data = _json_object(content)
    if "format" not in data:
        require("backup" not in data, tr("That is a backup. Restore it under “Back up and restore”."))
        if "head" in data:
            return _of_saved_game(data)
    version = data.get("format", FORMAT)
    require(
        version == FORMAT,
        tr("This version reads records of format {ours}, not {theirs}.", ours=FORMAT, theirs=quoted(version)),
    )
    if isinstance(version, float):  # JSON has one kind of number, so 1.0 is 1.
        data["format"] = FORMAT
    try:
        record = Record.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        where = " ".join(
            tr("item {number}", number=part + 1) if isinstance(part, int) else part
            for part in fault["loc"][:2]
        )
        raise Refusal(
            tr("This is not a game record: {where}: {why}.", where=quoted(where), why=fault["msg"].lower())
        ) from error
    require(len(record.moves) <= MOST_MOVES, tr("A record holds {most:,} moves at most.", most=MOST_MOVES))
    return record


def _of_saved_game(tables: dict[str, Any]) -> Record:
    """From a file in the data folder's `games`. Its players have the names that they sat down with."""
    try:
        head, rows = tables["head"]["1"], tables.get("entries", {})
        if operator.index(head["format"]) <= document.FORMAT:
            require(len(rows) <= 2 * MOST_MOVES, "")
            start = Sitting.begin("", Head.model_validate(head["content"]), People())
            entries = ENTRIES.validate_python([rows[key] for key in sorted(rows, key=int)])
            return _record(reduce(Sitting.after, entries, start).play)
    except (LookupError, TypeError, ValueError, Refusal):
        # The cause could name a card.
        raise Refusal(tr("This is not a saved game, or it is damaged.")) from None
    raise Refusal(tr("That game was saved by a newer version of Grand Emperor. Update the app to open it."))


def _is_shallow(data: dict[str, Any]) -> bool:
    """Whether it nests `DEEPEST` levels at most. What only just parses could overflow the stack later."""
    level: list[Any] = [data]
    for _ in range(DEEPEST):
        members = (each.values() if isinstance(each, dict) else each for each in level)
        level = [member for each in members for member in each if isinstance(member, dict | list)]
    return not level


def replay(record: Record) -> Replay:
    """Plays the record through the rules, with the clock's notices where the room would have heard them."""
    play = record.begin()
    heard = [notice.announcement for notice in play.notices(-1, 0)]
    for number, move in enumerate(record.moves, start=1):
        try:
            after = play.after(move)
        except Refusal as refusal:
            raise RefusedMove(number, refusal) from refusal
        heard += [notice.announcement for notice in play.notices(play.at, after.at)]
        heard += after.history[-1].step.announcements
        play = after
    return Replay(play, tuple(heard))
