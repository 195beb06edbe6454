"""Names, ticks and phones as the host meets them, on the real process."""

import httpx

from moderator.guests import roster
from moderator.saved import saving
from storage.folder import DataFolder
from tests.labels import (
    BACK,
    DUEL,
    MENU,
    NAMES,
    OPEN_LIST,
    SET_UP,
    add_names,
    admit,
    in_and_out,
    is_out,
    phones_waiting,
    seated,
    wins_duel,
)
from tests.seeding import cards, duel, save_party, saved
from tests.tablet import Tablet
from tests.watching import Watcher

FOUR = ("Ann", "Ben", "Cleo", "Kit")


def listed(app):
    return {guest.name: guest.playing for guest in saving.load_settings(DataFolder(app.data), []).guests}


class Phone(Watcher):
    def __init__(self, app, token, name):
        self._cookie = {"Cookie": f"seat={token}"}
        self._url = app.url
        super().__init__(app, "/join/events", self._cookie)
        self.ask(name)

    def ask(self, name):
        answer = httpx.post(
            f"{self._url}/join/ask", json={"value": name}, headers=self._cookie, trust_env=False
        )
        answer.raise_for_status()

    def sees(self, text):
        self.until(lambda: text in self.latest("seat"))


def test_a_typo_is_mended_in_mid_game_with_that_name_picked(app):
    save_party(app.data, FOUR, [*cards(Ann="KH", Ben="2C", Cleo="3D", Kit="4S"), duel("Ann", "Ben")])
    with app, Tablet(app) as tablet, Watcher(app) as screen:
        tablet.tap("Ann", MENU, NAMES, "Ann")
        tablet.type("Name", "Anne")
        tablet.tap("Save")
        screen.announces(wins_duel("Anne"))
        tablet.find("Anne")
        tablet.tap(BACK)
        tablet.sees(in_and_out(3, 1))
        tablet.tap("Anne")
        tablet.sees("Tap Anne's opponent")
        tablet.tap("Kit", DUEL)
        screen.announces(is_out("Kit"))
    assert saved(app.data).play.state.survivors == ("Anne", "Cleo")


def test_set_up_shows_who_sits_out_and_all_and_none_tick_everyone(app):
    save_party(app.data, (*FOUR, "Zoë"))
    with app, Tablet(app) as tablet:
        tablet.tap("None")
        tablet.sees("you have 0")
        tablet.tap("All")
        tablet.sees("5 players")
        tablet.tap("Kit")
        tablet.sees("4 players")
        tablet.tap(SET_UP)
        tablet.sees("Playing: Ann, Ben, Cleo and Zoë.")
        tablet.sees("Sitting out: Kit.")


def test_the_same_sheet_with_one_more_row_adds_one_guest_and_asks_nothing(app):
    sheet = b"Name,Coming\nAnn,yes\nBen,yes\nCleo,yes\nKit,no\nAnn,yes\nZed,yes\n"
    save_party(app.data, ())
    with app, Tablet(app) as tablet:
        tablet.choose(OPEN_LIST, "list.csv", sheet)
        tablet.tap(add_names(6))
        tablet.type("Name", "Ann B")
        tablet.tap("Add this name", "Edit Ben")
        tablet.type("Name", "Benedict")
        tablet.tap("Save")
        tablet.find("Benedict")
        tablet.tap("Cleo")
        tablet.sees("4 players")
        tablet.choose(OPEN_LIST, "list.csv", sheet.replace(b"Zed,yes", b"Zed,no") + b"Dev,yes\n")
        tablet.sees("Listed as Benedict")
        tablet.tap("Add 1 name")
        tablet.find("Edit Dev")
    ticks = {
        "Ann": True,
        "Benedict": True,
        "Cleo": False,
        "Kit": False,
        "Ann B": True,
        "Zed": False,
        "Dev": True,
    }
    assert listed(app) == ticks


def test_saving_a_guests_details_undoes_nothing_that_another_console_did(app):
    save_party(app.data, FOUR)
    with app, Tablet(app) as one, Tablet(app) as other:
        one.tap("Edit Ben")
        one.type("Say it as", "Benn")
        other.tap("Ben")
        other.sees("you have 3")
        other.tap("Edit Ben")
        other.type("Name", "Ben K")
        other.tap("Save")
        other.find("Ben K")
        one.tap("Save")
        one.find("Ben K")
    ben = roster.called(saving.load_settings(DataFolder(app.data), []).guests, "Ben K")
    assert (ben.playing, ben.say_as) == (False, "Benn")


def test_the_questions_about_look_alikes_come_back_after_a_reload(app):
    save_party(app.data, ())
    with app:
        with Tablet(app) as tablet:
            tablet.type(NAMES, "Rene\nRené\nZoe\nZoë")
            tablet.tap(add_names(4))
            tablet.sees("1 more to check")
        with Tablet(app) as tablet:
            tablet.tap("Add this name")
            tablet.sees("“Zoë” looks like “Zoe”")
            tablet.tap("Same person: skip")
            tablet.sees("you have 3")
    assert list(listed(app)) == ["Rene", "Zoe", "René"]


def test_a_phone_is_asked_for_an_initial_and_told_why_it_has_no_seat(app):
    save_party(app.data, FOUR)
    with app, Tablet(app) as tablet, Phone(app, "first", "Ann") as first:
        tablet.tap(phones_waiting(1), admit("Ann"))
        tablet.sees(seated(1))
        with Phone(app, "second", "ann") as second:
            second.sees("Add an initial to yours")
            tablet.sees("Number 2")
            tablet.tap("Ann", "Ask for an initial")
            second.sees("Another phone has that name")
            assert "Who are you?" not in first.latest("seat")
            second.ask("Ann")
            tablet.sees("Number 3")
            tablet.tap("Ann", "Replace the phone")
            first.sees("gave your seat to another phone")
            tablet.lacks("Number 3")
            tablet.sees(seated(1))
            tablet.tap("Ann", "Remove the phone")
            second.sees("took this phone")
            second.ask("Nobody")
            tablet.tap("Nobody", "Turn away")
            second.sees("did not let this phone in")


def test_an_admitted_phones_guest_plays_and_a_closed_phone_shows_as_gone(app):
    save_party(app.data, FOUR)
    with app, Tablet(app) as tablet:
        tablet.tap("Kit")
        tablet.sees("you have 3")
        with Phone(app, "kit", "Kit"):
            tablet.tap(phones_waiting(1), admit("Kit"))
            tablet.sees(seated(1))
            assert "Closed or away" not in tablet.text
        tablet.sees("Closed or away")
    assert listed(app)["Kit"]
