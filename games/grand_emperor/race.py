"""Counting aloud: the factions race to the throne, point by point."""

from dataclasses import replace

from games.announcement import Beat, line
from games.grand_emperor import count
from games.grand_emperor.public import Race, public
from games.grand_emperor.state import State
from games.protocol import Move, Step
from games.refusal import require
from games.text import tr


def counted(state: State, move: Move) -> Step[State]:
    """The count, aloud if the move asks for that. A deadlock is told as ever."""
    aloud = move.get("aloud", False)
    require(isinstance(aloud, bool), tr('Under "aloud", a count has true or false.'))
    step = count.count(state, move)
    if not (aloud and step.state.over):
        return step
    (told,) = step.announcements
    opening, *coronation = told.beats
    raced = replace(told, beats=(opening, *_beats(state), *coronation))
    return replace(step, state=replace(step.state, scores_heard=True), announcements=(raced,))


def _beats(state: State) -> list[Beat]:
    scorers = {name for faction in state.factions for name in count.scorers(state, faction)}
    order, before, beats = _order(state), public(state), []
    for heard, name in enumerate(order, 1):
        race = Race(order[:heard], tuple(each for each in order[:heard] if each in scorers))
        wording = tr("{supporter} scores.") if name in scorers else tr("No point from {supporter}.")
        said, view = replace(line(wording, supporter=name), brief=True), replace(before, race=race)
        beats.append(Beat(said, "race", (name,), view=view, flourish=True, fleeting=True))
    return beats


def _order(state: State) -> tuple[str, ...]:
    """From faction to faction, spread out so that each has a supporter left until near the end."""
    shares = {
        name: (place + 0.5) / len(faction.supporters)
        for faction in state.factions
        for place, name in enumerate(faction.supporters)
    }
    return tuple(sorted(shares, key=shares.__getitem__))
