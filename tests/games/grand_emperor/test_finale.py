"""The guesses, the count aloud, the story, and words that stay fresh."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from games.cards import PACK
from games.grand_emperor import GAME, guessing
from games.grand_emperor.state import is_barbarian
from games.play import Play
from games.refusal import Refusal
from tests.games.random_play import position
from tests.seeding import TWENTY, backs, cards, duel, guess, judge, move, played

SEVEN = ("Ana", "Ben", "Cleo", "Dev", "Eve", "Fay", "Gus")
HANDS = {"Ana": "KH", "Ben": "AD", "Cleo": "4S", "Dev": "9D", "Eve": "QC", "Fay": "3H", "Gus": "AC"}
OPENING = [*cards(**HANDS), duel("Fay", "Gus")]
ELECTION = [
    move("declare", "Ana"),
    move("stand", "Eve"),
    *backs("Ana", "Ben", "Cleo"),
    *backs("Eve", "Dev", "Fay"),
]
COUNT, ALOUD, TELL = move("count"), move("count", aloud=True), move("tell")


def game(*moves, **options):
    return played(SEVEN, moves, **{"wait": 0} | options)


def heard(play):
    return [line.text for told in play.history[-1].step.announcements for line in told.plain.lines]


def test_a_guess_is_secret_and_the_best_is_honoured_without_whom_they_named():
    guessed = game(*OPENING, guess("Gus", "Eve", "Eve"))
    assert (heard(guessed), guessed.public) == ([], game(*OPENING).public)
    ended = game(*OPENING, guess("Gus", "Eve", "Eve"), *ELECTION, COUNT)
    assert ended.result.details["guesses"] == {"Gus": 2}
    assert heard(ended)[-1] == "Among the fallen, the prize for the best guess goes to Gus, with 2 points."
    wrong = game(*OPENING, guess("Gus", "Ana", "Ben"), *ELECTION, COUNT)
    assert heard(wrong)[-1] == "None of the fallen guessed right."


def test_the_first_duel_alone_reminds_the_fallen_to_keep_silent():
    assert "keep silent" in heard(game(*OPENING))[-1]
    assert "silent" not in " ".join(heard(game(*OPENING, duel("Ana", "Cleo"))))


def test_a_phone_is_offered_each_half_of_a_guess_and_told_when_its_choice_has_fallen():
    def offered(*moves):
        return {
            (each.group, each.label): each for each in guessing.offers(game(*OPENING, *moves).state, "Gus")
        }

    crown, accuse = guessing.WHO_IS_CROWNED, guessing.WHO_IS_A_BARBARIAN
    assert {group for group, _ in offered()} == {crown}
    so_far = offered(guess("Gus", "Ana", "Cleo"))
    assert so_far[crown, "Ben"].by("Gus") == guess("Gus", "Ben", "Cleo")
    assert so_far[accuse, "Eve"].by("Gus") == guess("Gus", "Ana", "Eve")
    fallen = offered(guess("Gus", "Cleo", "Eve"), duel("Ana", "Cleo"))
    assert fallen[crown, "Ana"].detail == "Your guess, Cleo, is out"
    assert offered(move("declare", "Ana")) == {}


def test_counting_aloud_goes_from_faction_to_faction_names_no_card_and_ends_as_proclaiming_does():
    aloud, plain = (game(*OPENING, *ELECTION, how) for how in (ALOUD, COUNT))
    race = ["No point from Ben.", "Dev scores.", "Cleo scores.", "Fay scores."]
    assert heard(aloud) == [heard(plain)[0], *race, *heard(plain)[1:]]
    assert (aloud.result, aloud.public) == (plain.result, plain.public)
    views = [beat.view for beat in aloud.history[-1].step.announcements[0].beats if beat.view]
    assert [view.race.scorers for view in views] == [(), ("Dev",), ("Dev", "Cleo"), ("Dev", "Cleo", "Fay")]
    assert not any(view.ending for view in views)


def test_a_deadlock_counted_aloud_gives_no_score():
    tied = [*OPENING, *ELECTION[:-1], move("leave", "Fay")]
    assert game(*tied, ALOUD).history[-1].step == game(*tied, COUNT).history[-1].step
    with pytest.raises(Refusal, match="true or false"):
        game(*tied, move("count", aloud="yes"))


def test_the_story_tells_what_was_remarkable_and_shows_just_those_cards():
    told = game(*OPENING, *ELECTION, COUNT, TELL, tie="high-card")
    assert heard(told)[1:] == [
        "Fay beat the Ace of Clubs with only the 3 of Hearts, because Gus was a barbarian.",
        "Ben held the Ace of Diamonds, higher than any candidate, and yet backed Ana.",
        "2 courtiers trusted Eve, who was a barbarian all along, with the Queen of Clubs.",
        "Ben's Ace of Diamonds was too high to score for the King of Hearts, "
        "and that one point cost Ana the throne.",
        "Eve took the throne with the Queen of Clubs, and 2 points.",
    ]
    assert {each.player for each in told.public.ending.shown} == {"Fay", "Gus", "Ben", "Eve", "Ana"}


def test_a_point_that_would_only_have_tied_cost_no_throne():
    assert "cost" not in " ".join(heard(game(*OPENING, *ELECTION, COUNT, TELL)))


def test_the_story_says_nothing_of_a_card_never_entered_or_of_a_result_that_the_cards_deny():
    by_eye = [judge("Fay", "Gus", winner="Fay"), *cards(**{n: c for n, c in HANDS.items() if n != "Gus"})]
    assert heard(game(*by_eye, *ELECTION, COUNT, TELL))[1] == (
        "Fay dared to duel with only the 3 of Hearts, and still beat Gus."
    )
    high_club = [judge("Eve", "Gus", winner="Eve"), *by_eye[1:]]
    assert "dared" not in " ".join(heard(game(*high_club, *ELECTION, COUNT, TELL)))
    slips = [move("correct", "Gus", card="AS"), move("correct", "Eve", card="2D")]
    assert heard(game(*OPENING, *ELECTION, COUNT, *slips, TELL)) == [
        "The cards that were entered have no story to tell."
    ]
    with pytest.raises(Refusal, match="before the game is over"):
        game(*OPENING, TELL)


@pytest.mark.parametrize("seed", range(40))
def test_every_card_in_a_story_is_its_holders_and_only_a_club_is_called_a_barbarian(seed):
    told = position(GAME.id, seed).after(TELL)
    state = told.state
    for beat in told.history[-1].step.announcements[0].beats:
        slots = dict(beat.line.slots)
        for who, what in (("player", "card"), ("rival", "rival_card")):
            assert what not in slots or state.cards[slots[who]] == slots[what]
        if re.search("barbarian", beat.line.wording):
            assert is_barbarian(state.cards[slots.get("rival", slots["player"])])
        assert set(beat.names) <= set(state.shown)


@pytest.mark.parametrize("first_game", range(6))
def test_over_five_games_of_six_duels_no_call_or_verdict_is_heard_more_than_twice(first_game):
    chance, wordings = Random(first_game), Counter()
    for number in range(first_game, first_game + 5):
        held = dict(zip(TWENTY, (card.name for card in chance.sample(PACK, 20)), strict=True))
        play = replace(Play.begin(GAME, TWENTY, {}), wording=number)
        for made in cards(**held):
            play = play.after(made)
        for _ in range(6):
            # Among few, so that champions meet.
            play = play.after(duel(*chance.sample(play.state.survivors[:3], 2)))
            wordings.update(line.wording for line in play.history[-1].step.announcements[0].lines[:2])
    assert (wordings.total(), max(wordings.values())) == (60, 2)


def test_the_briefing_says_what_a_newcomer_needs_and_leaves_strategy_for_later():
    options = game().options
    said = " ".join(sentence for chapter in GAME.briefing(options) for sentence in chapter.sentences)
    for words in ("Aces are high", "courtiers want", "barbarians hide", "mingle", "to the Moderator"):
        assert words in said
    assert "rivals last" not in said
    assert GAME.rules(options)[-1] == GAME.tips[0]
