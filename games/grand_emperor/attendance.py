"""Leavers and latecomers."""

from dataclasses import replace

from games.announcement import Beat, announce, line
from games.cards import PACK
from games.grand_emperor import words
from games.grand_emperor.speech import comings, elections
from games.grand_emperor.state import State
from games.names import check_name, known_as
from games.protocol import Move, Step
from games.refusal import Refusal, require
from games.text import joined, tr


def leave(state: State, move: Move) -> Step[State]:
    player = state.survivor(move.get("player"))
    factions = state.factions_without(player)
    facing = () if player in state.facing else state.facing
    after = replace(state, left=state.left | {player}, factions=factions, facing=facing)

    lines = elections.choosing_again(after.freed_since(state))
    if state.electing and not factions and not after.over:
        lines.append(line("No candidate remains, so the election is off."))
    departure = announce("leave", Beat(comings.DEPARTURE(leaver=player), reveals=True), *lines)
    told = (departure, *words.if_deserted(after), *(words.if_all_chosen(after) if state.undecided else ()))
    return Step(
        after,
        line("{player}'s departure", player=player),
        told,
        state.if_real_cards(tr("Keep {player}'s card, face down.", player=player)),
    )


def join(state: State, move: Move) -> Step[State]:
    state.require_playing()
    require(not state.electing, tr("Nobody can join during an election. Let it finish, or call it off."))
    require(len(state.players) < len(PACK), tr("All {number} cards are in use.", number=len(PACK)))
    name = check_name(move.get("player"), ())
    if gone := known_as(name, state.left | state.defeated):
        left = tr("{player} has left this game, and cannot join it again.", player=gone)
        out = tr("{player} is out of this game, and cannot join it again.", player=gone)
        raise Refusal(
            joined(left if gone in state.left else out, tr("For another {name}, add an initial.", name=gone))
        )
    player = check_name(name, state.players)
    return Step(
        replace(state, players=(*state.players, player)),
        line("{player}'s arrival", player=player),
        (announce("join", comings.ARRIVAL(player=player)),),
        state.if_real_cards(
            tr("Shuffle all the unused cards together, and let {player} draw one.", player=player)
        ),
    )
