"""The fallen guess who will be crowned, and who is a barbarian."""

from dataclasses import replace

from games.announcement import Beat, line
from games.grand_emperor.speech import fallen
from games.grand_emperor.state import Guess, State, is_barbarian
from games.names import find_player
from games.protocol import Move, Offer, Step
from games.refusal import require
from games.text import tr

WHO_IS_CROWNED, WHO_IS_A_BARBARIAN = tr("Who will be crowned?"), tr("Who is a barbarian?")


def guess(state: State, move: Move) -> Step[State]:
    state.require_playing()
    player = find_player(move.get("player"), state.players)
    require(player in state.defeated, tr("Only a player who has lost a duel may guess."))
    require(not state.electing, tr("No guess is taken during an election."))
    barbarian = None if move.get("barbarian") is None else state.survivor(move["barbarian"])
    guesses = {**state.guesses, player: Guess(state.survivor(move.get("emperor")), barbarian)}
    return Step(replace(state, guesses=guesses), line("{player}'s guess", player=player), secret=True)


def points(state: State) -> dict[str, int]:
    """Each guesser's, in seat order. There are none until the game is over."""
    barbarians = {name for name, card in state.counted.items() if is_barbarian(card)}
    return {
        name: (made.emperor in state.rulers) + (made.barbarian in barbarians)
        for name in state.players
        if state.over and (made := state.guesses.get(name))
    }


def best(state: State) -> tuple[str, ...]:
    scores = points(state)
    return tuple(name for name, score in scores.items() if score and score == max(scores.values()))


def honours(state: State) -> list[Beat]:
    """At the end of a game. The room hears who guessed best, and never whom they named."""
    if not state.guesses:
        return []
    return [fallen.honour(best(state), max(points(state).values()))]


def offers(state: State, player: str) -> list[Offer]:
    """First whom to crown, and then whom to accuse. Each tap keeps the other half of the guess."""
    if player not in state.defeated or state.electing or state.over:
        return []
    made = state.guesses.get(player, Guess("", None))
    emperor, barbarian = (name if name in state.survivors else None for name in made)
    move = {"do": "guess", "emperor": emperor, "barbarian": barbarian}
    halves = [("emperor", WHO_IS_CROWNED, made.emperor), ("barbarian", WHO_IS_A_BARBARIAN, made.barbarian)]
    return [
        Offer({**move, half: name}, name, _so_far(guessed, state), question)
        for half, question, guessed in halves[: 2 if emperor else 1]
        for name in state.survivors
    ]


def _so_far(name: str | None, state: State) -> str:
    if not name:
        return tr("Tap to guess")
    if name in state.survivors:
        return tr("Your guess: {player}", player=name)
    return tr("Your guess, {player}, is out", player=name)
