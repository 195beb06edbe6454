"""The moves worth trying in each game. Every legal move is among them, bar free text, deals and draws."""

from itertools import permutations, product

from games.cards import PACK
from games.coup import private
from games.coup.actions import ACTIONS
from games.coup.characters import CHARACTERS
from games.coup.turn import allow
from games.emperor import piece_move
from tests.games.emperor.positions import piece_moves

UNOPPOSED = {"reveal", *(action.name for action in ACTIONS)}


def proposals(game, state):
    return {"grand-emperor": _grand_emperor, "coup": _coup, "emperor": _emperor}[game.id](state)


def _grand_emperor(state):
    yield from (
        {"do": do}
        for do in ("count", "call-off", "open", "withdraw", "explain", "unmask", "show-all", "tell")
    )
    yield from ({"do": "show", "player": player} for player in state.players)
    for player in state.players:
        yield from ({"do": "correct", "player": player, "card": card.name} for card in PACK)
    yield {"do": "count", "aloud": True}
    for player, emperor in product(sorted(state.defeated), state.survivors):
        guess = {"do": "guess", "player": player, "emperor": emperor}
        yield from (guess, *({**guess, "barbarian": each} for each in state.survivors))
    for player in state.survivors:
        yield from ({"do": do, "player": player} for do in ("declare", "stand", "leave", "ask-again"))
        yield from ({"do": "card", "player": player, "card": card.name} for card in PACK)
        choices = [{"do": "support", "player": player, "candidate": each} for each in state.candidates]
        yield from choices
        yield from ({**each, "misheard": True} for each in (*choices, {"do": "stand", "player": player}))
    for pair in permutations(state.survivors, 2):
        yield from ({"do": do, "players": list(pair)} for do in ("challenge", "duel"))
        yield from ({"do": "judge", "players": list(pair), "winner": each} for each in (*pair, None))
    yield from ({"do": "recall", "players": list(fought.players)} for fought in state.duels)


def _coup(state):
    yield from _coup_moves(state)
    if state.attempt and state.attempt.open and not state.dealing:
        later = _coup_moves(allow(state, {}).state)
        yield from ({**each, "unopposed": True} for each in later if each["do"] in UNOPPOSED)


def _coup_moves(state):
    for action in ACTIONS:
        move = {"do": action.name, "player": state.turn}
        yield from [{**move, "target": name} for name in state.survivors] if action.targeted else [move]
    yield from ({"do": "allow"}, {"do": "time-up"})
    if keeper := state.exchanger:
        yield from (offer.by(keeper) for offer in private.offers(state, keeper))
    for player in state.survivors:
        yield from ({"do": do, "player": player} for do in ("challenge", "pass", "leave"))
        for character in CHARACTERS:
            yield {"do": "block", "player": player, "as": character.name}
            yield {"do": "reveal", "player": player, "card": character.name}


def _emperor(state):
    return [piece_move(*move) for move in piece_moves(state.position)] or [{"do": "pass"}]
