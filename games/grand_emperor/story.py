"""What a game is remembered for."""

from collections.abc import Iterator, Mapping

from games.announcement import Announcement, Line
from games.grand_emperor.public import Ending, PublicView
from games.grand_emperor.speech import crown
from games.story import Moment
from games.text import by_number, fill, tr

# For each kind of announcement: which sentence of its news tells it, and its weight.
_TOLD = {
    "leave": (0, 1),
    "join": (0, 1),
    "call-off": (0, 2),
    "duel": (0, 3),
    "stand": (0, 4),
    "double-loss": (0, 4),
    "declaration": (0, 5),
    "deadlock": (0, 6),
    "ending": (1, 7),
}


def moments(before: PublicView, after: PublicView, told: Mapping[str, Announcement]) -> Iterator[Moment]:
    for kind, (sentence, weight) in _TOLD.items():
        if kind in told:
            said = news(told[kind])[sentence]
            yield Moment(kind, said.text, weight, said.names)
    if (ending := after.ending) and ending.rulers and not before.ending:
        yield Moment("coronation", _crowning(ending), 7, ending.rulers)


def news(told: Announcement) -> list[Line]:
    """In the plainest words, and without the flourishes."""
    return [said for said, beat in zip(told.plain.lines, told.beats, strict=True) if not beat.flourish]


def shown_cards(view: PublicView) -> dict[str, str]:
    return {each.player: each.card for each in view.ending.shown} if view.ending else {}


def _crowning(ending: Ending) -> str:
    if ending.emperor is None:
        return crown.shared(ending.rulers).text
    allies = len(ending.winners) - 1
    if ending.side == "barbarian":
        alone = tr("{emperor} is crowned for the barbarians, and wins alone.")
        allied = by_number(
            "{emperor} is crowned for the barbarians, and wins with {n} other.",
            "{emperor} is crowned for the barbarians, and wins with {n} others.",
        )
    else:
        alone = tr("{emperor} is crowned for the empire, and wins alone.")
        allied = by_number(
            "{emperor} is crowned for the empire, and wins with {n} other.",
            "{emperor} is crowned for the empire, and wins with {n} others.",
        )
    return fill(allied if allies else alone, emperor=ending.emperor, n=allies)
