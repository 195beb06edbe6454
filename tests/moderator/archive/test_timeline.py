import pytest

from games.registry import GAMES
from moderator.archive.timeline import MOST_MILESTONES, timeline
from tests.games.random_play import position
from tests.moderator.archive.nights import FOUR, crowning
from tests.moderator.public.exhibits import fought
from tests.moderator.public.scenes import CROWD
from tests.seeding import cards, move, played


def told(play):
    return [(each.time, each.moment.text) for each in timeline(play).milestones]


def test_a_short_game_is_told_whole():
    assert told(played(FOUR, crowning())) == [
        ("0:42", "Ana wins the duel, and Dev is out."),
        ("5:00", "Ana declares for the throne."),
        ("5:00", "Cleo runs for Emperor."),
        ("6:05", "Ana is crowned for the empire, and wins with 1 other."),
    ]


def test_other_cards_with_the_same_outcome_tell_the_same_story():
    others = cards(Ana="QD", Ben="2H", Cleo="AS", Dev="3S")
    shown = [move("show", "Ben"), move("explain")]
    assert timeline(played(FOUR, [*others, *crowning()[4:], *shown])) == timeline(played(FOUR, crowning()))


def test_a_long_game_keeps_what_matters_and_samples_the_rest_from_end_to_end():
    story = timeline(fought(CROWD))
    kinds = [each.moment.kind for each in story.milestones]
    assert len(kinds) == MOST_MILESTONES
    assert kinds[-3:] == ["declaration", "stand", "coronation"]
    assert "leave" not in kinds
    duels = [each.time for each in story.milestones if each.moment.kind == "duel"]
    assert duels[0] < "1:00" < "3:00" < duels[-1]
    assert story.left_out == 19


def test_a_record_without_times_shows_none():
    assert told(played(FOUR, [move("leave", "Ben")])) == [("", "Ben has left the court.")]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_every_games_story_ends_with_whoever_was_crowned(game, seed):
    play = position(game, seed)
    assert (GAMES[game].crowned(play.result) or "obody wins") in told(play)[-1][1]


def test_coup_tells_why_each_card_was_lost():
    moves = [
        *(move("tax", "Ana"), move("challenge", "Ben"), move("reveal", "Ana", card="captain")),
        *(move("steal", "Ben", target="Ana"), move("challenge", "Ana")),
        *(move("reveal", "Ben", card="captain"), move("reveal", "Ana", card="contessa")),
    ]
    assert [text for _, text in told(played(FOUR[:2], moves, "coup"))] == [
        "Ben challenges Ana's Duke. Ana loses the Captain.",
        "Ben did have the Captain. Ana loses the Contessa, and is out.",
        "Ben rules the court.",
    ]
