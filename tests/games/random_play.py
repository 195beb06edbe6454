"""Seeded games of anything in the registry."""

from functools import cache
from random import Random

from games.play import Play
from games.registry import GAMES
from games.steps import finished
from tests.games.proposals import proposals

NAMES = ("Ana", "Řehoř", "李雷", "محمد", "<b>Bo</b>", "Zoë 🦊", "{0}", "Kofi")
LONGEST = 3000


def begun(game, chance):
    seats = [number for number in game.seats if number <= len(NAMES)]
    options = {option.key: chance.choice(option.choices)[0] for option in game.options}
    return Play.begin(game, NAMES[: chance.choice(seats)], options)


def apps_cues(play, chance):
    """The moves that the app would make by itself now."""
    return finished(play.game.automatic.moves(play.state, chance))


def legal_moves(game, state, at=0):
    timed = ({**move, "at": at} for move in proposals(game, state))
    return [move for move in timed if game.objection(state, move) is None]


def _any_legal_move(play, at, leaving, prepare, chance):
    """A kind is drawn first, or the kinds with most variants would crowd out the rest."""
    proposed = [prepare({**move, "at": at}) for move in proposals(play.game, play.state)]
    chance.shuffle(proposed)
    kinds = sorted({move["do"] for move in proposed})
    drawn = {kind: chance.expovariate(max(leaving, 1e-9) if kind == "leave" else 1) for kind in kinds}
    proposed.sort(key=lambda move: drawn[move["do"]])
    return next((move for move in proposed if not play.game.objection(play.state, move)), None)


def positions(game, seed, leaving=0.03, start=None, prepare=dict):
    """Each position of one game, with the time of the next move, up to and including its end.

    Each move that is proposed goes through `prepare` before it is tried.
    """
    chance = Random(seed)
    play, cues = start or begun(game, chance), []
    for _ in range(LONGEST):
        at = play.at + chance.randrange(40)
        yield play, at
        if play.result.over:
            return
        if cues or play.automatic_due:
            cue, *cues = cues or apps_cues(play, chance)
            play = play.after({**cue.move, "at": at})
            continue
        move = _any_legal_move(play, at, leaving, prepare, chance)
        assert move, f"Seed {seed} is stuck after {len(play.history)} moves."
        play = play.after(move)
    raise AssertionError(f"Seed {seed} has not ended after {LONGEST} moves.")


@cache
def whole_game(game_id, seed):
    """Its positions, played once for all the tests that want them."""
    return tuple(positions(GAMES[game_id], seed))


def position(game_id, seed, most=None):
    """The game's last position, or the last of its first `most`."""
    return whole_game(game_id, seed)[:most][-1][0]
