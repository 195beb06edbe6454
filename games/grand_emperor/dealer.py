"""When the app deals: the deal, and a latecomer's draw."""

from collections import Counter
from dataclasses import replace
from random import Random

from games import dealing
from games.announcement import announce, line
from games.cards import PACK, card_named
from games.grand_emperor.deal import holder, recipe
from games.grand_emperor.state import State
from games.names import folded
from games.protocol import Cue, Move, Step
from games.refusal import Refusal, require
from games.steps import Steps
from games.text import tr


def deal(state: State, move: Move) -> Step[State]:
    _require_app(state)
    require(not state.cards, dealing.DEALT_ALREADY)
    names = move.get("cards")
    if not isinstance(names, list) or len(names) != state.dealt:
        raise Refusal(tr("A deal lists {number} cards, in seat order.", number=state.dealt))
    cards = [card_named(name) for name in names]
    require(len(set(cards)) == len(cards), tr("A deal cannot hold a card twice."))
    require(Counter(card.suit for card in cards) == recipe(state.dealt), tr("A deal must follow the recipe."))
    after = replace(
        state,
        cards=dict(zip(state.players[: state.dealt], cards, strict=True)),
        shuffle=dealing.shuffle_of(move),
    )
    told = announce("deal", dealing.DEALT, tr("Hold a finger on your card to see it, and show nobody."))
    return Step(after, line("the deal"), (told,))


def draw(state: State, move: Move) -> Step[State]:
    _require_app(state)
    require(state.cards, tr("The deal comes first."))
    player = state.survivor(move.get("player"))
    require(player not in state.cards, tr("{player} already has a card.", player=player))
    card = card_named(move.get("card"))
    require(holder(state, card.name) is None, tr("That card has already been dealt."))
    after = replace(state, cards={**state.cards, player: card})
    return Step(after, line("{player}'s draw", player=player), secret=True)


def due(state: State) -> bool:
    return state.app_deals and not state.over and any(name not in state.cards for name in state.survivors)


def moves(state: State, chance: Random) -> Steps[list[Cue]]:
    yield  # One step is enough.
    if state.cards:
        player = next(name for name in state.survivors if name not in state.cards)
        # The whole pack is shuffled, so that another latecomer's draw does not change this one.
        pack = dealing.shuffled(PACK, state.shuffle, folded(player))
        card = next(card for card in pack if card not in state.cards.values())
        return [Cue({"do": "draw", "player": player, "card": card.name})]
    deck = [
        card.name
        for suit, number in recipe(state.dealt).items()
        for card in chance.sample([card for card in PACK if card.suit is suit], number)
    ]
    chance.shuffle(deck)
    return [Cue({"do": "deal", "cards": deck, "shuffle": dealing.new_shuffle(chance)})]


def _require_app(state: State) -> None:
    state.require_playing()
    require(state.app_deals, dealing.REAL_CARDS)
