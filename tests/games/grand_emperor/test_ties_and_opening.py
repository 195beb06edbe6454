import pytest

from games.refusal import Refusal
from moderator.archive import records
from moderator.archive.timeline import timeline
from tests.seeding import backs, cards, move, played

SEVEN = ("Ana", "Ben", "Cleo", "Dev", "Eve", "Fay", "Gus")
# Ana and Ben score one each, and Eve none.
TIED = [
    *(move("declare", "Ana"), move("stand", "Ben"), move("stand", "Eve")),
    *(*backs("Ana", "Cleo"), *backs("Ben", "Dev"), *backs("Eve", "Fay", "Gus"), move("count")),
]


def shared(ana, ben):
    hands = cards(Ana=ana, Ben=ben, Cleo="3D", Dev="4H", Eve="2S", Fay="9C", Gus="9H")
    return played(SEVEN, [*hands, *TIED], wait=0, tie="shared")


@pytest.mark.parametrize(
    ("ana", "ben", "winners", "side"),
    [
        ("KH", "QS", ("Ana", "Ben", "Cleo", "Dev"), "courtier"),
        ("KH", "QC", ("Ana", "Ben", "Cleo", "Fay"), "both"),
        ("KC", "QC", ("Ana", "Ben", "Fay"), "barbarian"),
    ],
)
def test_a_shared_tie_is_won_by_all_who_would_have_won_under_either(ana, ben, winners, side):
    play = shared(ana, ben)
    assert (play.result.over, play.result.winners, play.result.details["emperor"]) == (True, winners, None)
    assert (play.public.ending.rulers, play.public.ending.side) == (("Ana", "Ben"), side)
    assert timeline(play).milestones[-1].moment.text == "The count is tied, so Ana and Ben share the throne."


def test_a_shared_throne_stands_after_a_correction_and_can_be_explained():
    play = shared("KH", "QS")
    after = play.after(move("correct", "Ben", card="2C")).after(move("explain"))
    assert after.result == play.result
    assert [len(score.scorers) for score in after.public.ending.scores] == [1, 1, 0]


def test_without_a_tie_the_shared_option_crowns_one_emperor():
    assert shared("KH", "3S").result.details["emperor"] == "Ana"


def test_the_throne_is_opened_early_once_and_the_clock_says_no_more_of_it():
    play = played(SEVEN, [move("open", at=100), move("declare", "Ana", at=100), move("call-off", at=400)])
    heard = records.replay(records.parse(records.export(play))).heard
    assert [told.kind for told in heard] == ["opening", "throne", "declaration", "call-off"]
    assert play.public.wait == 100


@pytest.mark.parametrize("moves", [[move("open", at=300)], [move("open", at=9.5), move("open", at=9.5)]])
def test_an_open_throne_cannot_be_opened(moves):
    with pytest.raises(Refusal, match="open already"):
        played(SEVEN, moves)
