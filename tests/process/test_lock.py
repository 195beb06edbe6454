"""A guest who has the tablet gets their own cards and moves, and nothing else."""

import re

import httpx
import pytest

from moderator.party import loan
from tests.forking import ForkedApp
from tests.labels import BACK, DECLARE, GUEST_PEEK, MENU, START_CLOCK, UNDO, USE_PIN, phones_waiting
from tests.moderator.archive.nights import FOUR
from tests.seeding import dealt, move, played, save_party, saved
from tests.tablet import Tablet, controls, words
from tests.waiting import until
from tests.watching import Watcher

DEAL = move("deal", cards=[["duke", "contessa"], ["captain", "assassin"]], shuffle="02")
PIN = ("2", "4", "6", "8")


def _impatient():
    loan.ALARM_SECONDS = loan.REST_SECONDS = 2
    ForkedApp.main()


class ImpatientApp(ForkedApp):
    main = staticmethod(_impatient)


@pytest.fixture
def app_class():
    return ImpatientApp


class Locked(Tablet):
    """Expects no menu."""

    def find(self, name):
        return None if name == MENU else super().find(name)

    def is_locked(self, saying="Hand this back"):
        self.sees(saying)
        return not any(self._button(name) for name in (MENU, UNDO, GUEST_PEEK))

    def hold_the_card(self):
        (card,) = (each["_i"] for each in controls(self.screen) if each.get("on_key_down"))
        for event in ("key_down", "key_up"):
            self._event(card, event, {"key": " "})
            self.settle()


def coup(app, *moves):
    save_party(app.data, FOUR[:2], [DEAL, *moves], game="coup", options={"dealer": "app"}, muted=True)


def phone_of(name, app, tablet):
    """Seats a phone, and returns a call that taps one of its moves."""
    phone = httpx.Client(base_url=app.url, trust_env=False, headers={"Connection": "close"})
    phone.get("/join")
    phone.post("/join/ask", json={"value": name}).raise_for_status()
    tablet.tap(phones_waiting(1), name, "Admit", BACK)

    def tap(kind):
        key = until(lambda: re.search(rf'data-kind="{kind}" value="(\w+)"', phone.get("/join").text))[1]
        phone.post("/join/act", json={"value": key}).raise_for_status()

    return tap


def test_choosing_among_hidden_cards_locks_every_console_until_the_pin(app):
    coup(app, move("tax", "Ana"), move("challenge", "Ben"))
    with app, Locked(app) as tablet, Locked(app) as other:
        tablet.tap("Choose for Ana", *PIN, USE_PIN)
        assert tablet.is_locked("For Ana alone")
        assert other.is_locked("For Ana alone")
        assert b"Contessa" not in tablet.received
        tablet.tap("Show my choices", "Give up the Contessa")
        assert tablet.is_locked()
        assert [card.name for card in saved(app.data).play.state.lost["Ana"]] == ["contessa"]
        tablet.tap(*PIN)
        tablet.sees("yet to peek: Ben.")


def test_an_answer_to_a_claim_can_be_made_behind_the_lock_too(app):
    coup(app, move("tax", "Ana"))
    with app, Locked(app) as tablet:
        tablet.tap("Answer for Ben", "Hand it over", *PIN, USE_PIN)
        assert tablet.is_locked("For Ben alone")
        tablet.tap("Challenge")
        assert tablet.is_locked()


def test_a_restart_during_a_peek_leaves_it_locked_and_the_peek_still_to_do(app):
    coup(app)
    with app, Locked(app) as tablet:
        tablet.tap(GUEST_PEEK, *PIN, USE_PIN, "Ana")
        tablet.hold_the_card()
        tablet.tap("I have seen it", *PIN, "Ben")
        tablet.sees("For Ben alone")
    with app, Locked(app) as tablet:
        assert tablet.is_locked()
        tablet.tap(*PIN)
        tablet.sees("yet to peek: Ben.")
    with app, Locked(app) as tablet:
        tablet.tap(GUEST_PEEK)
        tablet.sees("Choose a PIN")


def test_the_way_out_of_a_forgotten_pin_is_announced_and_leaves_a_mark(app):
    coup(app)
    with app.set_pace(0.01), Locked(app) as tablet, Watcher(app) as screen:
        tablet.tap("Hold line", GUEST_PEEK, *PIN, USE_PIN, "Ben", "Hand it back")
        tablet.tap("The PIN is forgotten", "Tell the room")
        screen.announces("The console was lent to Ben")
        tablet.tap("Open without the PIN")
        screen.announces("has been opened without its PIN")
        tablet.sees("Choose a PIN")
        tablet.find("Mute")
    with app, Locked(app) as tablet:
        tablet.sees("while lent to Ben")


def test_the_reminder_outlasts_the_start_of_the_clock_an_election_and_a_new_deal(app):
    options = {"dealer": "app", "wait": 0}
    moves = [each.move for each in dealt(played(FOUR, **options)).history]
    save_party(app.data, FOUR, moves, options=options, elapsed=None, muted=True)
    with app, Locked(app) as tablet:
        tablet.tap(GUEST_PEEK, *PIN, USE_PIN, "Ana")
        tablet.hold_the_card()
        tablet.tap("I have seen it", *PIN, BACK, START_CLOCK)
        tablet.sees("tap both names")
        tablet.sees("yet to peek: Ben, ")
        tablet.tap("Ana", DECLARE)
        tablet.sees("points at each player")
        tablet.sees("yet to peek: Ben, ")
        tablet.find(GUEST_PEEK)
        tablet.tap(UNDO, "The deal", "Undo 2 steps", "Let it go on")
        tablet.sees("yet to peek: Ana, ")


def test_a_loan_outlasts_a_pass_but_not_an_answer_and_play_coming_round_does_not_take_the_pin_pad(app):
    hands = [["duke", "contessa"], ["captain", "assassin"], ["duke", "captain"], ["contessa", "assassin"]]
    moves = [move("deal", cards=hands), move("tax", "Ana")]
    save_party(app.data, FOUR, moves, game="coup", options={"dealer": "app"}, muted=True)
    with app, Locked(app) as tablet:
        ana, cleo, dev = (phone_of(name, app, tablet) for name in ("Ana", "Cleo", "Dev"))
        tablet.tap("Answer for Ben", "Hand it over", *PIN, USE_PIN)
        dev("pass")
        tablet.settle()
        assert tablet.is_locked("For Ben alone")
        cleo("challenge")
        tablet.sees("Nothing is left to choose.")
        tablet.tap(*PIN[:2])
        ana("reveal")
        cleo("reveal")
        until(lambda: saved(app.data).play.state.turn == "Ben")
        tablet.tap(*PIN[2:])
        tablet.sees("It is Ben's turn")


def test_a_choice_that_has_gone_while_the_pin_was_chosen_is_not_swapped_for_the_next(app):
    coup(app, move("tax", "Ana"))
    with app, Locked(app) as tablet, Locked(app) as other:
        tablet.tap("Answer for Ben", "Hand it over", *PIN)
        other.tap("Nobody objects")
        tablet.sees(USE_PIN)
        tablet.tap(USE_PIN)
        tablet.sees("The game had already moved on")
        assert not tablet.is_locked("It is Ben's turn")


def test_a_turn_behind_the_lock_has_each_target_under_its_action_with_their_coins(app):
    coup(app, move("income", "Ana"))
    with app, Locked(app) as tablet:
        tablet.tap("Hand it over", *PIN, USE_PIN)
        tablet.sees("You have 2 coins.")
        assert re.search(r"Coup\nToo few coins.*\nAna\n2 cards, 3 coins\nSteal\nAs Captain", tablet.text)
        *_, steal = (
            each for each in controls(tablet.screen) if each.get("on_click") and "Ana" in words(each)
        )
        tablet.press(steal["_i"])
        assert tablet.is_locked()
    assert saved(app.data).play.state.attempt.action.name == "steal"


def test_a_card_that_was_never_held_has_not_been_seen(app):
    coup(app)
    with app, Locked(app) as tablet:
        tablet.tap(GUEST_PEEK, *PIN, USE_PIN, "Ana", "I have seen it")
        tablet.sees("First hold a finger on the card")
        tablet.tap("Hand it back", *PIN, BACK)
        tablet.sees("yet to peek: Ana and Ben.")
        tablet.tap(GUEST_PEEK, "Ben", "I have seen it")
        tablet.hold_the_card()
        tablet.lacks("First hold a finger on the card")
        tablet.tap("I have seen it", *PIN, BACK)
        tablet.sees("yet to peek: Ana.")


def test_a_phone_that_is_closed_has_not_shown_its_cards(app):
    coup(app)
    with app, Locked(app) as tablet:
        phone_of("Ana", app, tablet)
        tablet.sees("Yet to peek: Ana and Ben.")
        tablet.tap(GUEST_PEEK, *PIN, USE_PIN)
        tablet.sees("Ana\nClosed or away")


def test_the_alarm_goes_when_the_pin_is_typed_after_all(app):
    coup(app)
    with app, Locked(app) as tablet, Watcher(app) as screen:
        tablet.tap(GUEST_PEEK, *PIN, USE_PIN, "Ben", "Hand it back", "The PIN is forgotten", "Tell the room")
        screen.announces("is about to be opened")
        tablet.tap(*PIN)
        screen.announces("the Moderator has the tablet back")
        tablet.sees("the Moderator has the tablet back")
        assert "about to be opened" not in screen.latest("captions") + tablet.text


def test_the_word_to_wait_goes_when_the_wait_is_over(app):
    coup(app)
    with app, Locked(app) as tablet:
        tablet.tap(GUEST_PEEK, *PIN, USE_PIN, "Ben", "Hand it back")
        wrong = tablet.find("1")
        for _ in range(len(PIN) * (loan.TRIES + 1)):
            tablet.press(wrong)
        tablet.was_sent("Too many wrong tries")
        tablet.lacks("Too many wrong tries")
        tablet.tap(*PIN)
        tablet.sees("Who peeks?")
