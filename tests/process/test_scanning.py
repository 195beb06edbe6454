"""Printed cards, read by the real decoder, as moves in a game."""

import time

import qrcode

from moderator.console.taps import NEW_PLACE, REACTION, SAME_PLACE
from moderator.printing import SHEETS, Paper
from tests.games.coup.script import moves
from tests.labels import DUEL, UNDO, UNDO_STEP, card_is_in, turn_of
from tests.printed import PX_PER_MM, pages, showing
from tests.seeding import cards, saved

FOUR = ("Ana", "Ben", "Cleo", "Dev")


def look_again(tablet):
    """Waits until the app has had more than a second's pictures."""

    def taken():
        return sum(name == "take_picture" for name, _ in tablet.calls)

    enough = taken() + 15
    tablet.until(lambda: taken() >= enough)


def test_a_held_card_counts_once_is_refused_for_the_next_player_and_is_taken_after_an_undo(app, console):
    def entered():
        return [(each.move["player"], each.move["card"]) for each in saved(app.data).play.history]

    tablet = console(FOUR, [], elapsed=None, camera=True, seeing=showing("KH"))
    tablet.sees(card_is_in("Ana"))
    look_again(tablet)
    assert "already entered" not in tablet.text
    tablet.show(showing())
    look_again(tablet)
    tablet.show(showing("KH"))
    tablet.sees("That card is already entered for Ana.")
    assert entered() == [("Ana", "KH")]

    before = tablet.version
    tablet.tap(UNDO)
    tablet.sees("The entry of Ana's card")
    tablet.tap(UNDO_STEP)
    tablet.until(lambda: tablet.version != before and card_is_in("Ana") in tablet.text)
    assert entered() == [("Ana", "KH")]


def test_a_strange_code_is_explained(console):
    code = qrcode.make("the Wi-Fi password").get_image()
    tablet = console(FOUR, [], elapsed=None, camera=True, seeing=code)
    tablet.sees("not one of this game's cards")


def test_a_duel_by_scan_asks_whose_an_unknown_card_is_and_a_double_tap_makes_one_duel(app, console):
    tablet = console(FOUR, cards(Ana="KH"), camera=True, seeing=showing("KH", "AC"))
    tablet.sees("Whose card is that?")
    tablet.tap("Ben")
    tablet.sees("Do both agree?")
    duel = tablet.find(DUEL)
    time.sleep(REACTION)  # The scan has only just changed the screen.
    for key in (NEW_PLACE, SAME_PLACE):
        tablet.put_finger(key)
        tablet.press(duel)
    tablet.sees("Hand Ana's card back. Keep Ben's.")
    look_again(tablet)
    assert [each.move["do"] for each in saved(app.data).play.history] == ["card", "card", "duel"]


def test_a_coup_card_held_to_the_camera_is_shown_once(console):
    duke = pages(SHEETS["coup"].pdf(Paper.A4))[0].crop([mm * PX_PER_MM for mm in (10, 16, 74, 105)])
    tablet = console(FOUR[:3], moves("Ana tax, Ben challenge"), game="coup", camera=True, seeing=duke)
    tablet.sees("Ana shuffles that King back in")
    look_again(tablet)
    tablet.tap("Contessa")
    tablet.sees("Ben: 1 card, 2 coins, lost Contessa")

    tablet.tap("Someone leaves", "Ben", "Yes, leaving")
    tablet.sees(turn_of("Cleo"))
