"""Positions set out by hand."""

from games.emperor import GAME
from games.emperor.board import each, space_named
from games.emperor.computer import thinking
from games.emperor.position import Goals, Position, destinations
from games.emperor.state import State
from games.steps import finished

NAMES = ("Ana", "Ben", "Cleo", "Dev")


def spaces(names):
    return sum(1 << space_named(name) for name in names.split())


def laid(emperor, *houses, waiting="", flipped="", influence=None, favor=None, turn=0):
    nothing, turned = (0,) * len(houses), spaces(waiting) | spaces(flipped)
    scores = influence or nothing, favor or nothing
    pawns = tuple(map(spaces, houses))
    position = Position(Goals(60, 6), pawns, space_named(emperor), *scores, turn, turned, spaces(waiting))
    return State(NAMES[: len(houses)], position._replace(flips=turned.bit_count()))


def step(way):
    start, end = way.split()
    return {"do": "move", "from": start, "to": end}


def after(state, *ways):
    """The result, and all that the room heard."""
    heard = []
    for way in ways:
        made = GAME.apply(state, {"do": "pass"} if way == "pass" else step(way))
        state = made.state
        heard += [announcement.text for announcement in made.announcements]
    return GAME.result(state), " ".join(heard)


# Ana's pawns are walled into the top corner.
HEMMED_IN = laid("A4", "E53 E54 E1", "E2 E3 D1", "D42 D41 D40", "E51 E52 A1")


def piece_moves(position):
    return [(piece, to) for piece in each(position.movers) for to in each(destinations(position, piece))]


def choose_turn(position, rng):
    return finished(thinking(position, rng))
