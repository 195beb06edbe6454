"""What the public pages say, in every scene."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from games.emperor.board import NAMES
from games.registry import GAMES
from games.text import ENGLISH
from moderator.laptop.routes.phone import PhonePage
from moderator.public.pages import render
from moderator.stage.queue import CAPTIONS_KEPT
from moderator.views.phone import Seated
from moderator.views.public_state import PublicState
from tests.games.emperor.positions import laid, step
from tests.moderator.public.laptop import OneSeat
from tests.moderator.public.phones import every_phone
from tests.moderator.public.scenes import SHORT, bulletin, every_scene, other_games_scenes, random_plays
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
        ("candidate", "You stand for the throne"),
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


def test_the_big_screen_names_each_of_emperors_spaces_and_again_over_each_piece():
    play = played(DOTTED, game="emperor")
    named = Counter(re.findall(r"[A-E][1-9]\d?(?=</text>)", stage(bulletin(play))))
    assert named == Counter(NAMES) + Counter(piece.space for piece in play.public.pieces)


@pytest.mark.parametrize(
    ("state", "way", "verdict"),
    [
        (laid("A1", "C4 E5 E7", "B17 B1 B5", waiting="B5"), "B5 B4", "Ana wins, as the last house standing."),
        (laid("A1", "B1 E5 E7", FAR, favor=(5, 0)), "E5 E4", "Ana wins by the Emperor's favor."),
        (laid("A1", "E3 E5 E7", FAR, favor=(1, 0), influence=(59, 0)), "E7 E9", "Ana wins by influence."),
        (
            laid("A4", "B17 B18 B1", "B3 B4 B5", waiting="A4"),
            "A4 A1",
            "The last houses have fallen together.",
        ),
    ],
)
def test_emperors_verdict_is_the_same_in_the_voice_on_the_big_screen_and_on_a_phone(state, way, verdict):
    play = replace(played(state.players, game="emperor"), opening=state).after(step(way))
    posted = replace(bulletin(play), captions=())
    assert verdict in play.history[-1].step.announcements[-1].text
    for page in (on_screen(posted), on_phone(posted, Seated("Ben", playing=True))):
        assert verdict in page
        assert "conspiracy" not in page
