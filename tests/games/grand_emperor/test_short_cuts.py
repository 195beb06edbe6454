"""A duel by eye and a misheard vote, as far as the cases do not reach."""

import pytest

from games.cards import card_named
from games.grand_emperor.correction import upsets
from games.refusal import Refusal
from tests.seeding import backs, cards, duel, judge, move, played

FIVE = ("Ana", "Ben", "Cleo", "Dev", "Eve")
BY_EYE = judge("Ana", "Ben", winner="Ana")
VOTED = [move("declare", "Ana"), move("stand", "Ben"), *backs("Ben", "Cleo", "Dev")]
CROWNED = [
    BY_EYE,
    *(move("leave", name) for name in FIVE[2:]),
    move("declare", "Ana"),
    *cards(Ana="KH"),
    move("count"),
]


def game(*moves):
    return played(FIVE, moves, wait=0)


def last(*moves):
    return game(*moves).history[-1].step


@pytest.mark.parametrize(("held", "winner"), [("2C", "Ana"), ("AS", "Ben"), ("KS", None)])
def test_the_room_is_told_of_a_duel_by_eye_as_of_one_by_cards(held, winner):
    by_eye, by_cards = (
        game(judge("Ana", "Ben", winner=winner)),
        game(*cards(Ana="KH", Ben=held), duel("Ana", "Ben")),
    )
    assert (by_eye.public, by_eye.heard) == (by_cards.public, by_cards.heard)
    steps = [play.history[-1].step for play in (by_eye, by_cards)]
    assert len({(step.announcements, step.summary, step.advice) for step in steps}) == 1


def test_a_verdict_must_be_given_and_may_go_against_the_cards_only_unchecked():
    with pytest.raises(Refusal, match="must name the winner"):
        game(move("judge", players=["Ana", "Ben"]))
    wrong = cards(Ana="2C", Ben="KH")
    with pytest.raises(Refusal, match="give another result"):
        game(*wrong, BY_EYE)
    assert game(*wrong, game().game.secrets.unchecked(BY_EYE)).result.out == ("Ben",)


@pytest.mark.parametrize(
    ("before", "entry", "warned"),
    [
        (cards(Ben="9S"), move("card", "Ana", card="8H"), True),
        (cards(Ben="9S"), move("card", "Ana", card="10H"), False),
        ([], move("card", "Ana", card="2C"), True),
        ([], move("card", "Ana", card="3C"), False),
        ([], move("correct", "Ben", card="AS"), True),
    ],
)
def test_a_later_card_that_contradicts_a_verdict_is_told_to_the_moderator_alone(before, entry, warned):
    step = last(*before, BY_EYE, entry)
    assert ("does not fit the duel" in step.advice) == warned
    assert (step.secret, step.announcements, step.state.defeated) == (True, (), {"Ben"})


def test_a_correction_judges_a_duel_by_eye_again_once_both_cards_are_known():
    true_card = {"Ben": card_named("AS")}
    assert upsets(game(BY_EYE), true_card) == {}
    (step,) = upsets(game(BY_EYE, *cards(Ana="KH")), true_card).values()
    assert step.state.defeated == {"Ana"}


@pytest.mark.parametrize(
    ("before", "told", "shown"),
    [
        (
            CROWNED,
            "Ana beat Ben in a duel. Ana held the King of Hearts. The card of Ben is unknown.",
            ["Ana"],
        ),
        (
            [judge("Ana", "Ben", winner=None), *CROWNED[1:4]],
            "Ana and Ben fell together in a duel. The cards of Ana and Ben are unknown.",
            [],
        ),
        (
            [*CROWNED, move("correct", "Ben", card="2C")],
            "Ana fought with the King of Hearts, and Ben with the 2 of Clubs.",
            ["Ana", "Ben"],
        ),
    ],
)
def test_a_duel_is_told_after_the_game_with_whatever_is_known_of_its_cards(before, told, shown):
    play = game(*before, move("recall", players=["Ana", "Ben"]))
    assert play.history[-1].step.announcements[0].text == told
    assert [each.player for each in play.public.ending.shown] == shown


@pytest.mark.parametrize(
    ("choice", "told"),
    [
        (move("support", "Cleo", candidate="Ana"), "Correction: Cleo supports Ana."),
        (move("stand", "Cleo"), "Correction: Cleo runs for Emperor."),
        (
            move("support", "Ben", candidate="Ana"),
            "Correction: Ben supports Ana. Cleo and Dev must choose again.",
        ),
    ],
)
def test_a_misheard_choice_is_struck_out_and_made_again_in_one_step(choice, told):
    step = last(*VOTED, choice | {"misheard": True})
    assert step.state == game(*VOTED, move("ask-again", choice["player"]), choice).state
    assert [each.text for each in step.announcements] == [told]
    assert all(beat.spoken for beat in step.announcements[0].beats)


@pytest.mark.parametrize(
    ("choice", "refusal"),
    [
        (move("support", "Cleo", candidate="Ben"), "Cleo supports Ben already"),
        (move("stand", "Ben"), "Ben is a candidate already"),
        (move("support", "Ben", candidate="Ben"), "Ben is not a candidate"),
        (move("support", "Ana", candidate="Ben"), "call the election off"),
        (move("stand", "Eve"), "Eve has not chosen yet"),
    ],
)
def test_a_correction_that_would_mend_nothing_is_refused(choice, refusal):
    with pytest.raises(Refusal, match=refusal):
        game(*VOTED, choice | {"misheard": True})
