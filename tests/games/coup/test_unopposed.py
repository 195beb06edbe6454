"""A move that says by itself that nobody objected."""

import pytest

from games.refusal import Refusal
from tests.games.coup.script import moves
from tests.seeding import played

THREE = ("Ana", "Ben", "Cleo")


def game(script, *more):
    return played(THREE, [*moves(script), *more], game="coup")


@pytest.mark.parametrize(
    ("before", "following"),
    [
        ("Ana tax", "Ben income"),
        ("Ana steal Ben", "Ben foreign-aid"),
        ("Ana steal Ben, Ben block captain", "Ben steal Ana"),
        ("Ana income, Ben income, Cleo income, Ana assassinate Cleo", "Cleo reveal duke"),
    ],
)
def test_it_leaves_the_game_as_nobody_objecting_and_then_that_move_would(before, following):
    apart, together = (
        game(f"{before}, allow, {following}"),
        game(before, moves(following)[0] | {"unopposed": True}),
    )
    assert together.state == apart.state
    allowed, made = (each.step for each in apart.history[-2:])
    step = together.history[-1].step
    assert allowed.advice in step.advice and made.advice in step.advice
    assert [beat.line for beat in step.announcements[0].beats if beat.spoken] == [
        *made.announcements[0].lines
    ]
    assert allowed.announcements[0].text in step.announcements[0].text


@pytest.mark.parametrize(
    ("before", "following", "refusal"),
    [
        ("Ana income", "Ben income", "nothing to allow"),
        ("Ana tax", "Cleo income", "It is Ben's turn"),
        ("Ana tax, Ben challenge", "Ben income", "Ana must show a card"),
        ("Ana income, Ben income, Cleo income, Ana steal Ben", "Ben assassinate Ana", "Too few coins"),
    ],
)
def test_it_is_refused_whole_if_either_half_would_be(before, following, refusal):
    with pytest.raises(Refusal, match=refusal):
        game(before, moves(following)[0] | {"unopposed": True})


def test_without_the_mark_an_action_is_still_refused_while_a_claim_is_open():
    with pytest.raises(Refusal, match="This turn is not over"):
        game("Ana tax, Ben income")
