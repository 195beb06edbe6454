"""What a game is remembered for."""

from collections.abc import Iterator, Mapping

from games.announcement import Announcement
from games.emperor.view import View
from games.story import Moment

LONG_RUMOUR = 5


def moments(before: View, after: View, told: Mapping[str, Announcement]) -> Iterator[Moment]:
    if "score" in told and before.turn is not None and len(after.trail) >= LONG_RUMOUR:
        name = before.houses[before.turn].name
        yield Moment("score", f"{name} spreads a rumour through {len(after.trail)} pieces.", 1)
    if "conspiracy" in told:
        yield Moment("conspiracy", f"A conspiracy: {told['conspiracy'].lines[1].text}", 3)
    if after.crown.lines and (not before.crown.lines or after.crown.house != before.crown.house):
        yield Moment("score", f"{after.houses[after.crown.house].name} takes the lead in favor.", 2)
    for kind in ("victory", "ending"):
        if kind in told:
            yield Moment(kind, told[kind].lines[1].text, 4)
