"""On a slow link, several taps arrive before the screen has been drawn again. None may be lost in silence."""

import pytest

from tests.labels import GUEST_PEEK, NAMES, SET_UP, UNDO, USE_PIN, add_names, card_is_in, supports
from tests.mirrored import save_mirrored
from tests.moderator.archive.nights import FOUR
from tests.seeding import dealt, move, played, save_party, saved
from tests.tablet import Tablet


def burst(tablet, *names):
    for button in [tablet.find(name) for name in names]:
        tablet.press(button)


@pytest.mark.parametrize(("width", "keys"), [(1024, ["King of Hearts"] * 2), (360, ["Hearts", "K", "K"])])
def test_a_key_tapped_again_before_the_next_name_shows_enters_the_card_once(console, width, keys):
    tablet = console(FOUR, [], elapsed=None)
    tablet.resize(width, 700)
    burst(tablet, *keys)
    tablet.sees(card_is_in("Ana"))
    tablet.tap(UNDO)
    tablet.sees("The entry of Ana's card")
    assert tablet.text.count("The entry of") == 1


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_late_tap_on_a_key_never_gives_the_next_player_the_same_card(app, mirrored):
    (save_mirrored if mirrored else save_party)(app.data, FOUR, [], elapsed=None)
    with app, Tablet(app) as tablet:
        key = tablet.find("King of Hearts")
        for _ in range(2):
            tablet.press(key)
            tablet.settle()
        tablet.sees("that tap did nothing" if mirrored else "already entered for Ana")
    assert [*saved(app.data).play.state.cards] == ["Ana"]


def test_a_pin_loses_no_digit(console):
    moves = [each.move for each in dealt(played(FOUR, dealer="app")).history]
    tablet = console(FOUR, moves, options={"dealer": "app"})
    tablet.tap(GUEST_PEEK)
    burst(tablet, *"1357")
    tablet.tap(USE_PIN)
    tablet.sees("Who peeks?")
    tablet.tap("Ana", "Hand it back")
    burst(tablet, *"1357")
    tablet.sees("Who peeks?")


def test_names_are_left_out_and_seated_in_the_order_tapped(console):
    tablet = console((), game="coup")
    tablet.type(NAMES, "Ana, Ben, Cleo, Dev, Eve")
    burst(tablet, "Dev", "Eve")
    tablet.tap(add_names(3))
    tablet.tap(SET_UP)
    tablet.sees("Who sits where")
    burst(tablet, "Cleo", "Ben")
    tablet.sees("Ana\nSeat 3\nBen\nSeat 2\nCleo\nSeat 1")


def test_two_names_tapped_before_either_lights_up_are_both_picked(console):
    tablet = console(FOUR, [])
    burst(tablet, "Ana", "Cleo")
    tablet.sees("Ana wins\nBoth fall\nCleo wins")


def test_four_votes_taken_with_no_pause_all_count(app, console):
    tablet = console((*FOUR, "Eve"), [move("declare", "Ana")], options={"wait": 0})
    burst(tablet, *(tap for voter in ("Dev", "Ben", "Eve", "Cleo") for tap in (voter, supports("Ana"))))
    tablet.sees("For the count")
    assert saved(app.data).play.state.factions[0].supporters == ("Dev", "Ben", "Eve", "Cleo")


def test_a_tap_on_a_button_that_has_gone_says_so(console, another):
    tablet, other = console(FOUR, []), another()
    opener = tablet.find("Open the throne now")
    other.tap("Open the throne now")
    tablet.lacks("Open the throne now")
    tablet.press(opener)
    tablet.sees("The screen had just changed, so that tap did nothing.")
