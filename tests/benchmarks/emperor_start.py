"""The search for a start that is fair to two houses, and a check of the chosen one on other seeds."""

from math import sqrt

from games.emperor.position import EVEN_START, Start, set_out
from tests.benchmarks.emperor import GOALS, play
from tests.benchmarks.figures import Figure
from tests.games.emperor.positions import choose_turn

CANDIDATES = (*(Start((0, 3), space) for space in ("A1", "A2", "A4", "A5")), Start((0, 2), "A5"))
BATCH, MOST_GAMES = 20, 100
UNSEEN = range(40_000, 40_200)


def mirrored(start):
    """About the line through the middle of the first house's edge."""
    return Start(tuple(-edge % 6 for edge in start.edges), f"A{(1 - int(start.emperor[1])) % 6 + 1}")


def named(start):
    return f"edges {start.edges}, Emperor on {start.emperor}"


def second_seat_wins(start, seed):
    positions, _ = play([choose_turn] * 2, seed, set_out(start, GOALS))
    return positions[-1].winner == 1


def bias(wins):
    return abs(sum(wins) / len(wins) - 0.5)


def trial(start):
    """Stops as soon as the share of wins is two standard errors from a half."""
    wins = []
    for seed in range(MOST_GAMES):
        wins.append(second_seat_wins(start, seed))
        if len(wins) % BATCH == 0 and bias(wins) > 1 / sqrt(len(wins)):
            break
    return wins


def run():
    biases = {}
    for candidate in CANDIDATES:
        # The rules treat a start and its mirror image alike. One that is fair only one way round owes
        # that to the moves which the computer happens to try, so the worse of the two counts.
        for start in dict.fromkeys((candidate, mirrored(candidate))):
            wins = trial(start)
            biases[candidate] = max(bias(wins), biases.get(candidate, 0))
            yield Figure(f"second seat's wins: {named(start)}", f"{sum(wins)} of {len(wins)}")
    best = min(biases, key=biases.get)
    yield Figure("the fairest", named(best), named(EVEN_START), best == EVEN_START)
    wins = sum(second_seat_wins(EVEN_START, seed) for seed in UNSEEN)
    fair = 0.42 <= wins / len(UNSEEN) <= 0.58
    yield Figure("second seat's wins, on unseen seeds", f"{wins} of {len(UNSEEN)}", "42% to 58%", fair)
