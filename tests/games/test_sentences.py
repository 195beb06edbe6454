"""A name that ends in a full stop is given no second one, whatever is said of it."""

from itertools import islice

import pytest

from games.dealing import DEALER
from games.registry import GAMES
from moderator.archive.timeline import timeline
from moderator.sitting import corrections
from tests.games.proposals import proposals
from tests.games.random_play import positions
from tests.seeding import played

DOTTED = ("Al Jnr.", "Bo B.", "Cy Snr.", "Di D.", "Ed Esq.")


def all_that_is_said(game, seed):
    before = None
    options = {"wait": 0} if game.timed else {}
    options |= {DEALER.key: "app"} if DEALER in game.options and seed % 2 else {}
    start = played(DOTTED[: game.seats[-1]], game=game.id, **options)
    for play, at in islice(positions(game, seed, start=start), 60):
        yield repr(play.public)
        tried = ({**move, "at": at} for move in proposals(game, play.state))
        yield from (game.objection(play.state, move) or "" for move in tried)
        if before:
            step = play.history[-1].step
            yield step.advice
            yield from (
                told.text for told in (*step.announcements, *corrections.correction(play, before, None))
            )
        before = play
    yield repr(timeline(play))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.long
def test_no_game_doubles_a_full_stop(game):
    said = {text for seed in range(3) for text in all_that_is_said(GAMES[game], seed)}
    assert any("Jnr." in text for text in said)
    assert [text for text in said if ".." in text] == []
