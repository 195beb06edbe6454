"""How Emperor goes under our rulings, when the computer plays every house."""

from collections import Counter
from statistics import quantiles

from games.emperor import GAME
from games.emperor.position import opening
from tests.benchmarks.emperor import GOALS, SEEDS, play
from tests.benchmarks.figures import Figure
from tests.games.emperor.positions import choose_turn


def run():
    for houses in GAME.seats:
        games = [play([choose_turn] * houses, seed, opening(houses, GOALS, even=True)) for seed in SEEDS]
        endings = [positions[-1] for positions, _ in games]
        victories = Counter(ending.victory or "nobody" for ending in endings)
        winners = Counter(ending.winner for ending in endings)
        fallen = sum(not all(ending.pawns) for ending in endings)
        low, median, high = quantiles([turns for _, turns in games], n=4)
        moves = sum(len(positions) - 1 for positions, _ in games) / sum(turns for _, turns in games)
        yield Figure(f"{houses} houses: victories", ", ".join(f"{k} {n}" for k, n in victories.most_common()))
        yield Figure(
            f"{houses} houses: wins by seat", ", ".join(str(winners[seat]) for seat in range(houses))
        )
        yield Figure(f"{houses} houses: games in which a house fell", str(fallen))
        yield Figure(f"{houses} houses: turns", f"median {median:g}, quartiles {low:g} to {high:g}")
        yield Figure(f"{houses} houses: pieces moved in a turn", f"mean {moves:.1f}")
