from collections import Counter
from random import Random

import pytest

from games.coup import GAME
from games.coup.characters import FIFTEEN
from games.play import Play
from games.refusal import Refusal
from tests.games.random_play import legal_moves
from tests.seeding import dealt, move

HANDS = [["duke", "ambassador"], ["captain", "contessa"], ["duke", "duke"]]
DEAL = move("deal", cards=HANDS, shuffle="5eed")
EXCHANGE = [move("exchange", "Ana"), move("pass", "Ben"), move("pass", "Cleo")]
STEAL = move("steal", "Ana", target="Ben")


def begun(players=("Ana", "Ben", "Cleo")):
    return Play.begin(GAME, players, {"dealer": "app"})


def game(*moves):
    play = begun().after(DEAL)
    for each in moves:
        play = dealt(play, Random()).after(each)
    return play


def labels(play, player):
    return [offer.label for offer in GAME.hands.offers(play.state, player)]


@pytest.mark.parametrize("seed", range(10))
def test_the_phones_offers_finish_a_game_in_which_the_cards_always_add_up_to_fifteen(seed):
    chance = Random(seed)
    play = dealt(begun(tuple("ABCDEF")[: 2 + seed % 5]), chance)
    while not play.result.over:
        state = play.state
        views = [GAME.hands.private(state, name) for name in state.players]
        piles = (state.deck, state.drawn, *state.hands.values(), *state.lost.values())
        assert Counter(card for pile in piles for card in pile) == Counter(FIFTEEN)
        assert [len(view.hand) for view in views] == [seat.hidden for seat in play.public.seats]
        assert views[0].deck == 15 - 2 * len(state.players) - (2 if state.exchanger else 0)
        offered = [
            {**offer.move, "player": name, "at": 0}
            for name in state.players
            for offer in GAME.hands.offers(state, name)
        ]
        allowed = [each for each in offered if not GAME.objection(state, each)]
        plain = (each for each in legal_moves(GAME, state) if "unopposed" not in each)
        legal = [each for each in plain if each["do"] not in ("allow", "time-up", "leave")]
        assert len(allowed) == len(legal)
        leave = move("leave", chance.choice(state.survivors))
        play = dealt(play.after(leave if chance.random() < 0.02 else chance.choice(allowed)), chance)
        assert not play.history[-1].step.advice


def test_the_target_answers_only_when_the_others_have_passed():
    block = move("block", "Ben", **{"as": "captain"})
    for answer in (block, move("pass", "Ben")):
        with pytest.raises(Refusal, match="waits for the others"):
            game(STEAL, answer)
    assert game(STEAL, move("challenge", "Ben")).state.attempt.challenger == "Ben"
    assert game(STEAL, move("pass", "Cleo"), block).state.unanswered == ("Ana", "Cleo")
    assert game(STEAL, move("pass", "Cleo"), move("pass", "Ben")).state.coins["Ana"] == 4


def test_a_proved_card_goes_back_into_the_deck_before_its_replacement_is_drawn():
    proved = game(move("tax", "Ana"), move("challenge", "Ben"), move("reveal", "Ana", card="duke"))
    assert labels(proved, "Ben") == []
    redrawn = proved.after(move("draw", "Ana", cards=["duke"]))
    assert redrawn.state.hands == game().state.hands
    assert labels(redrawn, "Ben") == ["Give up the Contessa", "Give up the Captain"]


def test_an_exchange_offers_each_different_hand_once_and_returns_the_rest():
    choosing = game(*EXCHANGE).after(move("draw", "Ana", cards=["captain", "captain"]))
    assert labels(choosing, "Ana") == [
        "Keep Duke and Captain",
        "Keep Duke and Ambassador",
        "Keep Captain and Captain",
        "Keep Captain and Ambassador",
    ]
    state = choosing.after(move("keep", "Ana", cards=["captain", "captain"])).state
    assert (state.turn, [card.name for card in state.deck].count("duke")) == ("Ben", 1)


def test_an_exchange_made_again_after_an_undo_shows_no_more_of_the_deck():
    assert len({dealt(game(*EXCHANGE), Random(seed)).state.drawn for seed in range(10)}) == 1


def test_a_draw_is_even_over_the_deck():
    drawn = Counter()
    for seed in range(450):
        play = begun().after(DEAL | {"shuffle": str(seed)})
        for each in EXCHANGE:
            play = play.after(each)
        drawn.update(card.name for card in dealt(play).state.drawn)
    expected = {"assassin": 300, "ambassador": 200, "captain": 200, "contessa": 200}
    assert dict(drawn) == pytest.approx(expected, rel=0.2)


@pytest.mark.parametrize(
    ("play", "refused", "reason"),
    [
        (begun(), move("income", "Ana"), "must deal first"),
        (begun(), move("deal", cards=HANDS[:2]), "3 hands"),
        (begun(), move("deal", cards=[["duke", "duke"]] * 3), "only three"),
        (game(), DEAL, "already dealt"),
        (game(), move("draw", "Ana", cards=["captain"]), "no card to draw"),
        (game(*EXCHANGE), move("draw", "Ana", cards=["duke", "captain"]), "does not hold"),
        (game(*EXCHANGE), move("draw", "Ana", cards=["captain"]), "2 characters"),
        (dealt(game(*EXCHANGE)), move("keep", "Ana", cards=["duke", "duke"]), "held or drawn"),
        (dealt(game(*EXCHANGE)), move("keep", "Ben", cards=HANDS[1]), "no cards to choose"),
        (game(STEAL, move("challenge", "Ben")), move("reveal", "Ana", card="captain"), "does not hold"),
        (game(STEAL, move("pass", "Cleo")), move("challenge", "Cleo"), "already passed"),
        (game(STEAL), move("pass", "Ana"), "nothing to answer"),
        (Play.begin(GAME, ("Ana", "Ben", "Cleo"), {}), DEAL, "real cards"),
    ],
)
def test_no_move_can_conjure_a_card_or_a_second_answer(play, refused, reason):
    with pytest.raises(Refusal, match=reason):
        play.after(refused)
