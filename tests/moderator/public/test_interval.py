"""What the big screen shows between announcements, and where it gives credit."""

from dataclasses import replace

import pytest

from moderator.public.screen_parts import Screens
from moderator.views.exhibits import Standings, StandingsRow
from moderator.views.public_state import Caption, PublicState
from tests.moderator.public.scenes import SHORT, bulletin, crowned, dealt, random_plays

JOIN = "http://127.0.0.1/join"


def stage(play, lapsed=True, **state):
    posted = replace(bulletin(play), captions=(Caption(1, "clock", ("Old news.",), lapsed=lapsed),))
    return Screens(PublicState(posted, **state)).parts()["stage"]


@pytest.fixture(scope="module", params=["grand-emperor", "coup", "emperor"])
def first_and_last(request):
    if request.param == "grand-emperor":
        return dealt(SHORT), crowned(dealt(SHORT), 1)
    plays = random_plays(request.param, SHORT)
    return plays[0], plays[-1]


def test_the_crib_waits_for_the_caption_to_lapse_and_leaves_at_the_end(first_and_last):
    first, last = first_and_last
    shown = ['class="interval"' in each for each in (stage(first), stage(first, lapsed=False), stage(last))]
    assert shown == [True, False, False]


def test_the_join_code_is_shown_only_where_there_are_phones(first_and_last):
    assert ["Join by phone" in stage(first_and_last[0], join_url=url) for url in (JOIN, "")] == [True, False]


def test_the_credit_is_no_part_of_play_or_of_a_coronation(first_and_last):
    assert [play.game.credit in stage(play) for play in first_and_last] == [False, False]


def test_the_crib_counts_the_barbarians_of_the_recipe_and_not_of_the_cards_entered():
    assert all("<b>3 barbarians</b>" in stage(dealt(SHORT[:10], first)) for first in range(4))


def test_the_standings_leave_out_whoever_has_won_nothing():
    rows = StandingsRow(1, "Ana", 1, 1, 1), StandingsRow(2, "Ben", 0, 1, 1), StandingsRow(3, "Cleo", 0, 0, 1)
    shown = stage(dealt(SHORT), exhibit=Standings((("Coup", 1),), rows))
    assert [row.player in shown for row in rows] == [True, True, False]
