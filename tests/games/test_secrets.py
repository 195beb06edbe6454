"""Two games that the room cannot tell apart must be the same game on a mirrored console."""

from dataclasses import replace
from functools import cache
from itertools import islice, pairwise
from random import Random

import pytest

from games.protocol import NO_SECRETS
from games.registry import GAMES
from moderator.sitting.blanking import blanked
from moderator.sitting.sitting import Sitting
from moderator.views.clock import Clock
from tests.games.proposals import proposals
from tests.games.random_play import apps_cues, positions

SEEDS = range(16)
MOST_STEPS = 30
MOST_TWINS = 4


def seen_by_the_room(play):
    return play.public, play.history[-1].step.announcements


def mirrored(play, secrets):
    """The last step, as a mirrored console is given it."""
    last = replace(play, game=replace(play.game, secrets=secrets), history=play.history[-1:])
    return blanked(Sitting("game", last, Clock())).play.history


def twin_after(before, true, chance):
    """`before`, moved on as `true` was for all that the room can tell, but with other cards if it may be."""
    game, made = true.game, true.history[-1].move
    if before.automatic_due:
        moves = [apps_cues(before, chance)[0].move]
    else:
        named = {"do", "aloud", *game.vocabulary.player_fields} - {*game.secrets.move_fields}
        proposed = map(game.secrets.unchecked, proposals(game, before.state))
        moves = [m for m in proposed if all(m.get(key) == made.get(key) for key in named)]
    for move in chance.sample(moves, min(len(moves), 4)):
        timed = {**move, "at": made["at"]}
        if not game.objection(before.state, timed):
            twin = before.after(timed)
            if twin.state != true.state and seen_by_the_room(twin) == seen_by_the_room(true):
                return twin
    return None


@cache
def look_alikes(game_id):
    """Pairs of positions from random games, which differ only in what the room does not know."""
    game, pairs = GAMES[game_id], []
    for seed in SEEDS:
        chance, twins = Random(seed), []
        played = positions(game, seed, prepare=game.secrets.unchecked)
        for (before, _), (true, _) in pairwise(islice(played, MOST_STEPS)):
            moved_on = (twin_after(each, true, chance) for each in (*twins, before))
            twins = [twin for twin in moved_on if twin][-MOST_TWINS:]
            pairs += ((true, twin) for twin in twins)
    return pairs


def leaks(game_id, secrets):
    """Each move after which a mirrored console could tell a game from its twin."""
    for true, twin in look_alikes(game_id):
        if mirrored(true, secrets) != mirrored(twin, secrets):
            yield true.history[-1].move


@pytest.mark.parametrize("game", GAMES)
def test_a_game_hides_all_that_the_room_does_not_know(game):
    assert list(leaks(game, GAMES[game].secrets)) == []


@pytest.mark.parametrize("game", ["grand-emperor", "coup"])
def test_a_game_that_wrongly_says_that_it_hides_nothing_is_found_out(game):
    assert any(leaks(game, NO_SECRETS))


@pytest.mark.parametrize(
    ("game", "forgotten"),
    [
        ("grand-emperor", "cards"),
        ("grand-emperor", "shuffle"),
        ("grand-emperor", "guesses"),
        ("coup", "hands"),
        ("coup", "drawn"),
        ("coup", "shuffle"),
    ],
)
def test_a_part_of_the_state_that_is_not_blanked_is_found(game, forgotten):
    secrets = GAMES[game].secrets

    def careless(state):
        return replace(secrets.blanked(state), **{forgotten: getattr(state, forgotten)})

    assert any(leaks(game, replace(secrets, blanked=careless)))


@pytest.mark.parametrize("forgotten", ["card", "cards", "shuffle", "emperor", "barbarian"])
def test_a_field_of_a_move_that_is_not_blanked_is_found(forgotten):
    secrets = GAMES["grand-emperor"].secrets
    careless = replace(secrets, move_fields=tuple({*secrets.move_fields} - {forgotten}))
    assert any(leaks("grand-emperor", careless))
