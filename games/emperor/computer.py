"""The computer house: a beam search through its own chains, then through the next house's answers.

Its effort is counted in positions, never in seconds, so a seed gives the same game on any laptop.
"""

from collections.abc import Iterator
from operator import attrgetter
from random import Random
from typing import NamedTuple

from games.emperor.board import RING, TOUCHING, Space, beside, each
from games.emperor.position import Position, destinations, moved
from games.steps import Steps

Chain = tuple[tuple[Space, Space], ...]

WON = 100.0


class Effort(NamedTuple):
    own_beam: int
    turns_answered: int
    answer_beam: int


EFFORT = {2: Effort(16, 12, 5), 3: Effort(10, 6, 3), 4: Effort(6, 6, 2)}
"""By the houses still in. More pieces make longer chains, so fewer are followed."""


class Turn(NamedTuple):
    worth: float
    chain: Chain
    position: Position


def thinking(position: Position, rng: Random) -> Steps[Chain]:
    """Finds a whole turn, piece by piece. It is empty if the house must pass."""
    house = position.turn
    assert house is not None
    effort = EFFORT[sum(map(bool, position.pawns))]
    # Turns that differ only far from the Emperor would all meet the same answer.
    distinct: dict[object, Turn] = {}
    for turn in (yield from _search(position, effort.own_beam, rng)):
        after = turn.position
        distinct.setdefault((after.emperor, *map(after.at_court, range(len(after.pawns)))), turn)
        if len(distinct) == effort.turns_answered:
            break

    once_answered: dict[Chain, float] = {}
    for turn in distinct.values():
        over = turn.position.turn is None
        answers = [] if over else (yield from _search(turn.position, effort.answer_beam, rng))
        once_answered[turn.chain] = turn.worth + worth(
            answers[0].position if answers else turn.position, house
        )
    return max(once_answered, key=once_answered.__getitem__, default=())


def worth(position: Position, house: int) -> float:
    """How well the house stands against the best of its rivals."""
    goals, pawns, emperor, influence, favor, turn, _, _, _, winner, _ = position
    if winner == house:
        return WON
    if turn is None or not pawns[house]:
        return -WON
    court = TOUCHING[emperor]
    strengths, rivals = [], 0
    for seat, own in enumerate(pawns):
        if own:
            near = (own & court).bit_count()
            progress = influence[seat] / goals.influence
            strength = (
                progress * (1 + progress)
                + (favor[seat] + 0.5 * near) / goals.favor_lead * 0.6
                + (0.15 if favor[seat] or near else 0)
                # The lowest bit is the pawn nearest the centre.
                - 0.02 * RING[(own & -own).bit_length() - 1]
            )
            if seat == house:
                mine = strength
            else:
                strengths.append(strength)
                rivals += 1
    return mine - 0.7 * max(strengths) - 0.3 * sum(strengths) / rivals - 0.5 * rivals


def _search(start: Position, width: int, rng: Random) -> Steps[list[Turn]]:
    """Whole turns, best first. After each piece only the `width` most promising chains go on."""
    house = start.turn
    assert house is not None
    beam, ended = [Turn(0, (), start)], []
    while beam:
        unfinished = []
        for _, chain, position in beam:
            for move in _worth_trying(position, rng):
                after = moved(position, *move)
                value = worth(after, house) + rng.random() / 1000
                if after.waiting:
                    unfinished.append(Turn(value + _promise(after), (*chain, move), after))
                else:
                    ended.append(Turn(value, (*chain, move), after))
            yield
        beam = sorted(unfinished, key=attrgetter("worth"), reverse=True)[:width]
    return sorted(ended, key=attrgetter("worth"), reverse=True)


def _promise(position: Position) -> float:
    """What an unfinished chain may yet bring: most of all, a move of the Emperor or of those about him."""
    at_court = position.waiting & TOUCHING[position.emperor]
    return (
        0.02 * position.flips + 0.1 * (position.waiting >> position.emperor & 1) + 0.1 * at_court.bit_count()
    )


def _worth_trying(position: Position, rng: Random) -> Iterator[tuple[Space, Space]]:
    """Every move that spreads the rumour or is the Emperor's, and a sample of the quiet ones."""
    court = TOUCHING[position.emperor]
    for piece in each(position.movers):
        allowed = destinations(position, piece)
        if piece != position.emperor:
            spreading = allowed & beside(position.occupied ^ 1 << piece)
            quiet = allowed ^ spreading
            allowed = spreading
            for kind in (quiet & court, quiet & ~court):
                if spaces := each(kind):
                    allowed |= 1 << spaces[0] | 1 << spaces[-1] | 1 << rng.choice(spaces)
        for to in each(allowed):
            yield piece, to
