from dataclasses import replace
from random import Random

import pytest

from games.emperor import COMPUTERS, GAME
from games.emperor.position import moved
from games.steps import finished
from tests.games.emperor.positions import HEMMED_IN, choose_turn, laid, piece_moves
from tests.seeding import played


def turn(state, seed=0):
    for cue in finished(GAME.automatic.moves(state, Random(seed))):
        state = GAME.apply(state, cue.move).state
    return state


def test_it_is_due_only_in_the_seat_that_has_its_name():
    play = played(("Ana", COMPUTERS[0]), game="emperor")
    assert not play.automatic_due
    assert play.after({"do": "move", "from": "E3", "to": "E1"}).automatic_due


@pytest.mark.long
def test_it_plays_whole_legal_turns_to_the_end_and_a_seed_repeats_them():
    state = GAME.set_up(COMPUTERS[:2], {})
    assert turn(state) == turn(state)
    for seed in range(100):
        if not GAME.automatic.due(state):
            break
        before, state = state, turn(state, seed)
        assert state.active != before.active
    assert GAME.result(state).winners


@pytest.mark.parametrize("seat", range(2))
def test_it_beats_random_moves_from_either_seat(seat):
    position, chance = GAME.set_up(COMPUTERS[:2], {}).position, Random(seat)
    for _ in range(100):
        if position.turn == seat:
            for step in choose_turn(position, chance):
                position = moved(position, *step)
        elif position.turn is not None:
            position = moved(position, *chance.choice(piece_moves(position)))
    assert position.winner == seat


@pytest.mark.parametrize("seed", range(3))
def test_it_drives_a_third_pawn_to_the_emperor_when_that_wins(seed):
    result = GAME.result(turn(laid("A1", "D8 E5 E7", "B18 A5 C8"), seed))
    assert (result.winners, result.details["victory"]) == (("Ana",), "conspiracy")


def test_it_finishes_a_chain_that_an_undo_left_half_done():
    state = laid("A4", "E3 E5 E7", "E30 E32 E34", waiting="E5 E30", flipped="E3")
    assert turn(state).active == "Ben"


def test_it_passes_when_it_must():
    state = replace(HEMMED_IN, players=COMPUTERS)
    assert [cue.move for cue in finished(GAME.automatic.moves(state, Random(0)))] == [{"do": "pass"}]
