"""What the Moderator does with the real cards after an undo."""

from collections.abc import Sequence
from itertools import pairwise

from games.grand_emperor.state import State
from games.text import either_of, joined, listed, tr


def handing_back(states: Sequence[State]) -> str:
    """`states` run from the one that stands again to the last that was undone."""
    now, was = states[0], states[-1]
    back = [name for name in now.survivors if name not in was.survivors]
    if now.app_deals or now.over:
        return joined(*(tr("{name} is back.", name=name) for name in back))
    chores = [tr("{name} is back. Hand {name}'s card back.", name=name) for name in back]
    if len(back) > 1:
        chores = [tr("{players} are back. Hand their cards back.", players=listed(back))]
    if called := [name for name in was.facing if name not in now.facing and name not in back]:
        chores.append(tr("Hand back any card that you took from {players}.", players=either_of(called)))
    chores += [
        tr("Put {name}'s card with the unused ones.", name=name) for name in was.players[len(now.players) :]
    ]
    if any(after.rulers and not before.rulers for before, after in pairwise(states)):
        chores.append(tr("Hand back any cards that you took for the count."))
    return joined(*chores) or tr("No card changes hands.")
