"""Declaring for the throne, and the roll call."""

import math
from dataclasses import replace

from games.announcement import line
from games.grand_emperor import words
from games.grand_emperor.speech import clock, elections
from games.grand_emperor.state import Faction, State
from games.protocol import Move, Step
from games.refusal import require
from games.text import tr


def require_election(state: State) -> None:
    state.require_playing()
    require(state.electing, tr("There is no election: somebody must declare first."))


def open_throne(state: State, move: Move) -> Step[State]:
    state.require_playing()
    require(move["at"] < state.wait, tr("The throne is open already."))
    after = replace(state, wait=math.floor(move["at"]), opened=True)
    return Step(after, line("the opening of the throne"), (clock.throne_open(),))


def declare(state: State, move: Move) -> Step[State]:
    player = state.survivor(move.get("player"))
    require(not state.electing, tr("An election is already under way."))
    to_go = math.ceil(state.wait - move["at"])
    # Translators: {time_left} is such as "1 minute and 5 seconds", so no word may agree with it.
    require(to_go <= 0, tr("The throne is not open yet: {time_left} to go.", time_left=words.duration(to_go)))
    after = replace(state, factions=(Faction(player),), facing=())
    wins = len(state.beaten_by(player))
    told = elections.declaration(player, wins, again=state.deadlocked, alone=not after.undecided)
    return Step(after, line("{player}'s declaration", player=player), (told, *words.if_all_chosen(after)))


def stand(state: State, move: Move) -> Step[State]:
    player = _undecided(state, move)
    after = replace(state, factions=(*state.factions, Faction(player)))
    told = elections.standing(player, len(state.beaten_by(player)), rivals=len(state.factions))
    return Step(
        after, line("{player}'s bid for the throne", player=player), (told, *words.if_all_chosen(after))
    )


def support(state: State, move: Move) -> Step[State]:
    player = _undecided(state, move)
    candidate = state.survivor(move.get("candidate"))
    require(
        candidate in [faction.candidate for faction in state.factions],
        tr("{candidate} is not a candidate.", candidate=candidate),
    )
    factions = tuple(
        Faction(candidate, (*faction.supporters, player)) if faction.candidate == candidate else faction
        for faction in state.factions
    )
    after = replace(state, factions=factions)
    told = elections.support(player, candidate), *words.if_all_chosen(after)
    return Step(
        after, line("{supporter}'s support for {candidate}", supporter=player, candidate=candidate), told
    )


def call_off(state: State, move: Move) -> Step[State]:
    require_election(state)
    return Step(replace(state, factions=()), line("the calling off of the election"), (elections.CALLED_OFF,))


def _undecided(state: State, move: Move) -> str:
    require_election(state)
    player = state.survivor(move.get("player"))
    require(
        player in state.undecided, tr("{player} has already chosen. Undo mends a mis-tap.", player=player)
    )
    return player
