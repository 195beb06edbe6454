"""What one player may know beyond the public view, and the moves that are theirs to make."""

from dataclasses import dataclass
from itertools import combinations

from games.announcement import listed
from games.coup.actions import ACTIONS, Action
from games.coup.characters import Character, in_order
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
        return [each for action in ACTIONS for each in _acts(state, action)] if player == state.turn else []
    if player == state.exchanger:
        return _keeps(state, player)
    if player == attempt.showing:
        claimed = attempt.claim.character if attempt.claim and attempt.stage is Stage.CHALLENGED else None
        return [_shows(card, card == claimed) for card in dict.fromkeys(state.hands[player])]
    return _answers(state, player) if player in state.unanswered else []


def _acts(state: State, action: Action) -> list[Offer]:
    detail = f"As {action.claims.title}. {action.effect}" if action.claims else action.effect
    if not action.targeted:
        return [Offer({"do": action.name}, action.title, detail)]
    rivals = (name for name in state.survivors if name != state.turn)
    return [Offer({"do": action.name, "target": name}, name, detail, action.title) for name in rivals]


def _answers(state: State, player: str) -> list[Offer]:
    assert state.attempt
    claim, answers = state.attempt.claim, []
    if claim and player in state.challengers:
        answers.append(Offer({"do": "challenge"}, "Challenge", f"That is no {claim.character.title}"))
    answers.append(Offer({"do": "pass"}, "Pass", "No objection"))
    blocks = state.attempt.action.blocked_by if player in state.blockers else ()
    return answers + [Offer({"do": "block", "as": c.name}, f"Block as {c.title}") for c in blocks]


def _shows(card: Character, proves: bool) -> Offer:
    label, detail = ("Show", "It proves the claim") if proves else ("Give up", "It stays face up")
    return Offer({"do": "reveal", "card": card.name}, f"{label} the {card.title}", detail, secret=True)


def _keeps(state: State, player: str) -> list[Offer]:
    hand = state.hands[player]
    return [
        Offer(
            {"do": "keep", "cards": list(names(kept))},
            f"Keep {listed([card.title for card in kept])}",
            "As before" if kept == hand else "",
            secret=True,
        )
        for kept in dict.fromkeys(combinations(in_order((*hand, *state.drawn)), len(hand)))
    ]
