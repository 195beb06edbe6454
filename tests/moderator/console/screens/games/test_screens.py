"""What each game's screen keeps, and what it says."""

import flet as ft
import pytest

from tests.games.emperor.positions import step
from tests.hurrying import JitteryApp
from tests.labels import BACK, DUEL, MENU, PROCLAIM, SHOW_CARDS, UNDO, UNDO_STEP, supports
from tests.seeding import backs, cards, duel, move, saved
from tests.tablet import controls
from tests.watching import Watcher

FOUR = ("Ana", "Ben", "Cleo", "Sam Jnr.")
DEAL = move("deal", cards=[["duke", "contessa"], ["captain", "captain"]], shuffle="02")
HANDS = cards(Ana="KH", Ben="KS", Cleo="2C", **{"Sam Jnr.": "3D"})
CROWNED = [*HANDS, move("declare", "Ana"), *backs("Ana", *FOUR[1:]), move("count")]


def test_a_duel_is_shown_until_the_next_name_is_tapped(console):
    tablet = console(FOUR, [*HANDS, duel("Ana", "Ben")])
    tablet.sees("Both fall\nAna and Ben are out.")
    tablet.tap("Cleo")
    tablet.lacks("Both fall")
    tablet.tap("Sam Jnr.")
    tablet.sees("Cleo against Sam Jnr. Do both agree?")
    tablet.tap(DUEL)
    tablet.sees("Sam Jnr. wins\nCleo is out.")


def test_once_all_have_chosen_a_faction_wants_a_name_and_the_count_puts_the_best_first(console):
    hands = cards(Ana="2H", Ben="KS", Cleo="2C", **{"Sam Jnr.": "3D"})
    election = [move("declare", "Ana"), move("stand", "Ben"), *backs("Ben", *FOUR[2:])]
    tablet = console(FOUR, [*hands, *election], options={"wait": 0})
    tablet.tap(supports("Ana"))
    tablet.sees("Tap the name of the player who is choosing first.")
    tablet.tap(PROCLAIM, SHOW_CARDS, "Explain the count")
    tablet.sees("2 points\nBen\nFrom Cleo and Sam Jnr.\n0 points\nAna")


def test_an_action_still_awaits_its_target_after_a_look_at_the_rulings(console):
    tablet = console(FOUR, [], game="coup")
    tablet.tap("Steal", "Rulings")
    tablet.sees("Our rulings")
    tablet.tap(BACK)
    tablet.sees("Ana's steal: against whom?")


@pytest.mark.parametrize("app_class", [JitteryApp])
def test_a_double_tap_on_hide_does_not_let_the_action_through(console):
    tablet = console(FOUR[:2], [DEAL, move("tax", "Ana")], game="coup", options={"dealer": "app"})
    tablet.tap("Answer for Ben", "Hide")
    tablet.touch("Nobody objects", same_place=True)
    tablet.tap(UNDO)
    tablet.sees(UNDO_STEP)
    tablet.tap(BACK)
    tablet.sees("Answer for Ben")


def test_a_piece_is_still_selected_after_a_look_at_the_menu(console):
    tablet = console(FOUR[:2], [step("E3 E1")], game="emperor")
    tablet.tap("E30", "E28", MENU, BACK)
    tablet.sees("E28 flips nothing.")
    tablet.tap("Move to E28")
    tablet.sees("The next move belongs to Ana.")


@pytest.mark.parametrize("app_class", [JitteryApp])
@pytest.mark.parametrize(
    ("game", "moves", "leaving", "tail"),
    [
        ("coup", [move("tax", "Ana")], ("Rulings", BACK), "Nobody objects"),
        ("emperor", [], ("E3", "E1", MENU, BACK), "Move to E1"),
        ("grand-emperor", CROWNED, (SHOW_CARDS, MENU, BACK), "Show the next card"),
    ],
)
def test_a_double_tap_on_back_makes_no_move(app, console, game, moves, leaving, tail):
    tablet = console(FOUR, moves, game=game, options={"wait": 0} if moves is CROWNED else {})
    tablet.tap(*leaving)
    tablet.touch(tail, same_place=True)
    tablet.was_sent("That was a double tap, so it counted once.")
    tablet.lacks("That was a double tap")
    tablet.tap(MENU)
    tablet.sees("Briefing")
    assert len(saved(app.data).play.history) == len(moves)


@pytest.mark.parametrize("app_class", [JitteryApp])
def test_a_double_tap_on_redo_makes_no_new_move(app, console):
    tablet = console(FOUR, [move("income", "Ana")], game="coup")
    tablet.tap(UNDO, UNDO_STEP)
    tablet.sees("Ana should have 2 coins")
    tablet.tap(UNDO, "Redo Ana's income")
    tablet.touch("Income", same_place=True)
    tablet.tap(MENU)
    tablet.sees("Briefing")
    assert len(saved(app.data).play.history) == 1


def test_after_a_move_the_pieces_take_the_focus_only_for_a_keyboard(console):
    tablet = console(FOUR[:2], [], game="emperor")
    tablet.tap("E3", "E1", "E1")
    tablet.tap("E30", "E28")
    tablet.sees("E28 flips nothing.")
    assert "focus" not in dict(tablet.calls)
    (listener,) = (each["_i"] for each in controls(tablet.screen) if each.get("on_key_up"))
    tablet._event(listener, "key_up", {"key": "Tab"})
    tablet.tap("E28")
    tablet.until(lambda: "focus" in dict(tablet.calls))


def test_the_arrow_of_the_turn_goes_when_coup_is_won(console):
    def arrows():
        return [each for each in controls(tablet.screen) if each.get("icon") == ft.Icons.ARROW_BACK]

    tablet = console(FOUR[:2], [move("leave", "Ben")], game="coup")
    tablet.sees("rules the court")
    assert not arrows()
    tablet.tap(UNDO, UNDO_STEP)
    tablet.sees("Foreign aid")
    assert len(arrows()) == 1


def test_in_coup_the_next_move_says_that_nobody_objected(app, console):
    tablet = console(FOUR[:3], [], game="coup")
    tablet.tap("Tax", "Steal", "Cleo")
    tablet.sees("Ana takes 3 coins from the treasury.")
    tablet.tap("Income", "Assassinate", "Ben", "Duke")
    state = saved(app.data).play.state
    assert (state.coins, state.influence("Ben"), state.turn) == ({"Ana": 2, "Ben": 4, "Cleo": 1}, 1, "Ben")


def test_the_spaces_where_a_piece_may_go_light_up_on_the_big_screen_until_it_has_moved(app, console):
    tablet = console(FOUR[:2], [], game="emperor")
    with Watcher(app) as screen:
        tablet.tap("E3")
        screen.until(lambda: ">E1</text>" in screen.latest("stage"))
        tablet.tap("E1", "Move to E1")
        screen.until(lambda: ">E2</text>" not in screen.latest("stage"))


def test_the_next_action_still_awaits_its_target_once_the_claim_has_gone_through(app, console, another):
    tablet = console(FOUR[:3], [move("tax", "Ana")], game="coup")
    tablet.tap("Steal")
    another().tap("Nobody objects")
    tablet.sees("Ana takes 3 coins.")
    tablet.tap("Cleo")
    assert saved(app.data).play.state.attempt.parties == {"player": "Ben", "target": "Cleo"}
