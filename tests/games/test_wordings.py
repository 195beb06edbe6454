from itertools import pairwise

import pytest

from games.announcement import Beat, announce, line
from games.cards import card_named
from games.text import ENGLISH
from games.wordings import Variety, Wordings

WINS = Wordings("wins", "{winner} beats {loser}.", "{loser} falls.", "{winner} wins.", "Out!", "Hail!")


def told(lines, start=0):
    variety = Variety(start)
    for each in lines:
        variety, (worded,) = variety.word([announce("duel", Beat(each, sting="steel"))])
        assert worded.beats[0].sting == "steel"
        yield worded.text


@pytest.mark.parametrize("start", range(7))
def test_every_wording_is_heard_before_any_comes_again(start):
    heard = list(told([WINS(winner="Ana", loser="Ben")] * 10, start))
    assert len(set(heard[:5])) == 5
    assert heard[5:] == heard[:5]
    assert heard[0] != next(told([WINS(winner="Ana", loser="Ben")], start + 1))


def test_an_apt_wording_comes_first_but_not_twice_running():
    apt = WINS(winner="Ana", loser="Ben", apt=[None, line("{winner} again!", winner="Ana")])
    heard = list(told([WINS(winner="Ana", loser="Ben", apt=[None, None]), *[apt] * 7]))
    assert heard[:3] == ["Ana beats Ben.", "Ana again!", "Ben falls."]
    assert all(one != other for one, other in pairwise(heard))
    assert len(set(heard)) >= 5


def test_two_tellings_of_one_fact_are_plainly_the_same():
    _, (one, other, upset) = Variety().word(
        [announce("duel", WINS(winner=a, loser=b)) for a, b in ("AB", "AB", "BA")]
    )
    assert one.text != other.text
    assert one.plain == other.plain != upset.plain


def test_a_list_a_number_and_a_card_leave_the_wording_whole():
    said = line(
        "{winner} wins {points} with the {card}, for {allies}.",
        winner="Ana",
        points=2,
        card=card_named("KH"),
        allies=("Ana", "Bo Jnr."),
    )
    assert said.text == f"Ana wins 2 with the {card_named('KH').title}, for Ana and Bo Jnr."
    assert said.renamed({"Ana": "Cy"}).spoken(str.upper, ENGLISH).endswith("for CY and BO JNR.")
