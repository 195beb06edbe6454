"""What a game is remembered for: each card turned face up, and why."""

from collections.abc import Iterator, Mapping

from games.announcement import Announcement
from games.coup.public import PublicView
from games.story import Moment


def moments(before: PublicView, after: PublicView, told: Mapping[str, Announcement]) -> Iterator[Moment]:
    for was, now in zip(before.seats, after.seats, strict=True):
        if len(now.lost) > len(was.lost):
            fate = f"loses the {now.lost[-1].title()}{'' if now.hidden else ', and is out'}"
            kind = "bluff" if "bluff" in told else "loss"
            yield Moment(kind, f"{before.situation} {now.name} {fate}.", 2 if now.hidden else 3)
        elif now.standing != was.standing:
            yield Moment("leave", f"{now.name} leaves the court.", 1)
    if after.winner and not before.winner:
        yield Moment("victory", after.situation, 4)
