"""The versions of one game that backups bring together, and which of them are worth keeping.

A version's play is the moves that stand, as far as the game's end. The clock is no part of it, and nor is
what was shown afterwards.
"""

import hashlib
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass

from games.steps import Steps
from moderator.archive.backups import SavedGame
from moderator.guests.people import People
from moderator.sitting.entries import Clocked
from moderator.sitting.sitting import Sitting

_ID = re.compile(r"(\d{8}-\d{6}-[0-9a-f]{6}|.*?)(-[0-9a-f]{6})*", re.DOTALL)
_NO_PART_OF_PLAY = ("at", "for", "kept", "unchecked")


def original(game_id: str) -> str:
    """The id that the game began with. A second version is kept under that id and a suffix."""
    parts = _ID.fullmatch(game_id)
    return (parts[1] if parts else game_id)[:90]


@dataclass(frozen=True, eq=False)
class Version:
    game: SavedGame
    play: str
    """A digest of its play."""
    passed: frozenset[str]
    """The same for each beginning of its play, and for whatever it has undone."""
    progress: tuple[int, float, int, str]
    """Decides between versions alike on every device: most steps, and then most time on the clock."""
    ended: float | None
    """As in `Sitting`."""
    endings: frozenset[float | None]
    """Each that it has had, undone or not."""

    def supersedes(self, other: "Version") -> bool:
        return self._has_passed(other) and (not other._has_passed(self) or self.progress >= other.progress)

    def _has_passed(self, other: "Version") -> bool:
        """To undo an ending here does not take back the same one that was played elsewhere."""
        return self.play == other.play or (other.play in self.passed and other.ended in self.endings)


def digest(game: SavedGame) -> str:
    """Of its whole journal but the guests' ids, which may differ between devices."""
    saved = game.model_dump_json(exclude={"id": True, "head": {"guests"}, "entries": {"__all__": {"guest"}}})
    return _digest(saved)


def replayed(game: SavedGame) -> Steps[Version]:
    """Raises Refusal if it breaks the rules."""
    sitting = Sitting.begin(game.id, game.head, People())
    plays = [_digest(game.head.model_dump(exclude={"guests"}))]
    passed, endings = set(plays), {sitting.ended}
    for entry in game.entries:
        was_over, sitting = sitting.play.result.over, sitting.after(entry)
        history = sitting.play.history
        endings.add(sitting.ended)
        del plays[len(history) + 1 :]
        for played in history[len(plays) - 1 :]:
            move = {key: value for key, value in played.move.items() if key not in _NO_PART_OF_PLAY}
            plays.append(plays[-1] if was_over else _digest([plays[-1], move]))
            passed.add(plays[-1])
        yield
    steps = sum(not isinstance(entry, Clocked) for entry in game.entries)
    progress = (steps, sitting.clock.elapsed(game.last_played), len(game.entries), digest(game))
    return Version(game, plays[-1], frozenset(passed), progress, sitting.ended, frozenset(endings))


def worth_keeping(versions: Iterable[Version]) -> list[Version]:
    """Those that no other supersedes. Of two with the same journal, it is the first."""
    kept: list[Version] = []
    for version in sorted(versions, key=lambda each: each.progress, reverse=True):
        if not any(other.supersedes(version) for other in kept):
            kept = [*(other for other in kept if not version.supersedes(other)), version]
    return kept


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
