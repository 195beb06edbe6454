"""The scenes that start arguments, and what the cases do not reach."""

import pytest

from games.coup import GAME
from games.coup.rulings import Ruling
from games.coup.state import Stage
from games.refusal import Refusal
from tests import seeding
from tests.games.coup.script import moves
from tests.games.random_play import legal_moves, positions

FOUR = ("Ana", "Ben", "Cleo", "Dev")
ROUND = "Ana income, Ben income, Cleo income, Dev income, "
"""Leaves everyone with three coins."""
BEN_HAS_ONE_CARD = "Ana income, Ben tax, Ana challenge, Ben reveal captain, Cleo income, Dev income, "
ANA_HAS_EIGHT = "Ana tax, allow, Ben income, Cleo income, Dev income, " * 2


def played(script, players=FOUR):
    return seeding.played(players, moves(script), "coup")


def coins(play):
    return tuple(play.state.coins.values())


def lost(play):
    return {name: cards for name, cards in play.result.details["lost"].items() if cards}


def next_to_act(play):
    assert play.state.attempt is None
    return play.state.turn


def test_a_bluffed_contessa_costs_two_different_cards():
    caught = ROUND + "Ana assassinate Ben, Ben block contessa, Ana challenge, Ben reveal duke, "
    assert Ruling.DOUBLE_LOSS in played(caught).state.cited
    play = played(caught + "Ben reveal captain")
    assert lost(play) == {"Ben": ("duke", "captain")}
    assert (next_to_act(play), coins(play)) == ("Cleo", (0, 0, 3, 3))


def test_a_bluffed_contessa_with_one_card_is_out_once_and_owes_nothing():
    play = played(
        BEN_HAS_ONE_CARD + "Ana assassinate Ben, Ben block contessa, Ana challenge, Ben reveal duke"
    )
    assert (next_to_act(play), play.result.out) == ("Cleo", ("Ben",))
    assert play.history[-1].step.announcements[0].text == "Ben is caught, loses the Duke, and is out."


def test_a_captain_does_not_prove_a_block_made_as_ambassador():
    play = played("Ana steal Ben, Ben block ambassador, Ana challenge, Ben reveal captain")
    assert (next_to_act(play), coins(play), lost(play)) == ("Ben", (4, 0, 2, 2), {"Ben": ("captain",)})
    assert play.history[-1].step.advice == "Ben leaves that Ten face up. Ben hands 2 coins to Ana."
    assert [seat.hidden + len(seat.lost) for seat in play.public.seats] == [2] * 4


@pytest.mark.parametrize(
    ("answer", "left", "advice"),
    [
        ("Ben challenge, Ana reveal duke", 3, "Ana takes the 3 coins back."),
        ("Ben block contessa, allow", 0, "The 3 coins stay in the treasury."),
    ],
)
def test_the_assassins_fee_comes_back_only_if_she_is_caught(answer, left, advice):
    play = played(ROUND + "Ana assassinate Ben, " + answer)
    assert (coins(play)[0], play.state.cited) == (left, (Ruling.FEE,))
    assert advice in play.history[-1].step.advice


def test_a_proved_card_goes_back_and_the_target_may_still_block():
    proof = "Ana steal Ben, Cleo challenge, Ana reveal captain, "
    assert played(proof).history[-1].step.advice == "Ana shuffles that Ten back in and draws another."
    view = played(proof + "Cleo reveal duke").public
    assert [seat.may for seat in view.seats] == [(), ("block",), (), ()]
    assert view.awaited == "Ben may still block as Captain or Ambassador."


def test_the_winning_challenge_leaves_the_steal_undone():
    script = "Ana income, Ben tax, Ana challenge, Ben reveal captain, "
    play = played(script + "Ana steal Ben, Ben challenge, Ana reveal captain, Ben reveal duke", FOUR[:2])
    assert (play.result.winners, coins(play), play.state.cited) == (("Ana",), (3, 0), (Ruling.LAST_IN,))


@pytest.mark.parametrize(
    ("then", "claimed"),
    [
        ("Ana tax, allow", ("duke", "captain")),
        ("Ana exchange", ("duke", "captain", "ambassador")),
        ("Ana exchange, allow", ()),
        ("Ana tax, Ben challenge, Ana reveal duke", ()),
        ("Ana tax, Ben challenge, Ana reveal contessa", ()),
    ],
)
def test_claims_are_remembered_until_the_hand_changes(then, claimed):
    play = played("Ana tax, allow, Ben steal Ana, Ana block captain, allow, " + then, FOUR[:2])
    assert play.public.seats[0].claimed == claimed


ASSASSINATION = {
    Stage.DECLARED: "",
    Stage.CHALLENGED: "Cleo challenge, ",
    Stage.PENALTY: "Cleo challenge, Ana reveal assassin, ",
    Stage.PROVED: "Cleo challenge, Ana reveal assassin, Cleo reveal duke, ",
    Stage.BLOCKED: "Ben block contessa, ",
    Stage.BLOW: "allow, ",
}


@pytest.mark.parametrize("stage", ASSASSINATION)
def test_leaving_at_each_stage_of_an_assassination(stage):
    script = ROUND + "Ana assassinate Ben, " + ASSASSINATION[stage]
    before = played(script)
    assert before.state.attempt.stage is stage
    actor, target, bystander = (played(f"{script}{name} leave") for name in ("Ana", "Ben", "Dev"))
    assert (next_to_act(actor), coins(actor)) == ("Ben", (0, 3, 3, 3))
    assert (next_to_act(target), coins(target)) == ("Cleo", (3, 0, 3, 3))
    assert (bystander.state.attempt, coins(bystander)) == (before.state.attempt, (0, 3, 3, 0))
    assert lost(actor) == lost(target) == lost(bystander) == lost(before)


def test_a_coup_is_refunded_if_its_target_leaves():
    play = played(ANA_HAS_EIGHT + "Ana coup Ben, Ben leave")
    assert (next_to_act(play), coins(play)) == ("Cleo", (8, 0, 4, 4))


@pytest.mark.parametrize(
    ("kept", "withdrawn"),
    [
        ("Ana steal Ben, ", "Cleo challenge, "),
        ("Ana steal Ben, Ben block captain, ", "Cleo challenge, "),
        ("Ana foreign-aid, ", "Cleo block duke, "),
        ("Ana foreign-aid, ", "Cleo block duke, Dev challenge, "),
    ],
)
def test_a_leavers_block_or_challenge_is_as_if_never_made(kept, withdrawn):
    assert played(kept + withdrawn + "Cleo leave").state == played(kept + "Cleo leave").state


def test_a_wrong_challenger_still_pays_when_the_blocker_leaves():
    script = "Ana foreign-aid, Cleo block duke, Dev challenge, Cleo reveal duke, Cleo leave, "
    play = played(script + "Dev reveal captain, allow")
    assert (next_to_act(play), coins(play), lost(play)) == ("Ben", (4, 2, 0, 2), {"Dev": ("captain",)})


@pytest.mark.parametrize(
    ("script", "purses"),
    [
        ("Ana tax, Cleo challenge, Ana reveal duke, Cleo leave", (5, 2, 0, 2)),
        ("Ana steal Ben, Cleo challenge, Ana reveal captain, Cleo leave, allow", (4, 0, 0, 2)),
        ("Ana steal Ben, Ben block captain, Cleo challenge, Ben reveal captain, Cleo leave", (2, 2, 0, 2)),
    ],
)
def test_a_card_that_a_leaver_owes_is_waived_and_the_claim_stands(script, purses):
    play = played(script)
    assert (next_to_act(play), coins(play), lost(play)) == ("Ben", purses, {})


def test_leaving_between_actions_passes_only_the_leavers_own_turn():
    assert [next_to_act(played(f"{name} leave")) for name in ("Ana", "Ben")] == ["Ben", "Ana"]


def test_the_last_rival_leaving_ends_the_game_before_the_action():
    play = played("Ana tax, Ben leave", FOUR[:2])
    assert (play.result.winners, coins(play)) == (("Ana",), (2, 0))


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("Ben tax", "It is Ana's turn, not Ben's."),
        ("Ana coup Ben", "Too few coins: that costs 7."),
        ("Ana steal", "The steal needs a target."),
        ("Ana tax, Ben income", "This turn is not over. Anyone else may challenge."),
        ("Ana tax, Ben block duke", "The tax cannot be blocked."),
        ("Ana steal Ben, Cleo block captain", "Only Ben, the target, may block the steal."),
        ("Ana steal Ben, Ben block duke", "Only the Captain or Ambassador blocks the steal."),
        ("Ana tax, Ben challenge, allow", "There is nothing to allow now. Ana must show a card."),
    ],
)
def test_a_refusal_says_why(script, reason):
    with pytest.raises(Refusal) as refusal:
        played(script)
    assert str(refusal.value) == reason


@pytest.mark.parametrize("leaving", [0.001, 0.1])
@pytest.mark.long
def test_coins_stay_whole_influence_only_falls_and_one_player_wins(leaving):
    for seed in range(25):
        before = None
        for play, at in positions(GAME, seed, leaving):
            seats, offered = play.public.seats, legal_moves(GAME, play.state, at)
            assert all(0 <= seat.coins <= 12 for seat in seats)
            assert all(now.hidden <= then.hidden for now, then in zip(seats, before or seats, strict=True))
            assert all(line.face_up <= 3 for line in play.public.crib)
            # Those whom the big screen waits for are those whom the rules would hear.
            plain = [move for move in offered if "unopposed" not in move]
            asked = {move["player"] for move in plain if move["do"] not in ("leave", "allow", "time-up")}
            assert {seat.name for seat in seats if seat.may} == asked
            before = seats
        assert play.result.winners == tuple(seat.name for seat in seats if seat.hidden)
        assert len(play.result.winners) == 1
        assert not any(seat.coins for seat in seats if not seat.hidden)
