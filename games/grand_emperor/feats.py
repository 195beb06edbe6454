"""What a finished game counts towards the night's awards."""

from collections.abc import Iterator, Sequence

from games.awards import Award, Feat
from games.grand_emperor import count, guessing
from games.grand_emperor.state import State
from games.protocol import Step
from games.text import by_number, tr

SWORD = Award(
    tr("The sharpest sword"),
    "swords",
    by_number(
        "The prize for the sharpest sword goes to {holders}, with one duel won.",
        "The prize for the sharpest sword goes to {holders}, with {n} duels won.",
    ),
    least=2,
)
GHOST = Award(
    tr("The wisest ghost"),
    "hourglass",
    by_number(
        "The prize for the wisest ghost goes to {holders}, for guessing best in one game.",
        "The prize for the wisest ghost goes to {holders}, for guessing best in {n} games.",
    ),
    least=1,
)
KINGMAKER = Award(
    tr("The kingmaker"),
    "sceptre",
    by_number(
        "The prize for the kingmaker goes to {holders}, for backing the new Emperor once.",
        "The prize for the kingmaker goes to {holders}, for backing the new Emperor {n} times.",
    ),
    least=2,
)
TONGUE = Award(
    tr("The silver tongue"),
    "banner",
    by_number(
        "The prize for the silver tongue goes to {holders}, for winning over one supporter.",
        "The prize for the silver tongue goes to {holders}, for winning over {n} supporters.",
    ),
    least=3,
)
TERROR = Award(
    tr("The terror of the empire"),
    "mask",
    by_number(
        "The prize for the terror of the empire goes to {holders}, for winning once as a barbarian.",
        "The prize for the terror of the empire goes to {holders}, for winning {n} times as a barbarian.",
    ),
    least=2,
)


def feats(steps: Sequence[Step[State]]) -> Iterator[Feat]:
    """From the game as it ended, since a card that is corrected afterwards is no public fact."""
    state = next(step.state for step in steps if step.state.over)
    yield from ((SWORD, duel.winner) for duel in state.duels if duel.winner)
    yield from ((GHOST, name) for name in guessing.best(state))
    for faction in state.factions:
        yield from ((TONGUE, faction.candidate) for _ in faction.supporters)
        yield from ((KINGMAKER, name) for name in faction.supporters if faction.candidate in state.rulers)
    if count.side(state) == "barbarian":
        yield from ((TERROR, name) for name in count.winners(state))
