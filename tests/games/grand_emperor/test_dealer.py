from collections import Counter
from random import Random

import pytest

from games.grand_emperor.deal import recipe
from games.refusal import Refusal
from moderator.archive import records
from tests.seeding import backs, cards, dealt, duel, move, played

FOUR = ("Ana", "Ben", "Cleo", "Dev")
DEAL = move("deal", cards=["QH", "QS", "2D", "3C"], shuffle="5eed")


def game(*moves, players=FOUR):
    return played(players, moves, dealer="app", wait=0)


@pytest.mark.parametrize("players", [4, 10, 13, 52])
def test_the_deal_follows_the_recipe(players):
    held = dealt(game(players=[f"Guest {n}" for n in range(players)])).state.cards.values()
    assert len(set(held)) == players
    assert Counter(card.suit for card in held) == recipe(players)


def test_any_seat_may_get_any_card_and_so_may_a_latecomer():
    chance = Random(1)
    plays = [dealt(dealt(game(), chance).after(move("join", "Eve"))) for _ in range(600)]
    for name in ("Ana", "Dev", "Eve"):
        assert len({play.state.cards[name] for play in plays}) == 52


def test_a_draw_made_again_gives_the_same_card_and_the_next_latecomer_does_not_inherit_it():
    def drawn(*names):
        play = game(DEAL)
        for name in names:
            play = dealt(play.after(move("join", name)), Random())
        return play.state.cards[names[-1]]

    assert drawn("Eve") == drawn("eve") == drawn("Fay", "Eve") != drawn("Fay")


def test_a_record_of_a_dealt_game_replays_without_chance():
    play = dealt(dealt(game()).after(move("join", "Eve"))).after(duel("Ana", "Eve"))
    assert records.replay(records.parse(records.export(play))).play.state == play.state


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([DEAL, DEAL], "already dealt"),
        ([move("deal", cards="QH")], "lists 4 cards"),
        ([move("deal", cards=["QH", "QH", "2D", "3C"])], "twice"),
        ([move("deal", cards=["QH", "KH", "2D", "3C"])], "recipe"),
        ([DEAL | {"shuffle": 7}], "must be text"),
        ([move("draw", "Ana", card="AS")], "deal comes first"),
        ([DEAL, move("draw", "Ana", card="AS")], "already has a card"),
        ([DEAL, move("join", "Eve"), move("draw", "Eve", card="QH")], "already been dealt"),
        ([DEAL, *cards(Ana="AS")], "no card is entered"),
    ],
)
def test_no_deal_or_draw_can_break_the_pack(moves, reason):
    with pytest.raises(Refusal, match=reason):
        game(*moves)


def test_a_game_with_real_cards_is_never_dealt():
    assert not played(FOUR).automatic_due
    with pytest.raises(Refusal, match="real cards"):
        played(FOUR, [DEAL])


def test_the_advice_never_speaks_of_real_cards():
    tied = [move("declare", "Ana"), move("stand", "Ben"), *backs("Ana", "Cleo"), *backs("Ben", "Dev")]
    play = game(DEAL, *tied, move("count"), duel("Ana", "Ben"), move("leave", "Dev"), move("join", "Eve"))
    assert [each.step.advice for each in play.history if each.step.advice] == ["Anyone may declare again."]
