"""What the public pages say, in every scene."""

import re

import pytest

from games.registry import GAMES
from moderator.public.pages import render
from moderator.public.phone import Page
from moderator.room import Room
from moderator.table.herald import CAPTIONS_KEPT
from tests.moderator.public.laptop import OneSeat
from tests.moderator.public.phones import every_phone
from tests.moderator.public.scenes import SHORT, bulletin, every_scene, other_games_scenes, random_plays

DOTTED = ("Al Jnr.", "Bo B.", "Cy Snr.", "Di D.")


def on_phone(posted, standing):
    seats = OneSeat()
    seats.given = standing
    return Page(Room(posted), seats, "token").parts()["seat"].striptags()


def on_screen(posted):
    stage = f"games/{posted.game}" if posted.game else "lobby"
    return render(stage, bulletin=posted, view=posted.view, join_url="").striptags()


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
        ("candidate", "You stand for the throne"),
        ("to choose", r"Candidate\s*Supporters\s*Al Jnr.\s*1"),
        ("crowned", "All hail Al Jnr. The empire is safe. You win!"),
        ("lost", "seized the throne. You lose"),
        ("nobody", "Nobody wins.$"),
        ("coup won", "You win!"),
        ("coup lost", "You lose"),
        ("emperor opening", "Your turn"),
        ("emperor victory", "Victory by"),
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
