"""What one player may know beyond the public view, and the moves that are theirs to make."""

from dataclasses import dataclass

from games.coup.actions import ACTIONS
from games.coup.offers import PASS, acts, blocks, challenges, keeps, reveal
from games.coup.public import names
from games.coup.state import Stage, State
from games.protocol import Offer


@dataclass(frozen=True)
class PrivateView:
    hand: tuple[str, ...]
    drawn: tuple[str, ...]
    """While this player chooses in an exchange."""
    deck: int


def private(state: State, player: str) -> PrivateView | None:
    if not state.hands:
        return None
    return PrivateView(
        hand=names(state.hands[player]) if state.influence(player) else (),
        drawn=names(state.drawn) if player == state.exchanger else (),
        deck=len(state.deck),
    )


def offers(state: State, player: str) -> list[Offer]:
    """With real cards the table speaks its moves, so a phone has none."""
    attempt = state.attempt
    if not state.hands or state.dealing:
        return []
    if attempt is None:
        return [each for action in ACTIONS for each in acts(state, action)] if player == state.turn else []
    if player == state.exchanger:
        return keeps(state, player)
    if player == attempt.showing:
        claimed = attempt.claim.character if attempt.claim and attempt.stage is Stage.CHALLENGED else None
        return [reveal(card, card == claimed) for card in dict.fromkeys(state.hands[player])]
    if player not in state.unanswered:
        return []
    return [*challenges(state, player), PASS, *blocks(state, player).values()]
