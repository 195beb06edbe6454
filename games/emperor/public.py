"""The public view and the result."""

from games.emperor.board import NAMES, each, names
from games.emperor.position import Position
from games.emperor.state import State
from games.emperor.view import Crown, House, Piece, View
from games.protocol import Result


def public(state: State) -> View:
    at = state.position
    return View(
        houses=tuple(
            House(name, at.influence[house], at.favor[house], not at.pawns[house])
            for house, name in enumerate(state.players)
        ),
        pieces=tuple(
            Piece(
                NAMES[space], at.house_at(space), bool(at.flipped >> space & 1), bool(at.waiting >> space & 1)
            )
            for space in each(at.occupied)
        ),
        trail=state.trail,
        turn=at.turn,
        flips=at.flips,
        crown=crown(at),
        influence_goal=at.goals.influence,
        favor_lead=at.goals.favor_lead,
        winner=at.winner,
        victory=at.victory,
    )


def crown(position: Position) -> Crown:
    goal = position.goals.favor_lead
    if position.victory == "favor" and position.winner is not None:
        return Crown(position.winner, goal)
    ranked = sorted((position.favor[house], house) for house, own in enumerate(position.pawns) if own)
    if len(ranked) < 2:
        return Crown(0, 0)
    (second, _), (first, leader) = ranked[-2:]
    # A rival's fall can leave a full lead, which still needs one more point to win.
    return Crown(leader, min(first - second, goal - 1))


def result(state: State) -> Result:
    at, players = state.position, state.players
    pawns = {name: list(names(own)) for name, own in zip(players, at.pawns, strict=True)}
    return Result(
        players,
        over=at.turn is None,
        winners=() if at.winner is None else (players[at.winner],),
        out=tuple(name for name in players if not pawns[name]),
        details={
            "victory": at.victory,
            "turn": state.active,
            "influence": dict(zip(players, at.influence, strict=True)),
            "favor": dict(zip(players, at.favor, strict=True)),
            "emperor": NAMES[at.emperor],
            "pawns": pawns,
        },
    )
