"""Declaring for the throne, and the roll call."""

import math
from dataclasses import replace

from games.announcement import Announcement, line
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
    news: tuple[Announcement, ...]
    before, player = _choosing(state, move)
    after = replace(before, factions=(*before.factions, Faction(player)))
    if before is state:
        told = elections.standing(player, len(state.beaten_by(player)), rivals=len(state.factions))
        news = told, *words.if_all_chosen(after)
    else:
        require(state.backed_by(player) != player, tr("{player} is a candidate already.", player=player))
        news = (elections.misheard_standing(player),)
    return Step(after, line("{player}'s bid for the throne", player=player), news)


def support(state: State, move: Move) -> Step[State]:
    before, player = _choosing(state, move)
    candidate = before.survivor(move.get("candidate"))
    require(candidate in before.candidates, tr("{candidate} is not a candidate.", candidate=candidate))
    factions = tuple(
        Faction(candidate, (*faction.supporters, player)) if faction.candidate == candidate else faction
        for faction in before.factions
    )
    after = replace(before, factions=factions)
    if before is state:
        news = elections.support(player, candidate), *words.if_all_chosen(after)
    else:
        require(
            state.backed_by(player) != candidate,
            tr("{supporter} supports {candidate} already.", supporter=player, candidate=candidate),
        )
        news = (elections.misheard_support(player, candidate, after.freed_since(state)),)
    return Step(
        after, line("{supporter}'s support for {candidate}", supporter=player, candidate=candidate), news
    )


def ask_again(state: State, move: Move) -> Step[State]:
    require_election(state)
    player = state.survivor(move.get("player"))
    after = _struck_out(state, player)
    told = elections.asked_again(player, after.freed_since(state))
    return Step(after, line("the striking out of {player}'s choice", player=player), (told,))


def call_off(state: State, move: Move) -> Step[State]:
    require_election(state)
    return Step(replace(state, factions=()), line("the calling off of the election"), (elections.CALLED_OFF,))


def _choosing(state: State, move: Move) -> tuple[State, str]:
    """Who chooses, and the election that they choose in. A `misheard` choice is first struck out of it."""
    require_election(state)
    player = state.survivor(move.get("player"))
    if move.get("misheard") is True:
        return _struck_out(state, player), player
    require(player in state.undecided, tr("{player} has already chosen.", player=player))
    return state, player


def _struck_out(state: State, player: str) -> State:
    require(player not in state.undecided, tr("{player} has not chosen yet.", player=player))
    require(
        player != state.candidates[0],
        tr("{player} is the first candidate. To change that, call the election off.", player=player),
    )
    return replace(state, factions=state.factions_without(player))
