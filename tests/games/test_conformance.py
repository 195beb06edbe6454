"""What every game in the registry owes the table, checked by seeded random play."""

import json
from copy import deepcopy
from dataclasses import asdict
from functools import cache
from random import Random

import pytest

from games.refusal import Refusal
from games.registry import GAMES
from moderator.archive import records
from moderator.sitting.entries import Redone, Undone
from moderator.sitting.sitting import Sitting
from moderator.views.clock import Clock
from tests.games.random_play import legal_moves, whole_game

JUNK = (None, True, -1, 1.5, "", "Nobody", [], [[]], {}, ["Ana", "Ana"])
SAMPLE = 12

pytestmark = [pytest.mark.parametrize("game", GAMES), pytest.mark.parametrize("seed", range(5))]


@cache
def offers(game, seed):
    """Sixty of the game's positions, each with its time and its legal moves."""
    some = sampled(Random(seed), whole_game(game, seed), 60)
    return [(play, at, legal_moves(play.game, play.state, at)) for play, at in some]


def sampled(chance, items, most=SAMPLE):
    return chance.sample(items, min(most, len(items)))


def spoiled(chance, move, others):
    """The move with one field missing, turned to junk, or taken from another move."""
    key = chance.choice([key for key in move if key != "at"])
    borrowed = [other[key] for other in sampled(chance, others) if key in other]
    yield {name: value for name, value in move.items() if name != key}
    yield from ({**move, key: value} for value in (chance.choice(JUNK), *borrowed[:2]))


def test_a_game_ends_with_winners_from_the_table(game, seed):
    results = [play.result for play, _ in whole_game(game, seed)]
    assert [result.over for result in results] == [False] * (len(results) - 1) + [True]
    assert not any(result.winners for result in results[:-1])
    for names in (results[-1].winners, results[-1].out):
        assert list(names) == [name for name in results[-1].players if name in names]


def test_each_offered_move_applies_and_can_be_told_and_shown(game, seed):
    chance = Random(seed)
    for play, _, offered in offers(game, seed):
        before = deepcopy(play.state)
        for move in sampled(chance, offered):
            after = play.after(json.loads(json.dumps(move)))
            step = after.history[-1].step
            assert step.summary.text
            assert all(announcement.text for announcement in step.announcements)
            assert json.dumps(asdict(after.public))
            assert play.after(move).state == after.state
        assert play.state == before


def test_any_other_move_is_refused_in_a_sentence_and_changes_nothing(game, seed):
    chance, refused = Random(seed), 0
    ever_offered = [move for _, _, offered in offers(game, seed) for move in offered]
    for play, at, offered in offers(game, seed):
        if play.automatic_due:
            continue  # A deal has too many forms to be offered one by one.
        before = deepcopy(play.state)
        mistimed = [{**move, "at": at} for move in sampled(chance, ever_offered)]
        wrong = [each for move in sampled(chance, offered) for each in spoiled(chance, move, ever_offered)]
        for move in (move for move in (*mistimed, *wrong) if move not in offered):
            try:
                state = play.after(move).state
            except Refusal as refusal:
                assert str(refusal).endswith(".")
                refused += 1
            else:
                # It can only be another spelling of an offered move, as with a field that is not needed.
                assert any(play.after(each).state == state for each in offered), move
        assert play.state == before
    assert refused


def test_an_undo_gives_the_state_that_a_replay_does_and_a_redo_returns(game, seed):
    plays = [play for play, _ in whole_game(game, seed)]
    end = Sitting("game", plays[-1], Clock())
    for steps in sampled(Random(seed), range(1, len(plays)), 4):
        undone = end.after(Undone(time=0, steps=steps))
        replayed = records.replay(records.parse(records.export(undone.play))).play
        assert undone.play.state == replayed.state == plays[-1 - steps].state
        assert undone.after(Redone(time=0)).play.state == plays[-steps].state


def test_a_record_survives_export_and_import(game, seed):
    play = whole_game(game, seed)[-1][0]
    imported = records.replay(records.parse(records.export(play))).play
    assert imported == play
    assert records.export(imported) == records.export(play)


def test_its_vocabulary_names_every_field_that_holds_a_player(game, seed):
    called = GAMES[game].vocabulary
    named = {called.arrival, called.departure, called.correction, called.deal, called.draw}
    assert named - {None} <= GAMES[game].moves.keys()
    end = whole_game(game, seed)[-1][0]
    for played in end.history:
        for key, value in played.move.items():
            values = value if isinstance(value, list | dict) else [value]
            assert key in called.player_fields or not any(each in end.result.players for each in values), key
