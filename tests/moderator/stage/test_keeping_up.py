"""The voice when the table is quicker than it: a queue of duels, and Coup at a turn every five seconds."""

import asyncio
from dataclasses import replace
from itertools import pairwise

import pytest

from games.coup import GAME as COUP
from games.registry import GAMES
from moderator.views.public_state import LineUp
from tests.gallery.tour import FEW, LONG
from tests.games.random_play import positions
from tests.moderator.table.hosting import harness_with
from tests.seeding import judge, played
from tests.virtual_time import on_virtual_time


def test_a_duel_has_no_introduction_while_another_pair_waits(tmp_path):
    async def two_duels():
        harness = harness_with(tmp_path, FEW, [])
        harness.stage.set_line_up(LineUp((("Cleo", "Dev"),)))
        await harness.play(judge("Ana", "Ben", winner="Ana"))
        harness.stage.set_line_up(LineUp())
        await harness.play(judge("Cleo", "Dev", winner="Dev"))
        return harness.heard

    hurried, sting, call, verdict = on_virtual_time(two_duels())
    assert (hurried, sting) == ("Ana wins the duel, and Ben is out.", "(steel)")
    assert "fight" in call and "Cleo is out" in verdict


def turns(players, seed):
    """The moves of each turn of a random game, with its challenges and blocks."""
    plays = [play for play, _ in positions(COUP, seed, leaving=0, start=played(players, game="coup"))]
    turn = []
    for before, after in pairwise(plays):
        turn.append(after.history[-1].move)
        if before.state.turn != after.state.turn:
            yield turn
            turn = []


async def lags(data, players, seed):
    """For each move, the seconds until the pages have its first caption. Also how much of it all was said."""
    harness, made = harness_with(data, players, [], game="coup"), {}
    for turn in turns(players, seed):
        for move in turn:
            await harness.rush(move)
            made[[*harness.stage.queue._tellings][-1].number] = harness.time
            await asyncio.sleep(5 / len(turn))
    await harness.beats.finished()

    def shown_at(number):
        return next(at for at, posted, _ in harness.posts if any(c.number >= number for c in posted.captions))

    spoken = [each for each in harness.heard if not each.startswith("(")]
    return [shown_at(number) - at for number, at in made.items()], len(spoken) / len([*turns(players, seed)])


@pytest.mark.parametrize("players", [FEW, LONG[:6]])
@pytest.mark.parametrize("seed", range(3))
def test_at_a_turn_of_coup_every_five_seconds_the_room_is_never_five_seconds_behind(tmp_path, players, seed):
    behind, sentences_a_turn = on_virtual_time(lags(tmp_path, players, seed))
    assert max(behind) < 5
    assert sentences_a_turn >= 1


def test_a_game_that_is_not_brisk_would_fall_behind(tmp_path, monkeypatch):
    monkeypatch.setitem(GAMES, COUP.id, replace(COUP, brisk=False))
    behind, _ = on_virtual_time(lags(tmp_path, FEW, 0))
    assert max(behind) > 5
