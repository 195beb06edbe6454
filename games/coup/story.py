"""What a game is remembered for: each card turned face up, and why."""

from collections.abc import Iterator, Mapping

from games.announcement import Announcement
from games.coup.characters import character_named
from games.coup.public import PublicView
from games.coup.speech import cards
from games.story import Moment
from games.text import joined, tr


def moments(before: PublicView, after: PublicView, told: Mapping[str, Announcement]) -> Iterator[Moment]:
    for was, now in zip(before.seats, after.seats, strict=True):
        if len(now.lost) > len(was.lost):
            said = (cards.LOSS if now.hidden else cards.LAST_LOSS)(
                player=now.name, character=character_named(now.lost[-1]).term
            )
            kind = "bluff" if "bluff" in told else "loss"
            yield Moment(kind, joined(before.situation, said.text), 2 if now.hidden else 3)
        elif now.standing != was.standing:
            yield Moment("leave", tr("{name} leaves the court.", name=now.name), 1)
    if after.winner and not before.winner:
        yield Moment("victory", after.situation, 4)
