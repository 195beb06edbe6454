import pytest

from games.cards import card_named
from games.grand_emperor.correction import upsets
from games.refusal import Refusal
from tests.seeding import backs, cards, dealt, duel, move, played

FOUR = ("Ana", "Ben", "Cleo", "Dev")
CROWNED = [
    *cards(Ana="KH", Ben="5S", Cleo="2D", Dev="3C"),
    *(duel("Ana", "Dev"), move("declare", "Ana"), *backs("Ana", "Ben", "Cleo"), move("count")),
]


def correct(player, card):
    return move("correct", player, card=card)


def test_a_coronation_stands_though_the_emperor_turns_out_a_barbarian_and_the_true_card_is_shown():
    before = played(FOUR, CROWNED, wait=0)
    after = before.after(correct("Ana", "KC"))
    assert (after.public, after.result) == (before.public, before.result)
    assert after.after(move("show", "Ana")).public.ending.shown[0].card == "KC"
    (count,) = upsets(before, {"Ana": card_named("KC")}).values()
    assert "The barbarians have seized the throne." in count.announcements[0].text


def test_the_count_is_explained_by_the_true_cards_if_they_give_the_same_result():
    play = played(FOUR, [*CROWNED, correct("Ben", "AS"), move("explain")], wait=0)
    assert play.public.ending.scores[0].scorers == ("Cleo",)
    assert list(upsets(play, {"Ben": card_named("5S")})) == [len(play.history) - 1]


def test_a_result_that_was_left_to_stand_is_not_raised_again_for_another_players_card():
    play = played(FOUR, [*CROWNED[:5], correct("Dev", "AD")])
    assert upsets(play, {"Ben": card_named("6S")}) == {}


def test_a_card_that_the_room_has_seen_is_withdrawn_aloud():
    play = played(FOUR, [*CROWNED, move("show", "Dev"), correct("Ben", "3C")], wait=0)
    assert play.history[-1].step.announcements[0].text == "The card that was shown for Dev was the wrong one."
    assert (play.public.ending.shown, "Dev" in play.state.cards) == ((), False)


def test_a_card_that_the_app_dealt_cannot_be_corrected():
    with pytest.raises(Refusal, match="The app deals"):
        dealt(played(FOUR, dealer="app")).after(correct("Ana", "KC"))


def told(*moves):
    return played(FOUR, moves, wait=0).history[-1].step.announcements[0].text


WRONG = "The Moderator made a mistake at the time, but the result still counts."
RECALL = move("recall", players=["Ana", "Dev"])


@pytest.mark.parametrize(
    ("after", "is_told"),
    [
        ([correct("Dev", "AD"), RECALL], True),
        ([correct("Dev", "4C"), RECALL], False),
        ([correct("Dev", "AD"), move("show", "Dev")], False),
        ([correct("Dev", "AD"), move("show", "Dev"), move("show", "Ana")], True),
        ([correct("Dev", "AD"), move("show-all")], True),
        ([correct("Ana", "KC"), move("unmask")], True),
        ([correct("Ana", "KC"), move("explain")], True),
        ([correct("Ana", "QH"), move("explain")], False),
        ([move("show-all")], False),
    ],
)
def test_the_room_is_told_of_a_wrong_result_when_the_cards_give_it_away(after, is_told):
    assert (WRONG in told(*CROWNED, *after)) == is_told


@pytest.mark.parametrize("showing", ["unmask", "show-all"])
def test_a_list_of_cards_is_not_given_as_whole_if_one_was_never_entered(showing):
    election = [move("declare", "Ana"), *backs("Ana", "Ben", "Cleo"), move("count")]
    game = [*cards(Ana="KH", Ben="5S", Cleo="2C"), move("leave", "Dev"), *election]
    assert told(*game, move(showing)).endswith("The card of Dev is unknown.")
    assert "unknown" not in told(*CROWNED, move(showing))
