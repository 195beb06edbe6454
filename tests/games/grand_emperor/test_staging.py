"""What the room is told and shown, beat by beat."""

import re

import pytest

from games.cards import PACK
from games.refusal import Refusal
from moderator.archive.timeline import timeline
from moderator.views.phone import Seated
from tests.moderator.public.scenes import beats
from tests.moderator.public.test_pages import on_phone, on_screen, stage
from tests.seeding import TWENTY, backs, cards, duel, move, played

FIVE = ("Ana", "Ben", "Cleo", "Dev", "Eve")
HANDS = {"Ana": "KH", "Ben": "QS", "Cleo": "2D", "Dev": "3C", "Eve": "4C"}
ELECTION = [duel("Eve", "Ana"), move("declare", "Ana"), move("stand", "Ben"), *backs("Ana", "Cleo")]
CROWNING = [*ELECTION, *backs("Ana", "Dev"), move("count")]
CHALLENGE = move("challenge", players=["Ben", "Ana"])


def game(*moves, **hands):
    return played(FIVE, [*cards(**HANDS | hands), *moves], wait=0)


def told(play):
    return play.history[-1].step.announcements


def pages(play):
    return [(on_screen(posted), on_phone(posted, Seated("Dev", playing=True))) for posted in beats(play)]


def test_a_duel_is_called_once_whether_or_not_its_cards_were_known():
    called = played(FIVE, [CHALLENGE])
    fought = game(CHALLENGE, duel("Ana", "Ben"))
    assert called.public.facing == ("Ben", "Ana")
    assert (*told(called)[0].lines, *told(fought)[0].lines) == told(game(duel("Ben", "Ana")))[0].lines


@pytest.mark.parametrize(
    "made", [move("withdraw"), move("leave", "Ana"), move("declare", "Cleo"), duel("Cleo", "Dev")]
)
def test_a_call_lapses_when_the_game_goes_another_way(made):
    assert game(CHALLENGE, made).public.facing == ()


def test_the_call_looks_the_same_whoever_is_about_to_win():
    won, lost, both = (pages(game(duel("Ana", "Ben"), Ben=card)) for card in ("QS", "AS", "KS"))
    assert won[0] == lost[0] == both[0]
    assert len({won[1], lost[1], both[1]}) == 3


def test_a_name_carries_its_record_on_the_seats_the_banners_and_the_phones():
    duels = [duel("Ana", "Eve"), duel("Cleo", "Ana")]
    assert "Ana has won before" in told(game(*duels))[0].text
    for later in ([move("join", "Fay")], [move("declare", "Ben"), move("stand", "Ana")]):
        assert all("beat Eve, Cleo" in page for page in pages(game(*duels, *later))[-1])


def test_eight_duels_are_told_in_five_ways_or_more():
    hands = cards(**{name: card.name for name, card in zip(TWENTY, PACK, strict=False)})
    play = played(TWENTY, [*hands, *(duel(*TWENTY[at : at + 2]) for at in range(0, 16, 2))])
    for beat in (0, 1):
        assert len({each.step.announcements[0].lines[beat].wording for each in play.history[-8:]}) >= 5


@pytest.mark.parametrize("last", [*backs("Ana", "Dev"), move("stand", "Dev"), move("leave", "Dev")])
def test_supporters_are_only_captioned_and_the_last_choice_opens_the_count(last):
    assert [beat.spoken for each in told(game(*ELECTION)) for beat in each.beats] == [False]
    assert "the count can begin" in told(game(*ELECTION, last))[-1].text


def test_the_count_gives_up_one_fact_at_a_time():
    empire, sacked = pages(game(*CROWNING)), pages(game(*CROWNING, Ana="KC"))
    tied = pages(game(*CROWNING, Cleo="AD", Dev="AC"))
    assert empire[0] == sacked[0] == tied[0]
    assert empire[:3] == sacked[:3]
    assert all("Ana" in page for page in empire[1])
    assert "Barbarian" in sacked[3][0]
    assert not any(re.search("win|Dev|Cleo", screen) for screen, _ in sacked[:4])
    assert ["You win" in phone for _, phone in sacked] == [False] * 4 + [True] * 4
    assert [len(re.findall("robe|sceptre|Losers bow", screen)) for screen, _ in sacked[4:]] == [0, 1, 2, 3]


def test_a_deadlocks_scene_names_nobody():
    for screen, _ in pages(game(*CROWNING, Cleo="AD", Dev="AC"))[1:]:
        assert "Deadlock" in screen
        assert not any(name in screen for name in FIVE)


@pytest.mark.parametrize(
    ("made", "shown", "words"),
    [
        (move("unmask"), {"Dev", "Eve"}, "The barbarians among us were Dev and Eve."),
        (move("show-all"), set(FIVE), "Here are the cards"),
        (
            move("recall", players=["Ana", "Eve"]),
            {"Ana", "Eve"},
            "Eve fought with the 4 of Clubs, and Ana with",
        ),
    ],
)
def test_cards_are_shown_only_after_the_game_and_only_those_asked_for(made, shown, words):
    with pytest.raises(Refusal, match="before the game is over"):
        game(*ELECTION, made)
    play = game(*CROWNING, made)
    assert words in told(play)[0].text
    assert {each.player for each in play.public.ending.shown} == shown
    *_, posted = beats(play)
    assert len(re.findall(r'aria-label="\w+ of \w+"', stage(posted))) == len(shown)


def test_a_duel_shown_with_a_wrong_card_is_taken_down():
    play = game(*CROWNING, move("recall", players=["Ana", "Eve"]), move("correct", "Eve", card="5C"))
    assert play.public.ending.recalled is None


def test_the_timeline_gains_only_the_cards_that_were_shown():
    story = timeline(game(*CROWNING, move("show", "Eve")))
    assert [each.cards for each in story.milestones] == [("", "4C"), (), (), ()]
