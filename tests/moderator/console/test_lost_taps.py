"""No tap is lost in silence."""

from tests.labels import supports
from tests.moderator.archive.nights import FOUR
from tests.moderator.console.test_quick_taps import burst
from tests.seeding import move, save_party, saved
from tests.tablet import Tablet


def test_four_votes_taken_with_no_pause_all_count(app):
    save_party(app.data, (*FOUR, "Eve"), [move("declare", "Ana")], options={"wait": 0})
    with app, Tablet(app) as tablet:
        burst(tablet, *(tap for voter in ("Dev", "Ben", "Eve", "Cleo") for tap in (voter, supports("Ana"))))
        tablet.sees("Everyone has chosen")
    assert saved(app.data).play.state.factions[0].supporters == ("Dev", "Ben", "Eve", "Cleo")


def test_a_tap_on_a_button_that_has_gone_says_so(app):
    save_party(app.data, FOUR, [])
    with app, Tablet(app) as tablet, Tablet(app) as other:
        opener = tablet.find("Open the throne now")
        other.tap("Open the throne now")
        tablet.lacks("Open the throne now")
        tablet.press(opener)
        tablet.sees("The screen had just changed, so that tap did nothing.")
