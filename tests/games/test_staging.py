"""Coup's and Emperor's announcements, over whole random games."""

from collections import Counter
from itertools import pairwise

import pytest

from games.registry import GAMES
from tests.games.random_play import positions


def steps(game):
    for seed in range(4):
        for (before, _), (after, _) in pairwise(positions(GAMES[game], seed, leaving=0)):
            yield before.state, after.history[-1].step


@pytest.fixture(scope="module")
def games():
    return {game: [*steps(game)] for game in ("coup", "emperor")}


@pytest.mark.parametrize("game", ["coup", "emperor"])
def test_a_line_that_is_heard_once_a_game_has_five_wordings(games, game):
    lines = [line for _, step in games[game] for told in step.announcements for line in told.lines]
    fixed = Counter(line.wording for line in lines if not line.choice)
    assert max(fixed.values(), default=0) <= 4, fixed
    assert min(len({each.text for each in line.choice.usual}) for line in lines if line.choice) >= 5


@pytest.mark.parametrize("game", ["coup", "emperor"])
def test_the_winner_is_first_shown_with_the_fanfare(games, game):
    endings = [step for _, step in games[game] if GAMES[game].result(step.state).winners]
    assert endings
    for step in endings:
        *earlier, last = step.announcements[-1].beats
        assert (last.sting, last.reveals) == ("fanfare", True)
        assert not any(beat.reveals for beat in earlier)
        views = (beat.view for told in step.announcements for beat in told.beats if beat.view)
        assert all(view.winner is None for view in views)


def test_a_challenge_and_a_proof_reach_the_phones_with_their_first_sentence(games):
    told = [t for _, step in games["coup"] for t in step.announcements if t.kind in ("challenge", "proof")]
    assert {each.kind for each in told} == {"challenge", "proof"}
    assert all(each.beats[0].reveals and each.beats[0].sting for each in told)


def test_a_score_in_emperor_rises_only_with_the_beat_that_names_its_house(games):
    risen = 0
    for before, step in games["emperor"]:
        shown = GAMES["emperor"].public(before)
        for beat in (beat for told in step.announcements for beat in told.beats if beat.view):
            pairs = zip(shown.houses, beat.view.houses, strict=True)
            changed = {now.name for was, now in pairs if was != now}
            assert changed <= set(beat.names)
            shown, risen = beat.view, risen + len(changed)
    assert risen
