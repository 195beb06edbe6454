from dataclasses import asdict

import pytest

from games.cards import PACK
from games.grand_emperor.deal import recipe
from games.refusal import Refusal
from tests.seeding import backs, cards, duel, move, played

FOUR = ("Ana", "Ben", "Cleo", "Dev")
ELECTION = [
    move("declare", "Ana"),
    move("stand", "Ben"),
    *backs("Ana", "Cleo"),
    *backs("Ben", "Dev"),
    move("count"),
]


def game(*moves, players=FOUR, **options):
    return played(players, moves, **{"wait": 0} | options)


def told(play):
    return " ".join(announcement.text for announcement in play.history[-1].step.announcements)


@pytest.mark.parametrize(
    ("players", "deck"), [(4, [1, 1, 1, 1]), (10, [3, 3, 2, 2]), (13, [4, 3, 3, 3]), (19, [5, 5, 5, 4])]
)
def test_left_over_places_go_to_clubs_then_diamonds_then_hearts(players, deck):
    assert list(recipe(players).values()) == deck


@pytest.mark.parametrize(
    ("ana", "ben", "out"),
    [
        ("2H", "AC", ("Ben",)),
        ("KH", "AS", ("Ana",)),
        ("3C", "2C", ("Ben",)),
        ("9H", "9S", ("Ana", "Ben")),
        ("9C", "9S", ("Ana",)),
    ],
)
def test_a_barbarian_loses_to_any_courtier_and_otherwise_rank_decides(ana, ben, out):
    assert game(*cards(Ana=ana, Ben=ben), duel("Ana", "Ben")).result.out == out


def test_the_moderator_is_told_which_card_to_hand_back():
    play = game(*cards(Ana="2H", Ben="AC"), duel("Ben", "Ana"))
    assert play.history[-1].step.advice == "Hand Ana's card back. Keep Ben's."


def test_entering_a_card_again_replaces_it_and_frees_the_old_one():
    play = game(*cards(Ana="KH"), *cards(Ana="2H", Ben="KH"), duel("Ana", "Ben"))
    assert play.result.out == ("Ana",)


def test_a_card_that_somebody_fell_or_left_with_is_refused():
    for exit_ in (duel("Ana", "Ben"), move("leave", "Ben")):
        with pytest.raises(Refusal, match="already entered for Ben"):
            game(*cards(Ana="KH", Ben="2S"), exit_, *cards(Cleo="2S"))


def test_a_suit_over_its_quota_is_accepted_with_a_warning_that_names_no_suit():
    step = game(*cards(Ana="KH", Ben="2H")).history[-1].step
    assert "check the deck" in step.advice
    assert "Heart" not in step.advice
    assert step.secret


def test_a_latecomer_is_outside_the_quota():
    play = game(move("join", "Eve"), *cards(Eve="2H", Ana="KH"), *cards(Eve="3H"))
    assert [each.step.advice for each in play.history[1:]] == ["", "", ""]


def test_nobody_joins_once_all_the_cards_are_used():
    with pytest.raises(Refusal, match="All 52 cards"):
        game(move("join", "Eve"), players=[f"Guest {card.name}" for card in PACK])


@pytest.mark.parametrize("name", ["ana", "Ana ", "A\u200bna", "Ａna"])
def test_nobody_joins_under_a_name_that_reads_as_one_in_use(name):
    with pytest.raises(Refusal, match="already"):
        game(move("join", name))


def test_a_declaration_fails_at_4_59_and_stands_at_5_00():
    with pytest.raises(Refusal, match="1 second to go"):
        played(FOUR, [move("declare", "Ana", at=299)])
    assert played(FOUR, [move("declare", "Ana", at=300)]).public.undecided == ("Ben", "Cleo", "Dev")


def test_a_first_tie_is_a_deadlock_that_names_nobody_and_the_second_goes_to_the_higher_card():
    deadlock = game(*cards(Ana="QH", Ben="KS", Cleo="2D", Dev="3C"), *ELECTION)
    assert "The count is a tie." in told(deadlock)
    assert not any(name in told(deadlock) for name in FOUR)
    assert deadlock.public.factions == ()
    assert game(*(each.move for each in deadlock.history), *ELECTION).result.winners == ("Ben",)


def test_a_leaving_candidates_supporters_are_asked_again_and_no_card_changes_hands():
    players = (*FOUR, "Eve", "Fay")
    before = game(
        *cards(Ana="2H", Ben="3H", Cleo="4H"),
        move("declare", "Ana"),
        move("stand", "Ben"),
        *backs("Ben", "Cleo", "Dev", "Eve"),
        players=players,
    )
    after = before.after(move("leave", "Ben"))
    assert after.public.undecided == ("Cleo", "Dev", "Eve", "Fay")
    assert "Cleo, Dev and Eve must choose again." in told(after)
    assert after.state.cards == before.state.cards


def test_the_count_waits_for_the_last_survivor_and_the_fallen_have_no_part():
    play = game(move("leave", "Dev"), move("declare", "Ana"), *backs("Ana", "Ben"))
    for refused, reason in [
        (move("count"), "waits for Cleo"),
        (move("stand", "Dev"), "Dev is out"),
        (move("support", "Cleo", candidate="Dev"), "Dev is out"),
    ]:
        with pytest.raises(Refusal, match=reason):
            play.after(refused)


def test_no_card_is_shown_before_the_end_and_then_only_those_asked_for():
    hand = cards(Ana="QH", Ben="2S", Cleo="2D", Dev="3C")
    with pytest.raises(Refusal, match="before the game is over"):
        game(*hand, move("show", "Ana"))
    ended = game(*hand, *ELECTION)
    assert (ended.public.ending.shown, ended.public.ending.scores) == ((), ())
    shown = ended.after(move("show", "Dev"))
    assert told(shown) == "Dev held the 3 of Clubs, and was a barbarian."
    assert asdict(shown.public)["ending"]["shown"] == ({"player": "Dev", "card": "3C", "barbarian": True},)


@pytest.mark.parametrize(
    ("ben", "reason"),
    [("JS", "held the highest card"), ("QS", "entered the race first, as the cards were equal")],
)
def test_the_explanation_gives_each_score_and_what_broke_a_tie(ben, reason):
    play = game(*cards(Ana="QH", Ben=ben, Cleo="2D", Dev="3C"), *ELECTION, move("explain"), tie="high-card")
    assert "Ana scored one point." in told(play)
    assert told(play).endswith(f"The tie went to Ana, who {reason}.")
