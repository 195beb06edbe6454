"""The secret count, and who wins by it."""

from dataclasses import replace

from games.announcement import line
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


def leaders(state: State) -> list[str]:
    """The candidates with the highest score, in the order that they stood."""
    scores = {faction.candidate: len(scorers(state, faction)) for faction in state.factions}
    return [name for name, score in scores.items() if score == max(scores.values())]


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

    tied = leaders(state)
    if len(tied) > 1 and state.tie == "play-on" and not state.deadlocked:
        advice = joined(state.if_real_cards(tr("Hand every card back.")), tr("Anyone may declare again."))
        return Step(
            replace(state, factions=(), deadlocked=True), line("the count"), (crown.deadlock(),), advice
        )

    if len(tied) > 1 and state.tie == "shared":
        after = replace(state, sharing=tuple(tied), as_counted=state.cards)
    else:
        # Among equal ranks, max() keeps the first: the one who became a candidate first.
        emperor = max(tied, key=lambda name: state.counted[name].rank)
        after = replace(state, emperor=emperor, as_counted=state.cards)
    return Step(after, line("the count"), (crown.coronation(after.rulers, side(after), winners(after)),))
