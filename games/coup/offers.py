"""Each move as it is put to a player: on a phone when the app deals, and on the console either way."""

from itertools import combinations

from games.coup.actions import Action
from games.coup.characters import Character, in_order
from games.coup.public import names
from games.coup.state import State
from games.protocol import Move, Offer
from games.text import listed, tr

PASS = Offer({"do": "pass"}, tr("Pass"), tr("No objection"))
ALLOW: Move = {"do": "allow"}
"""The Moderator's word that nobody objects."""


def acts(state: State, action: Action) -> list[Offer]:
    """One for each target, if the action has any."""
    detail = (
        tr("As {title}. {effect}", title=action.claims.title, effect=action.effect)
        if action.claims
        else action.effect
    )
    if not action.targeted:
        return [Offer({"do": action.name}, action.title, detail)]
    rivals = (name for name in state.survivors if name != state.turn)
    return [Offer({"do": action.name, "target": name}, name, detail, action.title) for name in rivals]


def challenges(state: State, player: str) -> list[Offer]:
    claim = state.attempt.claim if state.attempt and player in state.challengers else None
    return (
        [Offer({"do": "challenge"}, tr("Challenge"), tr("That is no {title}", title=claim.character.title))]
        if claim
        else []
    )


def blocks(state: State, player: str) -> dict[Character, Offer]:
    guards = state.attempt.action.blocked_by if state.attempt and player in state.blockers else ()
    return {
        guard: Offer({"do": "block", "as": guard.name}, tr("Block as {title}", title=guard.title))
        for guard in guards
    }


def reveal(card: Character, proves: bool = False) -> Offer:
    shown = tr("Show {character}", character=card.term.words), tr("It proves the claim")
    lost = tr("Give up {character}", character=card.term.words), tr("It stays face up")
    return Offer({"do": "reveal", "card": card.name}, *(shown if proves else lost), secret=True)


def keeps(state: State, player: str) -> list[Offer]:
    hand = state.hands[player]
    return [
        Offer(
            {"do": "keep", "cards": list(names(kept))},
            tr("Keep {characters}", characters=listed([card.title for card in kept])),
            tr("As before") if kept == hand else "",
            secret=True,
        )
        for kept in dict.fromkeys(combinations(in_order((*hand, *state.drawn)), len(hand)))
    ]
