"""Mending a slip on the console: correcting a card, and taking back a duel."""

import pytest

from games.cards import card_named
from tests.hosting import make
from tests.labels import BY_CARDS, DUEL, MENU, PROCLAIM, UNDO, UNDO_STEP, asking_for, hail, in_and_out
from tests.printed import showing
from tests.seeding import backs, cards, duel, move, saved
from tests.watching import Watcher

PLAYERS = ("Ann", "Bob", "Cleo", "Dev", "Eve", "Finn", "Gus")
# Ann's King of Hearts is the slip.
THREE_DUELS = [
    *cards(Ann="KH", Bob="AS", Dev="3D", Eve="4C", Finn="9S"),
    *(duel("Ann", "Bob"), duel("Finn", "Eve"), duel("Finn", "Dev")),
]


@pytest.fixture
def game(console):
    return lambda moves, **settings: console(PLAYERS, moves, options={"wait": 0}, **settings)


def enter(tablet, player, name):
    tablet.until(lambda: asking_for(player) in tablet.text or f"The true card of\n{player}\n" in tablet.text)
    tablet.tap(card_named(name).title)


def held(app):
    return {name: card.name for name, card in saved(app.data).play.state.cards.items()}


def correct(tablet, name, card):
    tablet.tap(MENU, "Check a card", name, "Correct it")
    enter(tablet, name, card)


def call_ann_and_bob(tablet, **cards_entered):
    tablet.tap("Ann", "Bob", BY_CARDS)
    for name, card in cards_entered.items():
        enter(tablet, name, card)


def run_into_anns_card(tablet):
    tablet.tap("Gus", "Finn", BY_CARDS)
    enter(tablet, "Gus", "KH")
    tablet.sees("That card is already entered for Ann.")
    tablet.tap("Correct Ann's card")


def test_a_refused_card_leads_to_correcting_a_fallen_players_and_the_room_is_sent_nothing(app, game):
    tablet = game(THREE_DUELS)
    run_into_anns_card(tablet)
    with Watcher(app) as screen:
        enter(tablet, "Ann", "KD")
        tablet.sees("Do both agree?")
        assert (len(screen.sent("stage")), len(screen.sent("captions"))) == (1, 1)
        tablet.tap(DUEL)
        screen.until(lambda: "Finn" in screen.latest("captions"))
    assert (held(app)["Ann"], held(app)["Gus"]) == ("KD", "KH")
    assert saved(app.data).play.result.out == ("Ann", "Dev", "Eve", "Finn")


def test_a_result_that_would_have_differed_can_be_left_to_stand(app, game):
    tablet = game(THREE_DUELS)
    run_into_anns_card(tablet)
    enter(tablet, "Ann", "AD")
    tablet.sees("With the true cards: Ann and Bob both fall")
    assert held(app)["Ann"] == "KH"
    tablet.tap("Keep the result")
    tablet.sees(in_and_out(4, 3))
    assert (held(app)["Ann"], held(app)["Gus"]) == ("AD", "KH")


def test_or_the_game_goes_back_to_it_with_the_true_cards(app, game):
    tablet = game(THREE_DUELS)
    run_into_anns_card(tablet)
    enter(tablet, "Ann", "AD")
    with Watcher(app) as screen:
        tablet.tap("Go back to it")
        screen.announces("We go back to just before the duel between Ann and Bob")
    tablet.sees("Ann, Dev and Eve are back. Hand their cards back.")
    make(tablet, duel("Ann", "Bob"))
    tablet.sees("Both fall")
    assert held(app)["Gus"] == "KH"


def test_all_that_going_back_undid_can_be_redone_and_the_true_cards_stay(app, game):
    tablet = game(THREE_DUELS)
    run_into_anns_card(tablet)
    enter(tablet, "Ann", "AD")
    tablet.tap("Go back to it", UNDO, "Redo the duel between Ann and Bob")
    tablet.tap("Redo the duel between Finn and Eve", "Redo the duel between Finn and Dev")
    assert saved(app.data).play.result.out == ("Ann", "Dev", "Eve")
    assert (held(app)["Ann"], held(app)["Gus"]) == ("AD", "KH")


def test_at_the_count_two_cards_that_were_swapped_are_put_right(app, game):
    election = [move("declare", "Bob"), *backs("Bob", "Cleo", "Finn", "Gus")]
    tablet = game([*THREE_DUELS, *cards(Cleo="KD"), *election])
    enter(tablet, "Gus", "KH")
    tablet.tap("Correct Ann's card")
    enter(tablet, "Ann", "KD")
    enter(tablet, "Cleo", "KH")
    tablet.sees("You have just given that card for Gus.")
    enter(tablet, "Cleo", "2H")
    tablet.tap(PROCLAIM)
    tablet.sees(hail("Bob"))
    correct(tablet, "Dev", "4C")
    enter(tablet, "Eve", "3D")
    tablet.sees(hail("Bob"))
    tablet.lacks("The true card of")
    assert held(app).items() >= {"Ann": "KD", "Cleo": "2H", "Gus": "KH", "Dev": "4C", "Eve": "3D"}.items()


def test_a_scanned_card_of_the_fallen_leads_to_correcting_it(app, game):
    tablet = game(THREE_DUELS, camera=True, seeing=showing("KH"))
    tablet.sees("That is Ann's card, and Ann is out.")
    tablet.show(showing())
    tablet.tap("Correct Ann's card")
    tablet.sees("The true card of")
    tablet.show(showing("KD"))
    tablet.lacks("The true card of")
    assert held(app)["Ann"] == "KD"


def test_an_undone_duel_takes_back_its_cards_and_the_room_hears_what_undo_promised(app, game):
    promised = "We take back the duel between Ann and Bob. Bob is back in the game."
    tablet = game(cards(Gus="2C"))
    with Watcher(app) as screen:
        call_ann_and_bob(tablet, Ann="KH", Bob="5S")
        tablet.sees("Ann wins")
        tablet.tap(UNDO)
        tablet.sees(promised)
        tablet.tap(UNDO_STEP)
        screen.announces(promised)
    assert held(app) == {"Gus": "2C"}
    tablet.tap(UNDO, "Redo the duel between Ann and Bob")
    tablet.sees(in_and_out(6, 1))


def test_an_undo_says_whose_card_to_hand_back_and_keeps_a_correction(app, game):
    tablet = game(THREE_DUELS)
    make(tablet, {"do": "undo"})
    tablet.sees("Dev is back. Hand Dev's card back.")
    assert "Finn wins" not in tablet.text
    tablet.tap(UNDO, "Check a card", "Ann", "Correct it")
    enter(tablet, "Ann", "KD")
    tablet.lacks("The true card of")
    tablet.tap(UNDO, "The duel between Finn and Eve", "Undo 2 steps")
    tablet.sees("Eve is back. Hand Eve's card back.")
    tablet.until(lambda: held(app)["Ann"] == "KD")


def test_an_undo_in_coup_says_which_cards_and_coins_go_back(console):
    moves = [move("tax", "Ann"), move("challenge", "Bob"), move("reveal", "Ann", card="duke")]
    tablet = console(PLAYERS[:3], [*moves, move("reveal", "Bob", card="captain")], game="coup")
    make(tablet, {"do": "undo"})
    tablet.sees("back, face down. Ann should have 2 coins.")
    make(tablet, {"do": "undo"})
    tablet.sees("Ann returns the card that was drawn")


# Cancel, Undo and "Go back to it" each take a duel back whole, and say which cards to return.


def test_cancel_takes_back_a_card_that_was_entered_for_the_wrong_name(app, game):
    tablet = game(cards(Gus="2C"))
    call_ann_and_bob(tablet, Ann="KH")
    tablet.tap("Cancel")
    tablet.sees("Hand back any card that you took for that duel.")
    assert (held(app), saved(app.data).play.state.facing) == ({"Gus": "2C"}, ())
    tablet.tap("Ann", "Gus", BY_CARDS)
    tablet.sees(asking_for("Ann"))


@pytest.mark.parametrize("tapped", ["Cancel", "Ann", "Bob"])
def test_so_does_cancelling_or_letting_a_name_go_after_a_reload(app, game, another, tapped):
    tablet = game([])
    call_ann_and_bob(tablet, Ann="KH")
    tablet.close()
    another().tap(tapped)
    assert (held(app), saved(app.data).play.state.facing) == ({}, ())


def test_cancel_keeps_a_correction_and_undoing_a_card_asks_for_it_again(app, game):
    tablet = game(cards(Gus="2C"))
    call_ann_and_bob(tablet, Ann="KH")
    correct(tablet, "Gus", "3C")
    tablet.tap("Cancel")
    assert held(app) == {"Gus": "3C"}
    call_ann_and_bob(tablet, Ann="KH")
    tablet.tap(UNDO, UNDO_STEP)
    tablet.sees(asking_for("Ann"))
    assert held(app) == {"Gus": "3C"}


def test_a_duel_that_a_record_called_can_be_cancelled(app, game):
    tablet = game([move("challenge", players=["Ann", "Bob"])])
    tablet.tap("Cancel")
    assert saved(app.data).play.state.facing == ()


def test_a_duel_with_a_correction_in_its_middle_is_undone_and_redone_as_any_other(app, game):
    tablet = game(cards(Gus="2C"))
    call_ann_and_bob(tablet, Ann="KH")
    correct(tablet, "Gus", "3C")
    enter(tablet, "Bob", "5S")
    steps = len(saved(app.data).play.history)
    for _ in range(2):
        tablet.tap(UNDO, UNDO_STEP)
        tablet.sees("Bob is back. Hand Bob's card back.")
        assert (held(app), saved(app.data).play.state.facing) == ({"Gus": "3C"}, ())
        tablet.tap(UNDO, "Redo the duel between Ann and Bob")
        tablet.sees("Hand Ann's card back. Keep Bob's.")
        assert held(app) == {"Gus": "3C", "Ann": "KH", "Bob": "5S"}
        assert len(saved(app.data).play.history) == steps


def test_going_back_to_a_called_duel_takes_back_its_call_and_can_be_redone_after_a_rename(app, game):
    tablet = game([])
    call_ann_and_bob(tablet, Ann="KH", Bob="5S")
    correct(tablet, "Ann", "2H")
    tablet.tap("Go back to it")
    tablet.sees("Bob is back. Hand Bob's card back.")
    assert (held(app), saved(app.data).play.state.facing) == ({"Ann": "2H", "Bob": "5S"}, ())
    tablet.tap(MENU, "Names", "Bob")
    tablet.type("Name", "Rob")
    tablet.tap("Save", "Back", UNDO, "Redo the duel between Ann and Rob")
    tablet.sees("Ann wins")
    assert (held(app), saved(app.data).play.result.out) == ({"Ann": "2H", "Rob": "5S"}, ("Rob",))


def test_a_correction_goes_with_the_duel_that_its_card_was_entered_for(app, game):
    tablet = game(cards(Eve="9D"))
    call_ann_and_bob(tablet, Ann="KH")
    correct(tablet, "Ann", "KD")
    tablet.tap("Cancel")
    assert held(app) == {"Eve": "9D"}
    call_ann_and_bob(tablet, Ann="9D")
    tablet.tap("Correct Eve's card")
    enter(tablet, "Eve", "9S")
    tablet.tap("Cancel")
    assert held(app) == {"Eve": "9S"}


def test_and_comes_back_with_it_though_later_play_does_not(app, game):
    tablet = game(cards(Eve="9D", Gus="2C"))
    call_ann_and_bob(tablet, Ann="KH", Bob="5S")
    tablet.tap("Eve", "Gus", DUEL)
    correct(tablet, "Ann", "KD")
    tablet.tap(UNDO, "The duel between Ann and Bob", "Undo 3 steps")
    assert held(app) == {"Eve": "9D", "Gus": "2C"}
    tablet.tap(UNDO, "Redo the duel between Ann and Bob")
    assert (held(app)["Ann"], saved(app.data).play.result.out) == ("KD", ("Bob",))


@pytest.mark.parametrize("before", [[], [*cards(Gus="2C"), move("correct", "Gus", card="3C")]])
def test_the_true_cards_outlast_every_further_undo_and_redo(app, game, before):
    tablet = game(before)
    call_ann_and_bob(tablet, Ann="KH", Bob="5S")
    correct(tablet, "Ann", "2H")
    tablet.tap("Go back to it", UNDO)
    for _ in before:
        tablet.tap(UNDO_STEP, UNDO)
    tablet.sees("There is nothing to undo.")
    assert held(app) == {"Ann": "2H", "Bob": "5S"}
    if before:
        tablet.tap("Redo the entry of Gus's card")
    tablet.tap("Redo the duel between Ann and Bob")
    assert held(app) == {"Ann": "2H", "Bob": "5S"} | ({"Gus": "3C"} if before else {})
