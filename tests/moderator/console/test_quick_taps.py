"""On a slow link, several taps arrive before the screen has been drawn again. Each must count."""

from tests.labels import GUEST_PEEK, NAMES, SET_UP, UNDO, USE_PIN, add_names, card_is_in
from tests.moderator.archive.nights import FOUR
from tests.seeding import dealt, played, save_party
from tests.tablet import Tablet


def burst(tablet, *names):
    for button in [tablet.find(name) for name in names]:
        tablet.press(button)


def test_a_rank_tapped_before_its_key_lights_up_enters_the_card_once(app):
    save_party(app.data, FOUR, [], elapsed=None)
    with app, Tablet(app) as tablet:
        burst(tablet, "Hearts", "K", "K")
        tablet.sees(card_is_in("Ana"))
        tablet.tap(UNDO)
        tablet.sees("The entry of Ana's card")
        assert tablet.text.count("The entry of") == 1


def test_a_pin_loses_no_digit(app):
    moves = [each.move for each in dealt(played(FOUR, dealer="app")).history]
    save_party(app.data, FOUR, moves, options={"dealer": "app"})
    with app, Tablet(app) as tablet:
        tablet.tap(GUEST_PEEK)
        burst(tablet, *"1357")
        tablet.tap(USE_PIN)
        tablet.sees("Who peeks?")
        tablet.tap("Ana", "Hand it back")
        burst(tablet, *"1357")
        tablet.sees("Who peeks?")


def test_names_are_left_out_and_seated_in_the_order_tapped(app):
    save_party(app.data, (), game="coup")
    with app, Tablet(app) as tablet:
        tablet.type(NAMES, "Ana, Ben, Cleo, Dev, Eve")
        burst(tablet, "Dev", "Eve")
        tablet.tap(add_names(3))
        tablet.find(SET_UP)
        tablet.tap(SET_UP)
        tablet.sees("Who sits where")
        burst(tablet, "Cleo", "Ben")
        tablet.sees("Ana\nSeat 3\nBen\nSeat 2\nCleo\nSeat 1")


def test_two_names_tapped_before_either_lights_up_are_both_picked(app):
    save_party(app.data, FOUR, [])
    with app, Tablet(app) as tablet:
        burst(tablet, "Ana", "Cleo")
        tablet.sees("Ana against Cleo")
