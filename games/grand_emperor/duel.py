"""Duels."""

from dataclasses import replace

from games.announcement import announce, line
from games.cards import Card
from games.grand_emperor import words
from games.grand_emperor.state import State, is_barbarian
from games.protocol import Move, Step
from games.refusal import Refusal, require


def strength(card: Card) -> tuple[bool, int]:
    """Any courtier beats any barbarian. After that, rank decides."""
    return not is_barbarian(card), card.rank


def duel(state: State, move: Move) -> Step[State]:
    state.require_playing()
    require(not state.electing, "There are no duels during an election.")
    names = move.get("players")
    if not isinstance(names, list | tuple) or len(names) != 2:
        raise Refusal("A duel takes two players.")
    first, second = map(state.survivor, names)
    require(first != second, "Nobody can duel themselves.")
    one, other = strength(state.card_of(first)), strength(state.card_of(second))

    if one == other:
        losers = {first, second}
        outcome = announce(
            "double-loss", words.DUEL, line("{} and {} both fall, and are out.", first, second)
        )
        advice = f"Keep both cards: {first}'s and {second}'s."
    else:
        winner, loser = (first, second) if one > other else (second, first)
        losers = {loser}
        outcome = announce("duel", words.DUEL, line("{} wins the duel, and {} is out.", winner, loser))
        advice = f"Hand {winner}'s card back. Keep {loser}'s."

    after = replace(state, defeated=state.defeated | losers)
    summary = line("the duel between {} and {}", first, second)
    return Step(after, summary, (outcome, *words.if_deserted(after)), state.if_real_cards(advice))
