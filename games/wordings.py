"""Several ways to say one thing, and the choice among them.

The choice rests on the game's starting number and on what the room has already heard, so it tells no secret,
and a record replays to the same words.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from games.announcement import Announcement, Choice, Line, Slot

_RESTED = 2
"""An apt wording comes first, unless it is among this many that were used last."""
_GAMES_APART = 3
"""Of what is said several times a game, an apt wording is heard once, in one game out of this many."""


class Wordings:
    """Whole sentences that mean the same. All are given the same values."""

    def __init__(self, topic: str, *wordings: str, a_game: int = 1) -> None:
        """It is said about `a_game` times in a game, so the next game starts that much further on."""
        self.topic = topic
        self.a_game = a_game
        self.wordings = wordings

    def __call__(self, apt: Sequence[Line | None] = (), **slots: Slot) -> Line:
        """A line in the first wording, which carries the others for `Play` to choose from."""
        usual = tuple(Line(wording, tuple(slots.items())) for wording in self.wordings)
        return replace(usual[0], choice=Choice(self.topic, usual, tuple(apt), self.a_game))

    @property
    def lines(self) -> tuple[Line, ...]:
        """Each wording as a line, for `Game.stock_lines`. They must have no placeholder."""
        return tuple(map(Line, self.wordings))


@dataclass(frozen=True)
class Variety:
    """Remembers which wordings the room has heard, and chooses the next."""

    start: int = 0
    used: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """For each topic, the places of the wordings heard, the latest last. Apt ones are below 0."""

    def word(self, told: Sequence[Announcement]) -> tuple["Variety", tuple[Announcement, ...]]:
        if not any(line.choice for announcement in told for line in announcement.lines):
            return self, tuple(told)
        used = dict(self.used)

        def chosen(line: Line) -> Line:
            if not (choice := line.choice):
                return line
            before = used.get(choice.topic, ())
            place, worded = self._next(choice, before)
            used[choice.topic] = (*(each for each in before if each != place), place)
            return replace(worded, choice=choice)

        worded = tuple(announcement.reworded(chosen) for announcement in told)
        return Variety(self.start, used), worded

    def _next(self, choice: Choice, before: tuple[int, ...]) -> tuple[int, Line]:
        """Of those on offer, the one that has gone unheard for longest."""
        apt = [(~place, line) for place, line in enumerate(choice.apt) if line]
        rested = [(place, line) for place, line in apt if place not in before[-_RESTED:]]
        if choice.a_game > 1:
            rested = [each for each in rested if each[0] not in before and self._in_season(each[0])]
        first = self.start * choice.a_game
        places = [(first + step) % len(choice.usual) for step in range(len(choice.usual))]
        offered = rested or [(place, choice.usual[place]) for place in places]
        return min(offered, key=lambda each: before.index(each[0]) if each[0] in before else -1)

    def _in_season(self, place: int) -> bool:
        return (self.start + place) % _GAMES_APART == 0
