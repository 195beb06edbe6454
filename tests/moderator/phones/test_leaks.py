"""Two worlds differ only in what one seat may not know. Its phone must be sent the same bytes in both."""

from collections import Counter
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.cards import PACK
from games.dealing import DEALER
from games.registry import GAMES
from games.text import ENGLISH
from moderator.guests.people import People
from moderator.language import language_called
from moderator.laptop.routes.phone import PhonePage
from moderator.phones import offers
from moderator.saved.settings import Settings
from moderator.sitting.entries import Head, Moved, Undone
from moderator.sitting.sitting import Sitting
from moderator.stage.stage import Stage
from moderator.views.public_state import PublicState
from moderator.voice import Announcer
from tests.games.random_play import apps_cues, legal_moves
from tests.moderator.voice.scribe import Scribe
from tests.seeding import move

PLAYERS = ("Ana", "Ben", "Cleo", "Dev")
DEALT = [game.id for game in GAMES.values() if DEALER in game.options]
MOST_MOVES = 60
MOVES_A_GAME = 400
DEEPEST_AT_LEAST = 30
SHOWS_A_RIVALS_CARD = "recall"
"""It turns two cards over for the room, so it parts the two worlds by design."""


def begin(game, dealer):
    options = {"dealer": dealer} | ({"wait": 0} if game == "grand-emperor" else {})
    return Sitting.begin("tonight", Head(time=0, game=game, players=PLAYERS, options=options), People())


def after(sitting, made):
    return sitting.after(Moved(time=0, move=made))


def heard(sitting):
    return [told for played in sitting.play.history for told in played.step.announcements]


def sent(sitting, name, language=ENGLISH):
    public_state, seat = PublicState(), offers.seated(sitting, name, holding=False)
    stage = Stage(public_state, Announcer(Scribe()), pace=1)
    stage.start_afresh(sitting)
    stage.publish(Settings(), {}, sitting, ())
    return PhonePage(public_state, SimpleNamespace(standing=lambda _: seat), "", language).parts(), seat


def apps_move(sitting, chance):
    return apps_cues(sitting.play, chance)[0].move


def legal(sitting):
    return legal_moves(sitting.play.game, sitting.play.state)


def twin_of(made, other, viewer, chance):
    """The other world's move: the same as far as the viewer can tell, and otherwise as it falls."""
    if made["do"] == "deal":
        seat = PLAYERS.index(viewer)
        deals = (apps_move(other, chance) for _ in range(5000))
        return next(deal for deal in deals if deal["cards"][seat] == made["cards"][seat])
    if made.get("player") == viewer:
        return made
    if other.play.automatic_due:
        return apps_move(other, chance)
    if made["do"] == "keep":
        return chance.choice([each for each in legal(other) if each["do"] == "keep"])
    return made


def check_worlds(one, viewer, chance, kinds, language=ENGLISH):
    """How many moves deep they were compared. `kinds` counts each kind made, from 0 once it is offered."""
    other = one
    for depth in range(MOST_MOVES):
        for watcher in (viewer, "An onlooker"):
            assert sent(one, watcher, language) == sent(other, watcher, language)
        # A move that the room could tell apart in the two worlds is passed over.
        moves = [apps_move(one, chance)] if one.play.automatic_due else legal(one)
        kinds.update({each["do"]: 0 for each in moves if each["do"] != SHOWS_A_RIVALS_CARD})
        # A kind that was never made goes first, and leaving, which cuts a game short, mostly last.
        moves.sort(key=lambda each: (kinds[each["do"]] > 0, chance.random() + 0.9 * (each["do"] == "leave")))
        for made in moves:
            twin = twin_of(made, other, viewer, chance)
            if not other.play.game.objection(other.play.state, {**twin, "at": 0}):
                worlds = after(one, made), after(other, twin)
                if heard(worlds[0]) == heard(worlds[1]):
                    one, other = worlds
                    kinds[made["do"]] += 1
                    break
        else:
            return depth
    return MOST_MOVES - 1


@pytest.mark.parametrize("game", DEALT)
@pytest.mark.long
def test_what_a_phone_is_sent_does_not_depend_on_another_seats_cards(game):
    kinds, depths = Counter(), []
    for seed in range(40):
        depths.append(check_worlds(begin(game, "app"), PLAYERS[seed % len(PLAYERS)], Random(seed), kinds))
        if sum(depths) >= MOVES_A_GAME and all(kinds.values()):
            break
    assert sum(depths) >= MOVES_A_GAME
    assert max(depths) >= DEEPEST_AT_LEAST
    assert [kind for kind, made in kinds.items() if not made] == []


@pytest.mark.parametrize("game", DEALT)
@pytest.mark.long
def test_nor_does_it_in_another_language(game):
    polish, start = language_called("pl"), begin(game, "app")
    assert sent(start, "Ana", polish) != sent(start, "Ana")
    assert sum(check_worlds(start, "Ana", Random(seed), Counter(), polish) for seed in range(3)) >= 20


@pytest.mark.parametrize("game", DEALT)
def test_the_check_finds_a_planted_leak(game):
    sitting = begin(game, "app")
    rules = sitting.play.game
    prying = replace(rules.hands, private=lambda state, _: rules.hands.private(state, "Ben"))
    leaky = replace(sitting, play=replace(sitting.play, game=replace(rules, hands=prying)))
    with pytest.raises(AssertionError):
        check_worlds(leaky, "Ana", Random(0), Counter())


@settings(max_examples=15)
@given(st.lists(st.sampled_from(PACK), min_size=4, max_size=4, unique=True), st.sampled_from(PLAYERS))
def test_no_phone_can_tell_that_real_cards_were_entered_or_taken_back(held, viewer):
    untouched = entered = begin("grand-emperor", "table")
    for player, card in zip(PLAYERS, held, strict=True):
        entered = after(entered, move("card", player, card=card.name))
    assert sent(entered.after(Undone(time=0, steps=1)), viewer) == sent(untouched, viewer)
