"""With no other device, the console asks about a TV once an evening, before any card."""

import time

import pytest

from moderator.common.wall_time import LULL
from storage.folder import DataFolder
from tests.alone import AloneApp
from tests.labels import ABANDON, ENTER_CARDS, MENU, SET_UP, START_CLOCK, deck_for
from tests.moderator.archive.nights import FOUR
from tests.seeding import cards, save_party
from tests.tablet import Tablet

ASKED = "Does a TV show this screen?"


@pytest.fixture
def app_class():
    return AloneApp


def last_night(app):
    DataFolder(app.data).document("mirroring").write({"on": False, "chosen": time.time() - LULL})


def test_the_first_set_up_of_each_evening_asks_and_a_yes_hides_the_cards(app):
    save_party(app.data, FOUR, muted=True)
    with app, Tablet(app) as tablet:
        tablet.tap(SET_UP)
        tablet.sees(ASKED)
        assert ENTER_CARDS not in tablet.text
        tablet.tap("No TV", START_CLOCK, MENU, ABANDON, "Abandon it")
    with app, Tablet(app) as tablet:
        tablet.tap(SET_UP)
        tablet.sees(deck_for(4))
        assert "Mirrored" not in tablet.text
    last_night(app)
    with app, Tablet(app) as tablet:
        tablet.tap(SET_UP, "A TV shows it")
        tablet.sees(deck_for(4))
        tablet.tap(MENU)
        tablet.find("Stop mirroring")


def test_a_game_that_is_resumed_or_reopened_on_a_new_evening_shows_nothing_but_the_question(app):
    save_party(app.data, FOUR, cards(Ana="KH"), muted=True)
    with app, Tablet(app, menu="No TV") as tablet:
        assert MENU.encode() not in tablet.received
        tablet.tap("No TV", MENU, ABANDON, "Abandon it")
    last_night(app)
    with app, Tablet(app) as tablet:
        tablet.tap("Reopen the last game", "A TV shows it", "Ana", "Card")
        tablet.sees("No card is shown while")
