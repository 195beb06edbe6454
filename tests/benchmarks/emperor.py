"""Emperor's computer house against two simple players, and the speed of the rules. Times are CPU time."""

import time
from random import Random

from games.emperor import FAVOR_LEAD, INFLUENCE_GOAL
from games.emperor.computer import worth
from games.emperor.position import Goals, legal_moves, moved, opening, scored
from tests.benchmarks.figures import Figure
from tests.games.emperor.positions import choose_turn

GOALS = Goals(INFLUENCE_GOAL.default, FAVOR_LEAD.default)
# The computer was tuned on seeds below 1,000.
SEEDS = range(10_000, 10_100)
MOST_TURNS = 400


def random_turn(position, rng):
    chain = []
    while (not chain or position.waiting) and (moves := legal_moves(position)):
        chain.append(rng.choice(moves))
        position = moved(position, *chain[-1])
    return chain


def best_of_twelve(position, rng):
    """Judges its turns by the computer's own measure."""
    turns = [random_turn(position, rng) for _ in range(12)]
    return max(turns, key=lambda chain: worth(through(position, chain)[-1], position.turn))


def through(position, chain):
    """The position after each move of the turn."""
    return [position := moved(position, *move) for move in chain] or [scored(position)]


def play(players, seed, start=None):
    """Every position of a game, and how many turns it took."""
    rng, positions, turns = Random(seed), [start or opening(len(players), GOALS)], 0
    while (position := positions[-1]).turn is not None and turns < MOST_TURNS:
        positions += through(position, players[position.turn](position, rng))
        turns += 1
    return positions, turns


def timed(function, seconds):
    def call(*arguments):
        began = time.process_time()
        answer = function(*arguments)
        seconds.append(time.process_time() - began)
        return answer

    return call


def spread(what, seconds, limit):
    measured = f"mean {sum(seconds) / len(seconds) * 1000:.2f} ms, worst {max(seconds) * 1000:.2f} ms"
    return Figure(
        f"{what} ({len(seconds):,})", measured, f"{limit * 1000:g} ms at most", max(seconds) <= limit
    )


def run():
    thinking, finding = [], []
    computer = timed(choose_turn, thinking)
    for name, rival, target in (
        ("a random player", random_turn, 95),
        ("the best of twelve", best_of_twelve, 70),
    ):
        wins = 0
        for seed in SEEDS:
            seat = seed % 2
            positions, _ = play((rival, computer) if seat else (computer, rival), seed)
            wins += positions[-1].winner == seat
            for position in positions[:-1]:
                timed(legal_moves, finding)(position)
        yield Figure(f"wins against {name}", f"{wins} of {len(SEEDS)}", f"{target} or more", wins >= target)
    yield spread("the computer's turns", thinking, 2)
    yield spread("finding a position's legal moves", finding, 0.002)
