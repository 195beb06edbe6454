"""What the table does with the real cards and chips after an undo."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from games.coup.actions import EXCHANGE
from games.coup.state import Stage, State
from games.text import joined, plural, tr


def handing_back(states: Sequence[State]) -> str:
    """`states` run from the one that stands again to the last that was undone."""
    now, was = states[0], states[-1]
    back = [tr("{name} is back.", name=name) for name in now.survivors if name not in was.survivors]
    if now.app_deals:
        return joined(*back)
    latest_first = reversed(list(pairwise(states)))
    cards = [chore for before, after in latest_first for chore in _cards(before, after)]
    coins = [
        plural("{name} should have {n} coin.", "{name} should have {n} coins.", now.coins[name], name=name)
        for name in now.players
        if now.coins[name] != was.coins[name]
    ]
    return joined(*back, *(cards or [tr("No card changes hands.")]), *coins)


def _cards(before: State, after: State) -> Iterator[str]:
    if attempt := before.attempt:
        challenged = attempt.stage is Stage.CHALLENGED
        played_on = after.attempt is None and not after.over and attempt.actor in after.survivors
        if challenged and attempt.claim and after.attempt and after.attempt.stage is Stage.PENALTY:
            player, card = attempt.claim.player, attempt.claim.character.rank_title
            yield tr(
                "{player} returns the card that was drawn, and takes that {card} back from the deck.",
                player=player,
                card=card,
            )
        elif attempt.action is EXCHANGE and played_on and not challenged:
            yield tr(
                "{player} swaps back any cards that were exchanged, and shuffles the deck.",
                player=attempt.actor,
            )
    for name in before.players:
        for lost in after.lost[name][len(before.lost[name]) :]:
            yield tr("{name} takes that {character} back, face down.", name=name, character=lost.rank_title)
        if name in after.left - before.left:
            yield tr("Hand {name}'s hidden cards back.", name=name)
