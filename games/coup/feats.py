"""What a finished game counts towards the night's awards."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from games.awards import Award, Feat
from games.coup.state import State
from games.protocol import Step
from games.text import by_number, tr

NOSE = Award(
    tr("The lie detector"),
    "scales",
    by_number(
        "The prize for the lie detector goes to {holders}, for calling one bluff.",
        "The prize for the lie detector goes to {holders}, for calling {n} bluffs.",
    ),
    least=2,
)


def feats(steps: Sequence[Step[State]]) -> Iterator[Feat]:
    for before, step in pairwise(steps):
        attempt = before.state.attempt
        if attempt and attempt.challenger and any(told.kind == "bluff" for told in step.announcements):
            yield NOSE, attempt.challenger
