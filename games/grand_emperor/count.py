"""The secret count, and who wins by it."""

from collections.abc import Mapping
from dataclasses import replace

from games.announcement import line
from games.grand_emperor import guessing
from games.grand_emperor.election import require_election
from games.grand_emperor.speech import crown
from games.grand_emperor.state import Faction, State, is_barbarian
from games.protocol import Move, Step
from games.refusal import require
from games.text import joined, listed, tr


def scorers(state: State, faction: Faction) -> tuple[str, ...]:
    """The supporters who are worth a point: those who do not outrank their candidate."""
    rank = state.counted[faction.candidate].rank
    return tuple(name for name in faction.supporters if state.counted[name].rank <= rank)


def scores(state: State) -> dict[str, int]:
    return {faction.candidate: len(scorers(state, faction)) for faction in state.factions}


def leaders(points: Mapping[str, int]) -> tuple[str, ...]:
    """The candidates with the highest score, in the order that they stood."""
    return tuple(name for name, score in points.items() if score == max(points.values()))


def rulers(state: State, points: Mapping[str, int]) -> tuple[str, ...]:
    """Whom those scores would crown. In a deadlock it is nobody."""
    tied = leaders(points)
    if len(tied) == 1 or state.tie == "shared":
        return tied
    if state.tie == "play-on" and not state.deadlocked:
        return ()
    # Among equal ranks, max() keeps the first: the one who became a candidate first.
    return (max(tied, key=lambda name: state.counted[name].rank),)


def side(state: State) -> str:
    """Who holds the throne: "courtier", "barbarian" or, if it is shared, perhaps "both"."""
    sides = {"barbarian" if is_barbarian(state.counted[name]) else "courtier" for name in state.rulers}
    return "both" if len(sides) > 1 else "".join(sides)


def winners(state: State) -> tuple[str, ...]:
    reigning = [faction for faction in state.factions if faction.candidate in state.rulers]
    won = {name for faction in reigning for name in _winners_under(state, faction)}
    return tuple(name for name in state.survivors if name in won)


def _winners_under(state: State, faction: Faction) -> list[str]:
    if is_barbarian(state.counted[faction.candidate]):
        return [name for name in state.survivors if is_barbarian(state.counted[name])]
    return [name for name in faction.members if not is_barbarian(state.counted[name])]


def count(state: State, move: Move) -> Step[State]:
    require_election(state)
    require(not state.undecided, tr("The count waits for {players}.", players=listed(state.undecided)))
    for name in state.survivors:
        state.card_of(name)

    if not (crowned := rulers(state, scores(state))):
        advice = joined(state.if_real_cards(tr("Hand every card back.")), tr("Anyone may declare again."))
        return Step(
            replace(state, factions=(), deadlocked=True), line("the count"), (crown.deadlock(),), advice
        )

    if len(crowned) > 1:
        after = replace(state, sharing=crowned, as_counted=state.cards)
    else:
        after = replace(state, emperor=crowned[0], as_counted=state.cards)
    told = crown.coronation(crowned, side(after), winners(after), *guessing.honours(after))
    return Step(after, line("the count"), (told,))
