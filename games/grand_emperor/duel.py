"""Duels."""

from collections.abc import Mapping
from dataclasses import replace

from games.announcement import announce, line
from games.cards import PACK, Card
from games.grand_emperor import words
from games.grand_emperor.speech import duels, fallen
from games.grand_emperor.state import Duel, State, is_barbarian
from games.names import find_player
from games.protocol import Move, Step
from games.refusal import Refusal, require
from games.text import tr


def strength(card: Card) -> tuple[bool, int]:
    """Any courtier beats any barbarian. After that, rank decides."""
    return not is_barbarian(card), card.rank


def stronger(state: State, first: str, second: str) -> str | None:
    """Whose card wins. None if both fall."""
    return _winner({first: state.card_of(first), second: state.card_of(second)})


def _winner(cards: Mapping[str, Card]) -> str | None:
    (first, one), (second, other) = ((name, strength(card)) for name, card in cards.items())
    return None if one == other else first if one > other else second


def contradiction(state: State, player: str) -> str:
    """A warning for the Moderator, if the player's card cannot have ended one of their duels as it ended."""
    card = state.cards[player]
    for fought in (each for each in state.duels if player in each.players):
        (rival,) = set(fought.players) - {player}
        possible = [state.cards[rival]] if rival in state.cards else set(PACK) - {card}
        if all(_winner({player: card, rival: other}) != fought.winner for other in possible):
            return tr(
                "That card does not fit the duel between {player} and {rival}. The result stands.",
                player=player,
                rival=rival,
            )
    return ""


def challenge(state: State, move: Move) -> Step[State]:
    """Calls a duel whose cards are still to be entered. It binds nobody."""
    first, second = _duellists(state, move)
    require({first, second} != set(state.facing), tr("That duel has been called already."))
    told = announce("swords", duels.call(first, second, _wins(state), flourish=False))
    summary = line("the challenge between {player} and {rival}", player=first, rival=second)
    return Step(replace(state, facing=(first, second)), summary, (told,))


def withdraw(state: State, move: Move) -> Step[State]:
    require(state.facing, tr("No duel has been called."))
    first, second = state.facing
    summary = line("the withdrawal of {player} and {rival} from their duel", player=first, rival=second)
    return Step(replace(state, facing=()), summary, (duels.WITHDRAWN,))


def duel(state: State, move: Move) -> Step[State]:
    first, second = _duellists(state, move)
    return _fought(state, first, second, stronger(state, first, second))


def judge(state: State, move: Move) -> Step[State]:
    """A duel that the Moderator settles by eye."""
    first, second = _duellists(state, move)
    require("winner" in move, tr("The move must name the winner, or give null if both fall."))
    winner = None if move["winner"] is None else find_player(move["winner"], state.players)
    require(winner in (first, second, None), tr("{player} is not in this duel.", player=winner))
    if {first, second} <= state.cards.keys() and move.get("unchecked") is not True:
        require(
            winner == stronger(state, first, second),
            tr("The two cards that were entered give another result. Check both cards."),
        )
    return _fought(state, first, second, winner)


def _fought(state: State, first: str, second: str, winner: str | None) -> Step[State]:
    """Every duel ends here, so the room is told the same whoever decided it."""
    called, wins = {first, second} == set(state.facing), _wins(state)
    if called:
        first, second = state.facing

    if winner is None:
        fought, kind = Duel((first, second), None), "double-loss"
        verdict = duels.double_loss(first, second)
        advice = tr("Keep both cards: {player}'s and {rival}'s.", player=first, rival=second)
    else:
        loser = second if winner == first else first
        fought, kind = Duel((first, second), winner), "duel"
        verdict = duels.verdict(winner, loser, fought.players, wins)
        advice = tr("Hand {winner}'s card back. Keep {loser}'s.", winner=winner, loser=loser)

    after = replace(
        state, defeated=state.defeated | {*fought.losers}, duels=(*state.duels, fought), facing=()
    )
    call = [] if called else [duels.call(first, second, wins, flourish=True)]
    reminder = [] if state.duels else [fallen.reminder(fought.players)]
    told = announce(kind, *call, verdict, *reminder), *words.if_deserted(after)
    return Step(
        after,
        line("the duel between {player} and {rival}", player=first, rival=second),
        told,
        state.if_real_cards(advice),
    )


def pair(move: Move) -> tuple[object, object]:
    names = move.get("players")
    if not isinstance(names, list | tuple) or len(names) != 2:
        raise Refusal(tr("A duel takes two players."))
    return names[0], names[1]


def _duellists(state: State, move: Move) -> tuple[str, str]:
    state.require_playing()
    require(not state.electing, tr("There are no duels during an election."))
    first, second = map(state.survivor, pair(move))
    require(first != second, tr("Nobody can duel themselves."))
    return first, second


def _wins(state: State) -> duels.Wins:
    return {name: len(state.beaten_by(name)) for name in state.survivors}
