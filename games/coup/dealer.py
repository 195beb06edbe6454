"""When the app deals: the deal, each draw, and the cards kept in an exchange."""

from collections import Counter
from dataclasses import replace
from random import Random

from games import dealing
from games.announcement import announce, line
from games.coup import outcomes, words
from games.coup.characters import FIFTEEN, Character, character_named, in_order
from games.coup.course import Course
from games.coup.speech import turns
from games.coup.state import HAND, State
from games.protocol import Cue, Move, Step
from games.refusal import Refusal, require
from games.steps import Steps
from games.text import plural, tr


def deal(state: State, move: Move) -> Step[State]:
    require(state.app_deals, dealing.REAL_CARDS)
    require(not state.hands, dealing.DEALT_ALREADY)
    pairs = move.get("cards")
    if not isinstance(pairs, list) or len(pairs) != len(state.players):
        raise Refusal(tr("A deal lists {number} hands, in seat order.", number=len(state.players)))
    hands = {name: _cards(pair, HAND) for name, pair in zip(state.players, pairs, strict=True)}
    dealt = Counter(card for hand in hands.values() for card in hand)
    require(dealt <= Counter(FIFTEEN), tr("There are only three of each character."))
    told = announce("deal", dealing.DEALT, tr("Hold a finger on yours to see them."))
    return Step(replace(state, hands=hands, shuffle=dealing.shuffle_of(move)), line("the deal"), (told,))


def draw(state: State, move: Move) -> Step[State]:
    owed = state.owed
    require(owed and owed.player == move.get("player"), tr("That player has no card to draw now."))
    assert owed
    player, cards = owed.player, _cards(move.get("cards"), owed.cards)
    require(Counter(cards) <= Counter(state.deck), tr("The deck does not hold that."))
    after = replace(state, owed=None, draws=(*state.draws, player))
    if state.exchanger:
        after = replace(after, drawn=cards)
    else:
        after = after.with_hand(player, (*state.hands[player], *cards))
    return Step(after, line("{player}'s draw", player=player))


def keep(state: State, move: Move) -> Step[State]:
    player = state.survivor(move.get("player"))
    require(
        player == state.exchanger,
        tr(
            "{player} has no cards to choose from now. {what_is_awaited}",
            player=player,
            what_is_awaited=words.awaited(state),
        ),
    )
    kept = _cards(move.get("cards"), state.influence(player))
    require(
        Counter(kept) <= Counter((*state.hands[player], *state.drawn)),
        tr("Only cards that were held or drawn can be kept."),
    )
    course = Course(state.with_hand(player, kept), "claim").tell(turns.KEPT(player=player))
    return outcomes.end_turn(course).step(line("{player}'s choice of cards", player=player))


def moves(state: State, chance: Random) -> Steps[list[Cue]]:
    yield  # One step is enough.
    if owed := state.owed:
        nth = f"{state.draws.count(owed.player)} {owed.player}"
        cards = dealing.shuffled(state.deck, state.shuffle, nth)[: owed.cards]
        return [Cue({"do": "draw", "player": owed.player, "cards": [card.name for card in cards]})]
    deck = [card.name for card in chance.sample(FIFTEEN, len(FIFTEEN))]
    hands = [deck[seat * HAND : (seat + 1) * HAND] for seat in range(len(state.players))]
    return [Cue({"do": "deal", "cards": hands, "shuffle": dealing.new_shuffle(chance)})]


def _cards(names: object, number: int) -> tuple[Character, ...]:
    if not isinstance(names, list) or len(names) != number:
        raise Refusal(
            plural("The move must list {n} character.", "The move must list {n} characters.", number)
        )
    return in_order(map(character_named, names))
