"""Playing on while the whole room can see the console."""

from dataclasses import replace

from games.coup.characters import CHARACTERS
from games.coup.state import State
from games.protocol import Secrets


def _blanked(state: State) -> State:
    blank = (CHARACTERS[0],)
    hands = {name: blank * len(hand) for name, hand in state.hands.items()}
    return replace(state, hands=hands, drawn=blank * len(state.drawn), shuffle="")


SECRETS = Secrets(_blanked, move_fields=("card", "cards", "shuffle"))
