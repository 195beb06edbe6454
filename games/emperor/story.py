"""What a game is remembered for: first favors, long rumours, changes of the lead, and falls."""

from collections.abc import Iterator, Mapping

from games.announcement import Announcement
from games.emperor.view import View
from games.story import Moment
from games.text import by_number, fill, joined, plural, tr

LONG_RUMOUR = 3
_DECISIVE = 100
"""Heavier than any rumour, whose weight is its length."""


def moments(before: View, after: View, told: Mapping[str, Announcement]) -> Iterator[Moment]:
    houses = list(zip(before.houses, after.houses, strict=True))
    for was, now in houses:
        if (gain := now.influence - was.influence) >= LONG_RUMOUR:
            said = by_number(
                "{player}'s rumour runs through {n} piece.", "{player}'s rumour runs through {n} pieces."
            )
            yield Moment("score", fill(said, player=now.name, n=gain), gain)
    if noticed := [now.name for was, now in houses if now.favor and not was.favor]:
        said = plural(
            "{players} catches the Emperor's eye.",
            "{players} catch the Emperor's eye.",
            len(noticed),
            players=noticed,
        )
        yield Moment("score", said, _DECISIVE - 1)
    elif after.turn is not None and (leader := _leader(after)) and leader != _leader(before):
        yield Moment("favor", tr("{leader} takes the lead in favor.", leader=leader), LONG_RUMOUR + 1)
    if "conspiracy" in told:
        yield Moment(
            "conspiracy", joined(tr("A conspiracy!"), told["conspiracy"].plain.lines[-1].text), _DECISIVE
        )
    if "victory" in told:
        yield Moment("victory", told["victory"].lines[-1].text, _DECISIVE)
    if "ending" in told:
        yield Moment("ending", told["ending"].text, _DECISIVE)


def _leader(view: View) -> str | None:
    return view.houses[view.crown.house].name if view.crown.lines else None
