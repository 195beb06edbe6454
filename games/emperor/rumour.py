"""The two moves, and the reason for each refusal."""

from dataclasses import replace

from games.announcement import line
from games.emperor import words
from games.emperor.board import ADJOINING, NAMES, RING, TERRAINS, Space, names, reach, space_named
from games.emperor.position import Position, can_move, destinations, moved, scored
from games.emperor.state import State
from games.emperor.view import Trace
from games.protocol import Move, Step
from games.refusal import Refusal, require
from games.text import joined, tr


def move_piece(state: State, move: Move) -> Step[State]:
    before = state.position
    require(before.turn is not None, tr("The game is over."))
    require("from" in move and "to" in move, tr("The move must name two spaces, as from and to."))
    piece, to = space_named(move["from"]), space_named(move["to"])
    check_piece(state, piece)
    _check_destination(before, piece, to)
    trace = Trace(NAMES[piece], NAMES[to], before.house_at(piece))
    trail = (*state.trail, trace) if before.flips else (trace,)
    after = replace(state, position=moved(before, piece, to), trail=trail)
    return Step(after, words.summary(state, trace), words.told(state, after))


def pass_turn(state: State, move: Move) -> Step[State]:
    if state.active is None:
        raise Refusal(tr("The game is over."))
    require(
        not can_move(state.position),
        tr("{player} has a piece that can move, so may not pass.", player=state.active),
    )
    after = replace(state, position=scored(state.position), trail=())
    return Step(after, line("{player}'s pass", player=state.active), words.told(state, after, passed=True))


def check_piece(state: State, piece: Space) -> None:
    """Refuses a piece that is not one of those to move next."""
    position, name = state.position, NAMES[piece]
    if position.movers >> piece & 1:
        return
    require(position.occupied >> piece & 1, tr("There is no piece on {name}.", name=name))
    require(
        position.waiting,
        tr(
            "{player} must start the rumour with a pawn of that house, not the piece on {name}.",
            player=state.active,
            name=name,
        ),
    )
    moved, unflipped = (
        tr("The piece on {space} has already moved.", space=name),
        tr("The piece on {space} has not been flipped.", space=name),
    )
    waiting = tr("Still to move: {spaces}.", spaces=names(position.waiting))
    raise Refusal(joined(moved if position.flipped >> piece & 1 else unflipped, waiting))


def _check_destination(position: Position, piece: Space, to: Space) -> None:
    if destinations(position, piece) >> to & 1:
        return
    name, terrain = NAMES[to], TERRAINS[RING[piece]]
    require(to != piece, tr("A piece must end elsewhere than it began."))
    require(not position.occupied >> to & 1, tr("There is already a piece on {name}.", name=name))
    require(
        reach(piece, 0) >> to & 1,
        tr(
            "{space} is too far: the {terrain} gives {movement} movement, and a step in costs 2.",
            space=name,
            terrain=terrain.name,
            movement=terrain.movement,
        ),
    )
    require(reach(piece, position.occupied) >> to & 1, tr("Other pieces block the way to {name}.", name=name))
    flipped = names(ADJOINING[to] & position.flipped & ~(1 << piece))
    raise Refusal(
        tr(
            "A piece may not end on {space}: it adjoins the flipped piece on {other_space}.",
            space=name,
            other_space=flipped[0],
        )
    )
