"""A command against a game that has moved on does nothing."""

from games.refusal import Refusal
from games.text import tr
from moderator.sitting.sitting import GameVersion, Sitting


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("The game had already moved on, so that tap changed nothing."))


def as_seen(sitting: Sitting | None, seen: GameVersion) -> Sitting:
    if sitting is None or sitting.version != seen:
        raise Stale
    return sitting
