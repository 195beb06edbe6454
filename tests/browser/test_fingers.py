"""Double taps by a real pointer, on whatever the layout puts under it."""

import pytest

from tests.browser.party import Host, open_console
from tests.hurrying import JitteryApp
from tests.labels import DUEL, PROCLAIM, SHOW_CARDS, card_is_in, hail, supports
from tests.seeding import backs, cards, move, save_party, saved

PLAYERS = ("Ana", "Ben", "Cleo", "Dev")
HANDS = cards(Ana="KH", Ben="KS", Cleo="2C", Dev="3D")


class Fingered(Host):
    fingers = True

    def touch_twice(self, name, bringing):
        """The second touch is a little off the first, and falls on the button that the first brings."""
        first = self.box(name)
        x, y = first["x"] + first["width"] - 30, first["y"] + first["height"] / 2
        self.page.touchscreen.tap(x, y)
        second = self.box(bringing)
        assert 0 < x - 9 - second["x"] < second["width"]
        assert 0 < y + 6 - second["y"] < second["height"]
        self.page.touchscreen.tap(x - 9, y + 6)
        self.settle(20)


@pytest.fixture
def app_class():
    return JitteryApp


def upright_tablet(browser, app):
    size = {"width": 768, "height": 1024}
    return open_console(browser, app.start(), kind=Fingered, viewport=size, has_touch=True)


def test_a_double_tap_on_proclaim_leaves_the_coronation_up(app, browser):
    election = [move("declare", "Ana"), *backs("Ana", *PLAYERS[1:])]
    save_party(app.data, PLAYERS, [*HANDS, *election], options={"wait": 0}, muted=True)
    host = upright_tablet(browser, app)
    host.touch_twice(PROCLAIM, bringing="Tell the story")
    host.sees(hail("Ana"))
    host.tap(SHOW_CARDS)
    host.sees("4 cards still hidden")


def test_a_double_tap_on_duel_is_one_duel_and_nothing_more(app, browser):
    save_party(app.data, PLAYERS, HANDS, muted=True)
    host = upright_tablet(browser, app)
    host.tap("Ana", "Cleo")
    host.touch_twice(DUEL, bringing="Open the throne now")
    host.tap("Ben")
    host.sees("Tap Ben's opponent")
    assert len(saved(app.data).play.history) == len(HANDS) + 1


def test_a_key_that_is_held_down_counts_once(app, browser):
    save_party(app.data, PLAYERS, [], elapsed=None, muted=True)
    host = upright_tablet(browser, app)
    with host.hold("King of Hearts"):
        host.page.wait_for_timeout(900)
    host.sees(card_is_in("Ana"))
    assert [each.move["card"] for each in saved(app.data).play.history] == ["KH"]


def test_votes_taken_with_no_pause_all_count(app, browser):
    voters = (*PLAYERS[1:], "Eve")
    save_party(app.data, ("Ana", *voters), [move("declare", "Ana")], options={"wait": 0}, muted=True)
    host = upright_tablet(browser, app)
    boxes = [host.box(name) for voter in voters for name in (voter, supports("Ana"))]
    for box in boxes:
        host.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    host.sees("For the count")


def test_a_held_button_that_would_open_a_file_asks_for_a_short_tap(app, browser):
    save_party(app.data, PLAYERS)
    host = upright_tablet(browser, app)
    with host.hold("Open a list"):
        host.sees("That button needs a short tap.")
