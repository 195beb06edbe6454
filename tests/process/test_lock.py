"""A guest who has the tablet gets their own cards and moves, and nothing else."""

import re

import pytest

from moderator.party import loan
from tests.forking import ForkedApp
from tests.labels import BACK, DECLARE, GUEST_PEEK, MENU, START_CLOCK, UNDO, USE_PIN
from tests.moderator.archive.nights import FOUR
from tests.process.phones import seated_phone
from tests.seeding import dealt, move, played, saved
from tests.tablet import controls, words
from tests.waiting import until
from tests.watching import Watcher

DEAL = move("deal", cards=[["duke", "contessa"], ["captain", "assassin"]], shuffle="02")
PIN = ("2", "4", "6", "8")


def _impatient():
    loan.ALARM_SECONDS = loan.REST_SECONDS = 2
    ForkedApp.main()


@pytest.fixture
def coup(app, console):
    """Starts a game for two that the app has dealt, after these moves."""
    app.main = _impatient
    return lambda *moves: console(FOUR[:2], [DEAL, *moves], game="coup", options={"dealer": "app"})


def is_locked(tablet, saying="Hand this back"):
    tablet.sees(saying)
    return not any(tablet._button(name) for name in (MENU, UNDO, GUEST_PEEK))


def hold_the_card(tablet):
    (card,) = (each["_i"] for each in controls(tablet.screen) if each.get("on_key_down"))
    for event in ("key_down", "key_up"):
        tablet._event(card, event, {"key": " "})
        tablet.settle()


def test_choosing_among_hidden_cards_locks_every_console_until_the_pin(app, coup, another):
    tablet, other = coup(move("tax", "Ana"), move("challenge", "Ben")), another()
    tablet.tap("Choose for Ana", *PIN, USE_PIN)
    assert is_locked(tablet, "For Ana alone")
    assert is_locked(other, "For Ana alone")
    assert b"Contessa" not in tablet.received
    tablet.tap("Show my choices", "Give up the Contessa")
    assert is_locked(tablet)
    assert [card.name for card in saved(app.data).play.state.lost["Ana"]] == ["contessa"]
    tablet.tap(*PIN)
    tablet.sees("yet to peek: Ben.")


def test_a_restart_during_a_peek_leaves_it_locked_and_the_peek_still_to_do(app, coup, another):
    tablet = coup()
    tablet.tap(GUEST_PEEK, *PIN, USE_PIN, "Ana")
    hold_the_card(tablet)
    tablet.tap("I have seen it", *PIN, "Ben")
    tablet.sees("For Ben alone")
    app.restart()
    tablet = another(menu="Clear")
    assert is_locked(tablet)
    tablet.tap(*PIN)
    tablet.sees("yet to peek: Ben.")
    app.restart()
    tablet = another()
    tablet.tap(GUEST_PEEK)
    tablet.sees("Choose a PIN")


def test_the_way_out_of_a_forgotten_pin_is_announced_and_leaves_a_mark(app, coup, another):
    app.set_pace(0.01)
    tablet = coup()
    with Watcher(app) as screen:
        tablet.tap("Pause voice", GUEST_PEEK, *PIN, USE_PIN, "Ben", "Hand it back")
        tablet.tap("The PIN is forgotten", "Tell the room")
        screen.announces("The console was lent to Ben")
        tablet.tap("Open without the PIN")
        screen.announces("has been opened without its PIN")
    tablet.sees("Choose a PIN")
    tablet.find("Mute")
    app.restart()
    another().sees("while lent to Ben")


def test_the_reminder_outlasts_the_start_of_the_clock_an_election_and_a_new_deal(console):
    options = {"dealer": "app", "wait": 0}
    moves = [each.move for each in dealt(played(FOUR, **options)).history]
    tablet = console(FOUR, moves, options=options, elapsed=None)
    tablet.tap(GUEST_PEEK, *PIN, USE_PIN, "Ana")
    hold_the_card(tablet)
    tablet.tap("I have seen it", *PIN, BACK, START_CLOCK)
    tablet.sees("tap both names")
    tablet.sees("yet to peek: Ben, ")
    tablet.tap("Ana", DECLARE)
    tablet.sees("points at each player")
    tablet.sees("yet to peek: Ben, ")
    tablet.find(GUEST_PEEK)
    tablet.tap(UNDO, "The deal", "Undo 2 steps", "Let the app move")
    tablet.sees("yet to peek: Ana, ")


def test_a_loan_outlasts_a_pass_but_not_an_answer_and_its_pin_pad_outlasts_the_turn(app, console):
    hands = [["duke", "contessa"], ["captain", "assassin"], ["duke", "captain"], ["contessa", "assassin"]]
    moves = [move("deal", cards=hands), move("tax", "Ana")]
    tablet = console(FOUR, moves, game="coup", options={"dealer": "app"})
    ana, cleo, dev = (seated_phone(app, tablet, name) for name in ("Ana", "Cleo", "Dev"))
    tablet.tap("Answer for Ben", "Hand it over", *PIN, USE_PIN)
    dev.tap("pass")
    tablet.settle()
    assert is_locked(tablet, "For Ben alone")
    cleo.tap("challenge")
    tablet.sees("Nothing is left to choose.")
    tablet.tap(*PIN[:2])
    ana.tap("reveal")
    cleo.tap("reveal")
    until(lambda: saved(app.data).play.state.turn == "Ben")
    tablet.tap(*PIN[2:])
    tablet.sees("It is Ben's turn")


def test_a_choice_that_has_gone_while_the_pin_was_chosen_is_not_swapped_for_the_next(coup, another):
    tablet, other = coup(move("tax", "Ana")), another()
    tablet.tap("Answer for Ben", "Hand it over", *PIN)
    other.tap("Nobody objects")
    tablet.until(lambda: tablet.version == other.version)
    tablet.tap(USE_PIN)
    tablet.sees("The game had already moved on")
    assert not is_locked(tablet, "It is Ben's turn")


def test_a_turn_behind_the_lock_has_each_target_under_its_action_with_their_coins(app, coup):
    tablet = coup(move("income", "Ana"))
    tablet.tap("Hand it over", *PIN, USE_PIN)
    tablet.sees("You have 2 coins.")
    assert re.search(r"Coup\nToo few coins.*\nAna\n2 cards, 3 coins\nSteal\nAs Captain", tablet.text)
    *_, steal = (each for each in controls(tablet.screen) if each.get("on_click") and "Ana" in words(each))
    tablet.press(steal["_i"])
    assert is_locked(tablet)
    assert saved(app.data).play.state.attempt.action.name == "steal"


def test_a_card_that_was_never_held_has_not_been_seen(coup):
    tablet = coup()
    tablet.tap(GUEST_PEEK, *PIN, USE_PIN, "Ana", "I have seen it")
    tablet.sees("First hold a finger on the card")
    tablet.tap("Hand it back", *PIN, BACK)
    tablet.sees("yet to peek: Ana and Ben.")
    tablet.tap(GUEST_PEEK, "Ben", "I have seen it")
    hold_the_card(tablet)
    tablet.lacks("First hold a finger on the card")
    tablet.tap("I have seen it", *PIN, BACK)
    tablet.sees("yet to peek: Ana.")


def test_a_phone_that_is_closed_has_not_shown_its_cards(app, coup):
    tablet = coup()
    seated_phone(app, tablet, "Ana")
    tablet.sees("Yet to peek: Ana and Ben.")
    tablet.tap(GUEST_PEEK, *PIN, USE_PIN)
    tablet.sees("Ana\nClosed or away")


def test_the_alarm_goes_when_the_pin_is_typed_after_all(app, coup):
    tablet = coup()
    with Watcher(app) as screen:
        tablet.tap(GUEST_PEEK, *PIN, USE_PIN, "Ben", "Hand it back", "The PIN is forgotten", "Tell the room")
        screen.announces("is about to be opened")
        tablet.tap(*PIN)
        screen.announces("the Moderator has the tablet back")
        tablet.sees("the Moderator has the tablet back")
        assert "about to be opened" not in screen.latest("captions") + tablet.text


def test_the_word_to_wait_goes_when_the_wait_is_over(coup):
    tablet = coup()
    tablet.tap(GUEST_PEEK, *PIN, USE_PIN, "Ben", "Hand it back")
    wrong = tablet.find("1")
    for _ in range(len(PIN) * (loan.TRIES + 1)):
        tablet.press(wrong)
    tablet.was_sent("Too many wrong tries")
    tablet.lacks("Too many wrong tries")
    tablet.tap(*PIN)
    tablet.sees("Who peeks?")
