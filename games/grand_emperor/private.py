"""What one player may know beyond the public view: their own card."""

from dataclasses import dataclass

from games.grand_emperor.state import State, is_barbarian


@dataclass(frozen=True)
class PrivateView:
    card: str
    barbarian: bool


def private(state: State, player: str) -> PrivateView | None:
    """A real card is never sent: its holder has it, and its entry is a secret step."""
    if not state.app_deals or player not in state.cards:
        return None
    card = state.cards[player]
    return PrivateView(card.name, is_barbarian(card))
