"""Cancel, Undo and "Go back to it" each take a called duel back whole, and say which cards to return."""

import pytest

from tests.labels import DUEL, MENU, UNDO, UNDO_STEP, in_and_out
from tests.process.test_corrections import THREE_DUELS, console, enter, held, run_into_anns_card
from tests.seeding import cards, move, saved
from tests.tablet import Tablet


def call_duel(tablet, first, second):
    tablet.tap(first, second, DUEL)


def correct(tablet, name, card):
    tablet.tap(MENU, "Check a card", name, "Correct it")
    enter(tablet, name, card)


def test_cancel_takes_back_a_card_that_was_entered_for_the_wrong_name(app):
    with console(app, cards(Gus="2C")) as tablet:
        call_duel(tablet, "Ann", "Bob")
        enter(tablet, "Ann", "KH")
        tablet.tap("Cancel")
        tablet.sees("Hand back any card that you took from Ann or Bob.")
        assert (held(app), saved(app.data).play.state.facing) == ({"Gus": "2C"}, ())
        call_duel(tablet, "Ann", "Gus")
        tablet.sees("Ann's suit")


@pytest.mark.parametrize("tapped", ["Cancel", "Ann", "Cleo"])
def test_so_does_cancelling_or_picking_other_names_after_a_reload(app, tapped):
    with console(app, []) as tablet:
        call_duel(tablet, "Ann", "Bob")
        enter(tablet, "Ann", "KH")
        with Tablet(app) as reloaded:
            reloaded.tap(tapped)
        assert (held(app), saved(app.data).play.state.facing) == ({}, ())
        tablet.lacks("Bob's suit")


def test_cancel_keeps_a_correction_and_undoing_the_call_stops_the_asking(app):
    with console(app, cards(Gus="2C")) as tablet:
        call_duel(tablet, "Ann", "Bob")
        enter(tablet, "Ann", "KH")
        correct(tablet, "Gus", "3C")
        tablet.tap("Cancel")
        assert held(app) == {"Gus": "3C"}
        call_duel(tablet, "Ann", "Bob")
        tablet.tap(UNDO, UNDO_STEP)
        tablet.sees("Hand back any card that you took from Ann or Bob.")
        tablet.sees(in_and_out(7, 0))


def test_a_duel_that_a_record_called_can_be_cancelled(app):
    with console(app, [move("challenge", players=["Ann", "Bob"])]) as tablet:
        tablet.tap("Cancel")
        assert saved(app.data).play.state.facing == ()


def test_a_duel_with_a_correction_in_its_middle_is_undone_and_redone_as_any_other(app):
    with console(app, cards(Gus="2C")) as tablet:
        call_duel(tablet, "Ann", "Bob")
        enter(tablet, "Ann", "KH")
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


def test_going_back_to_a_called_duel_takes_back_its_call_and_can_be_redone_after_a_rename(app):
    with console(app, []) as tablet:
        call_duel(tablet, "Ann", "Bob")
        enter(tablet, "Ann", "KH")
        enter(tablet, "Bob", "5S")
        correct(tablet, "Ann", "2H")
        tablet.tap("Go back to it")
        tablet.sees("Bob is back. Hand Bob's card back.")
        assert (held(app), saved(app.data).play.state.facing) == ({"Ann": "2H", "Bob": "5S"}, ())
        tablet.tap(MENU, "Names", "Bob")
        tablet.type("Name", "Rob")
        tablet.tap("Save", "Back", UNDO, "Redo the duel between Ann and Rob")
        tablet.sees("Ann wins")
    assert (held(app), saved(app.data).play.result.out) == ({"Ann": "2H", "Rob": "5S"}, ("Rob",))


def test_all_that_going_back_undid_can_be_redone_and_the_true_cards_stay(app):
    with console(app, THREE_DUELS) as tablet:
        run_into_anns_card(tablet)
        enter(tablet, "Ann", "AD")
        tablet.tap("Go back to it", UNDO, "Redo the duel between Ann and Bob")
        tablet.tap("Redo the duel between Finn and Eve", "Redo the duel between Finn and Dev")
        assert saved(app.data).play.result.out == ("Ann", "Dev", "Eve")
        assert (held(app)["Ann"], held(app)["Gus"]) == ("AD", "KH")


def test_a_correction_goes_with_the_duel_that_its_card_was_entered_for(app):
    with console(app, cards(Eve="9D")) as tablet:
        call_duel(tablet, "Ann", "Bob")
        enter(tablet, "Ann", "KH")
        correct(tablet, "Ann", "KD")
        tablet.tap("Cancel")
        assert held(app) == {"Eve": "9D"}
        call_duel(tablet, "Ann", "Bob")
        enter(tablet, "Ann", "9D")
        tablet.tap("Correct Eve's card")
        enter(tablet, "Eve", "9S")
        tablet.tap("Cancel")
        assert held(app) == {"Eve": "9S"}


def test_and_comes_back_with_it_though_later_play_does_not(app):
    with console(app, cards(Eve="9D", Gus="2C")) as tablet:
        call_duel(tablet, "Ann", "Bob")
        enter(tablet, "Ann", "KH")
        enter(tablet, "Bob", "5S")
        call_duel(tablet, "Eve", "Gus")
        correct(tablet, "Ann", "KD")
        tablet.tap(UNDO, "The duel between Ann and Bob", "Undo 3 steps")
        assert held(app) == {"Eve": "9D", "Gus": "2C"}
        tablet.tap(UNDO, "Redo the duel between Ann and Bob")
        assert (held(app)["Ann"], saved(app.data).play.result.out) == ("KD", ("Bob",))


@pytest.mark.parametrize("before", [[], [*cards(Gus="2C"), move("correct", "Gus", card="3C")]])
def test_the_true_cards_outlast_every_further_undo_and_redo(app, before):
    with console(app, before) as tablet:
        call_duel(tablet, "Ann", "Bob")
        enter(tablet, "Ann", "KH")
        enter(tablet, "Bob", "5S")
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
