"""Seeded games of anything in the registry."""

from functools import cache
from random import Random

from games.play import Play
from games.registry import GAMES

NAMES = ("Ana", "Řehoř", "李雷", "محمد", "<b>Bo</b>", "Zoë 🦊", "{0}", "Kofi")
LONGEST = 3000


def begun(game, chance):
    seats = [number for number in game.seats if number <= len(NAMES)]
    options = {option.key: chance.choice(option.choices)[0] for option in game.options}
    return Play.begin(game, NAMES[: chance.choice(seats)], options)


def positions(game, seed, leaving=0.03, start=None):
    """Each position of one game, with the time and the moves on offer there, up to and including its end."""
    chance = Random(seed)
    play, cues = start or begun(game, chance), []
    for _ in range(LONGEST):
        at = play.at + chance.randrange(40)
        offered = game.legal_moves(play.state, at)
        yield play, at, offered
        if play.result.over:
            return
        if cues or play.automatic_due:
            cue, *cues = cues or game.automatic.moves(play.state, chance)
            play = play.after({**cue.move, "at": at})
            continue
        assert offered, f"Seed {seed} is stuck after {len(play.history)} moves."
        # A kind first, or the kinds with most variants would crowd out the rest.
        kinds = sorted({move["do"] for move in offered})
        (kind,) = chance.choices(kinds, [leaving if kind == "leave" else 1 for kind in kinds])
        play = play.after(chance.choice([move for move in offered if move["do"] == kind]))
    raise AssertionError(f"Seed {seed} has not ended after {LONGEST} moves.")


@cache
def whole_game(game_id, seed):
    """Its positions, played once for all the tests that want them."""
    return tuple(positions(GAMES[game_id], seed))


def position(game_id, seed, most=None):
    """The game's last position, or the last of its first `most`."""
    return whole_game(game_id, seed)[:most][-1][0]
