"""What the public pages say, in every scene."""

import re
from dataclasses import replace

import pytest

from games.coup.actions import ACTIONS
from games.registry import GAMES
from games.text import ENGLISH
from moderator.laptop.routes.phone import PhonePage
from moderator.public.pages import render
from moderator.stage.queue import CAPTIONS_KEPT
from moderator.views.public_state import PublicState
from tests.moderator.public.laptop import OneSeat
from tests.moderator.public.phones import every_phone
from tests.moderator.public.scenes import (
    LONG,
    MIXED,
    SHORT,
    bulletin,
    electing,
    every_scene,
    other_games_scenes,
    random_plays,
    veterans,
)
from tests.seeding import played

FAR = "E30 E32 E34"
DOTTED = ("Al Jnr.", "Bo B.", "Cy Snr.", "Di D.")


def on_phone(posted, standing):
    return PhonePage(PublicState(posted), OneSeat(standing), "token", ENGLISH).parts()["seat"].striptags()


def stage(posted):
    name = f"games/{posted.game}" if posted.game else "lobby"
    return render(name, bulletin=posted, view=posted.view, join_url="")


def on_screen(posted):
    return stage(posted).striptags()


@pytest.fixture(scope="module")
def phones():
    return {scene: on_phone(*phone) for scene, phone in every_phone(DOTTED).items()}


def test_a_name_that_ends_in_a_full_stop_gets_no_second(phones):
    screens = map(on_screen, (every_scene(DOTTED) | other_games_scenes(DOTTED)).values())
    assert [page for page in (*phones.values(), *screens) if ".." in page] == []


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        ("real cards", "2 of 4 still in"),
        ("candidate", "You are running for Emperor"),
        ("to choose", r"Candidate\s*Supporters\s*Al Jnr.\s*1"),
        ("crowned", "All hail Al Jnr. The empire is safe. You win!"),
        ("lost", "seized the throne. You lose"),
        ("nobody", "Nobody wins. Your portrait"),
        ("coup won", "You win!"),
        ("coup lost", "You lose"),
        ("emperor opening", "Your turn"),
        ("emperor victory", "wins"),
    ],
)
def test_a_phone_tells_its_guest_how_they_stand(phones, scene, words):
    assert re.search(words, phones[scene])


@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_move_has_spoken_is_in_the_captions(game):
    plays = [play for play in random_plays(game, SHORT[:6])[1:] if play.history[-1].step.announcements]
    assert plays
    for play in plays:
        told = play.history[-1].step.announcements
        shown = render("captions", captions=bulletin(play).captions).striptags()
        assert len(told) <= CAPTIONS_KEPT
        assert all(each.text in shown for each in told)


def test_the_big_screen_names_only_the_spaces_where_emperors_chosen_piece_may_go():
    def named(posted):
        return re.findall(r"[A-E][1-9]\d?(?=</text>)", stage(posted))

    at_rest = bulletin(played(DOTTED, game="emperor"))
    assert named(at_rest) == []
    assert sorted(named(replace(at_rest, spotlight=("E3", "D2", "E4")))) == ["D2", "E4"]


@pytest.mark.parametrize("names", [MIXED, LONG])
def test_everybodys_duels_stay_on_the_big_screen_through_the_vote(names):
    for undecided in (0, 12):
        play = electing(veterans(names), 2, undecided)
        winners = [seat for seat in play.public.survivors if seat.beaten]
        assert len(re.findall(r"beat <bdi>|won \d duels", stage(bulletin(play)))) == len(winners) == 4


def test_the_big_screens_crib_has_all_seven_of_coups_actions():
    crib = stage(bulletin(played(DOTTED, game="coup"))).partition("open-to-all")[2].partition("<aside")[0]
    assert [each.name for each in ACTIONS if each.title.lower() not in crib.lower()] == []
