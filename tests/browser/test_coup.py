"""Coup at a real table: the console, the big screen and the camera."""

import re

import pytest

from tests.browser.party import open_console, open_screen
from tests.labels import BACK, SET_UP, START_GAME, turn_of
from tests.seeding import save_party


def choose(host, *labels):
    """Taps each button by the start of its words."""
    for label in labels:
        host.tap(re.compile("^" + r"\s+".join(label.split())))


@pytest.mark.long
def test_four_players_from_the_seating_to_a_forced_coup(app, browser):
    save_party(app.data, ["Cleo", "Ben", "Ana", "Dev"], game="coup")
    app.start()
    host, screen = (
        open_console(browser, app, viewport={"width": 768, "height": 1024}),
        open_screen(browser, app),
    )
    host.tap(SET_UP)
    host.sees("Pull three Kings")
    choose(host, "Ana Seat 3", "Ben Seat 3")
    host.sees("Now tap the player on the left of Ben.")
    host.tap(START_GAME)
    screen.announces("Ana goes first.")

    choose(host, "Tax", "Nobody objects")
    host.sees("Ana: 2 cards, 5 coins")
    screen.shows(".place:has-text('Ana') .claimed", "Duke")

    choose(host, "Tax", "Cleo challenges", "Captain")
    screen.announces("Ben is caught lying, and loses the Captain.")
    screen.shows(".place:has-text('Ben') .lost", "Captain")

    choose(host, "Steal", "Dev 2 cards")
    screen.shows(".place:has-text('Dev') .tag", "May challenge or block")
    choose(host, "Dev blocks as Ambassador")
    host.lacks("blocks as Captain")  # The steal has a button of the next one's name.
    choose(host, "Nobody objects")
    screen.announces("The block works")

    choose(host, "Tax", "Ben challenges")
    host.sees("Dev must show a card.")
    app.kill()
    screen.page.locator("#cut-off").wait_for()
    with host.page.expect_event("load"):
        app.start()
    host.sees("Ben challenges Dev's Duke.")
    choose(host, "Duke")
    host.sees("Dev shuffles that King back in and draws another.")
    choose(host, "Contessa")
    screen.announces("Ben loses the Contessa, and is out. The treasury pays 3 coins to Dev.")

    choose(host, "Tax")
    host.sees("If nobody objects, Cleo is next")
    choose(host, "Income")
    host.sees(turn_of("Dev"))
    choose(host, "Assassinate", "Cleo 2 cards", "Cleo blocks as Contessa", "Dev challenges", "Duke")
    choose(host, "Ruling: Two cards at once")
    host.sees("One assassination can cost two cards")
    choose(host, BACK, "Assassin")
    host.sees("Cleo: out, lost Duke and Assassin")

    choose(host, "Tax", "Nobody objects", "Tax", "Ana challenges", "Ambassador")
    screen.announces("Ana must launch a coup.")
    choose(host, "Income With 10 coins, a player must coup.", "Coup", "Captain")
    host.sees("Ana rules the court.")
    host.sees("Ana: 2 cards, 4 coins")
    screen.shows(".victor", "Ana")
