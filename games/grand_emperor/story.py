"""What a game is remembered for. Cards play no part in it, shown or not."""

from collections.abc import Iterator, Mapping

from games.announcement import Announcement, counted
from games.grand_emperor.public import PublicView
from games.story import Moment

# For each kind of announcement: which of its sentences tells it, and its weight.
_TOLD = {
    "leave": (0, 1),
    "join": (0, 1),
    "call-off": (0, 2),
    "duel": (1, 3),
    "stand": (0, 4),
    "double-loss": (1, 4),
    "declaration": (1, 5),
    "deadlock": (1, 6),
    "ending": (1, 7),
}


def moments(before: PublicView, after: PublicView, told: Mapping[str, Announcement]) -> Iterator[Moment]:
    for kind, (sentence, weight) in _TOLD.items():
        if kind in told:
            yield Moment(kind, told[kind].lines[sentence].text, weight)
    if (ending := after.ending) and ending.emperor and not before.ending:
        side = "the barbarians" if ending.barbarians_won else "the empire"
        allies = len(ending.winners) - 1
        company = f"with {counted(allies, 'other')}" if allies else "alone"
        yield Moment("coronation", f"{ending.emperor} is crowned for {side}, and wins {company}.", 7)
