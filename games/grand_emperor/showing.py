"""After the game, on the Moderator's word: the cards, the duels again, and the count explained."""

from collections.abc import Iterable
from dataclasses import replace

from games.announcement import Beat, Line, announce, line
from games.cards import Card
from games.grand_emperor.count import leaders, scores
from games.grand_emperor.duel import pair, stronger
from games.grand_emperor.speech import cards
from games.grand_emperor.state import Duel, Feature, State, is_barbarian
from games.names import find_player
from games.protocol import Move, Step
from games.refusal import Refusal, require
from games.text import tr


def unshown(state: State) -> list[str]:
    """Whose cards are left to show, in the order with most suspense: the fallen first, the Emperor last."""
    names = [name for name in state.players if name in state.cards and name not in state.shown]
    return sorted(names, key=lambda n: (n in state.rulers, n in state.candidates, n in state.survivors))


def show(state: State, move: Move) -> Step[State]:
    require_over(state)
    player = find_player(move.get("player"), state.players)
    card = _card_of(state, player)
    require(player not in state.shown, tr("{player}'s card is already shown.", player=player))
    after = with_shown(state, [player], "card")
    told = cards.shown(player, card, is_barbarian(card), *slips_exposed(state, after))
    return Step(after, line("the showing of {player}'s card", player=player), (told,))


def unmask(state: State, move: Move) -> Step[State]:
    """It is never refused for want of a barbarian, or a greyed button would tell of the hidden cards."""
    require_over(state)
    require(state.feature != "barbarians", tr("The barbarians have just been unmasked."))
    barbarians = [name for name in state.players if name in state.cards and is_barbarian(state.cards[name])]
    after = with_shown(state, barbarians, "barbarians")
    told = cards.unmasked(barbarians, *_unknown(state), *slips_exposed(state, after))
    return Step(after, line("the unmasking of the barbarians"), (told,))


def show_all(state: State, move: Move) -> Step[State]:
    require_over(state)
    require(state.cards, tr("No card was ever entered."))
    require(unshown(state) or state.feature != "all", tr("Every card is on show already."))
    after = with_shown(state, unshown(state), "all")
    told = cards.every_card(*_unknown(state), *slips_exposed(state, after))
    return Step(after, line("the showing of every card"), (told,))


def recall(state: State, move: Move) -> Step[State]:
    require_over(state)
    names = {find_player(name, state.players) for name in pair(move)}
    duel = next((each for each in state.duels if set(each.players) == names), None)
    if duel is None:
        raise Refusal(tr("Those two fought no duel."))
    held = {name: state.cards[name] for name in duel.players if name in state.cards}
    if len(held) == 2:
        told = cards.recalled(duel.players, [*held.values()], *[cards.WRONG_ENTRY] * _misjudged(state, duel))
    else:
        told = cards.recalled_unseen(duel.players, duel.winner, held)
    after = replace(with_shown(state, held, "duel"), recalled=duel)
    player, rival = duel.players
    return Step(
        after,
        line("the showing of the duel between {player} and {rival}", player=player, rival=rival),
        (told,),
    )


def explain(state: State, move: Move) -> Step[State]:
    require(state.rulers, tr("There is no count to explain until an Emperor is crowned."))
    require(not state.explained, tr("The count is already explained."))
    rule = Beat(
        line("Each supporter scores a point, unless their card is higher than the candidate's."), reveals=True
    )
    totals = (cards.score(*each) for each in scores(state).items())
    wrong = [cards.WRONG_ENTRY] if miscounted(state) else []
    told = announce("explanation", rule, *totals, *tie_break(state), *wrong)
    after = replace(with_shown(state, (), "count"), explained=True)
    return Step(after, line("the explanation of the count"), (told,))


def tie_break(state: State) -> tuple[Line, ...]:
    tied = leaders(scores(state))
    if state.emperor is None or len(tied) == 1:
        return ()
    ranks = [state.counted[name].rank for name in tied]
    if ranks.count(max(ranks)) == 1:
        return (line("The tie went to {emperor}, who held the highest card.", emperor=state.emperor),)
    return (
        line(
            "The tie went to {emperor}, who entered the race first, as the cards were equal.",
            emperor=state.emperor,
        ),
    )


def _unknown(state: State) -> list[Line]:
    names = [name for name in state.players if name not in state.cards]
    return [cards.unknown(names)] if names else []


def _misjudged(state: State, duel: Duel) -> bool:
    return set(duel.players) <= state.cards.keys() and stronger(state, *duel.players) != duel.winner


def miscounted(state: State) -> list[str]:
    """Those whose card was corrected after the count had used it, and the result left to stand."""
    return [name for name in state.survivors if state.cards.get(name) != state.counted.get(name)]


def slips_exposed(before: State, after: State) -> list[Line]:
    """The room is told of a wrong result once it has seen the cards that give it away."""
    slips = [set(duel.players) for duel in after.duels if _misjudged(after, duel)]
    slips += ({name} for name in miscounted(after))
    exposed = any(slip <= set(after.shown) and not slip <= set(before.shown) for slip in slips)
    return [cards.WRONG_ENTRY] if exposed else []


def require_over(state: State) -> None:
    require(state.over, tr("No card is shown before the game is over."))


def _card_of(state: State, player: str) -> Card:
    require(player in state.cards, tr("{player}'s card was never entered.", player=player))
    return state.cards[player]


def with_shown(state: State, players: Iterable[str], feature: Feature) -> State:
    return replace(
        state, shown=tuple(dict.fromkeys((*state.shown, *players))), feature=feature, recalled=None
    )
