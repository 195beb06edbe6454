"""Emperor against the computer, on the real process."""

import pytest

from games.registry import GAMES
from tests.labels import BACK, MENU, MORE, SET_UP, START_GAME, UNDO, UNDO_STEP


def test_one_guest_plays_a_computer_which_stands_still_for_undo(console):
    tablet = console(("Ana",), game="emperor")
    tablet.tap("Add a computer", "Add a computer")
    tablet.sees("Computer Cato")
    tablet.tap("Remove a computer", SET_UP)
    tablet.sees("Computer Livia\nSeat 2")
    tablet.tap("Computer Livia")
    tablet.sees("Computer Livia\nSeat 1")
    tablet.tap(START_GAME)
    tablet.was_sent("Computer Livia is playing")
    tablet.sees("Tap one of your pawns")

    tablet.tap(UNDO)
    tablet.sees("The move of Computer Livia's pawn")
    tablet.tap(UNDO_STEP)
    tablet.sees("It waits")
    tablet.tap("Let the app move")
    tablet.sees("Tap one of your pawns")


@pytest.fixture
def watching(console):
    """A console on a game between two computers."""
    return console(GAMES["emperor"].computers[:2], [], game="emperor")


def test_a_computer_waits_behind_standings_that_are_left_up_and_the_console_says_so(watching):
    watching.tap(MENU, MORE, "Standings", "Keep on screen")
    watching.sees("Play waits until the big screen shows the game again.")
    assert "is playing" not in watching.text
    watching.tap("Close the standings")
    watching.sees("is playing")


def test_a_computer_waits_behind_the_rules_and_each_console_says_why(watching, another):
    watching.tap(MENU, "Rules")
    watching.sees("The app's own move waits while this is open.")
    another().sees("Play waits for another console")
    watching.tap(BACK)
    before = watching.version
    watching.until(lambda: watching.version != before)
