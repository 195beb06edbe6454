from dataclasses import fields, is_dataclass, replace

import pytest

from games.cards import PACK, Card
from games.registry import GAMES
from moderator.sitting.blanking import blanked
from moderator.sitting.sitting import Sitting
from moderator.views.clock import Clock
from tests.games.proposals import proposals
from tests.games.random_play import whole_game

SEEDS = range(4)


def blank(play):
    return blanked(Sitting("game", play, Clock())).play


def cards_in(value):
    if isinstance(value, Card):
        yield value
    elif is_dataclass(value):
        yield from cards_in([getattr(value, each.name) for each in fields(value)])
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from cards_in(each)


@pytest.mark.parametrize("game", GAMES)
def test_what_the_room_knows_is_kept(game):
    for seed in SEEDS:
        play = whole_game(game, seed)[-1][0]
        seen = blank(play)
        for steps in range(len(play.history) + 1):
            true, shown = (replace(each, history=each.history[:steps]) for each in (play, seen))
            assert (shown.public, shown.result) == (true.public, true.result)


def test_no_card_of_the_pack_is_left_in_any_state_or_move():
    for seed in SEEDS:
        play = whole_game("grand-emperor", seed)[-1][0]
        history = blank(play).history
        assert set(cards_in(play.history)) & set(PACK)
        assert not set(cards_in(history)) & set(PACK)
        assert not [card for card in PACK if f"'{card.name}'" in repr([each.move for each in history])]


def test_no_refusal_in_grand_emperor_depends_on_a_card():
    game = GAMES["grand-emperor"]
    for seed in SEEDS:
        for play, at in whole_game(game.id, seed)[::7]:
            unseen = game.secrets.blanked(play.state)
            for move in proposals(game, play.state):
                move = game.secrets.unchecked({**move, "at": at})
                assert game.objection(play.state, move) == game.objection(unseen, move)
