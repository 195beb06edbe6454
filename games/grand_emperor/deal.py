"""The deck, and entering who holds which card."""

from dataclasses import replace

from games.announcement import line
from games.cards import Suit, card_named
from games.grand_emperor.duel import contradiction
from games.grand_emperor.state import State
from games.protocol import Move, Step
from games.refusal import require
from games.text import joined, tr

BEST_WITH = range(10, 21)


def recipe(players: int) -> dict[Suit, int]:
    """Suits as even as possible. Left-over places go to Clubs, then Diamonds, then Hearts."""
    each, left_over = divmod(players, len(Suit))
    return {suit: each + (place < left_over) for place, suit in enumerate(Suit)}


def holder(state: State, card_name: str) -> str | None:
    return next((name for name, card in state.cards.items() if card.name == card_name), None)


def enter_card(state: State, move: Move) -> Step[State]:
    require(not state.app_deals, tr("The app deals this game, so no card is entered."))
    player = state.survivor(move.get("player"))
    card = card_named(move.get("card"))
    other = None if move.get("unchecked") is True else holder(state, card.name)
    require(
        other in (None, player),
        tr("That card is already entered for {player}. Check both cards.", player=other),
    )
    after = replace(state, cards={**state.cards, player: card})
    too_many = tr(
        "That makes more cards of one suit than the recipe has. It is accepted, but check the deck."
    )
    advice = joined(contradiction(after, player), too_many if _over_quota(after, player) else "")
    return Step(after, line("the entry of {player}'s card", player=player), advice=advice, secret=True)


def _over_quota(state: State, player: str) -> bool:
    suit = state.cards[player].suit
    at_the_deal = state.players[: state.dealt]
    holders = [name for name in at_the_deal if name in state.cards and state.cards[name].suit is suit]
    return player in holders and len(holders) > recipe(state.dealt)[suit]
