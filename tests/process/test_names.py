"""Names, ticks and phones as the host meets them, on the real process."""

import pytest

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
from tests.process.phones import Phone
from tests.seeding import cards, duel, save_party, saved
from tests.tablet import Tablet
from tests.watching import Watcher

FOUR = ("Ann", "Ben", "Cleo", "Kit")
SHEET = "Party\r\n\r\nGuest;Friend\r\nSam;Bo\r\nZoë;Li\r\nsam ;Al\r\nKit;Jo\r\n".encode("cp1252")


def listed(app):
    return {guest.name: guest.playing for guest in saving.load_settings(DataFolder(app.data), []).guests}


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


def test_set_up_shows_who_sits_out_and_all_and_none_tick_everyone(console):
    tablet = console((*FOUR, "Zoë"))
    tablet.tap("None")
    tablet.sees("you have 0")
    tablet.tap("All")
    tablet.sees("5 players")
    tablet.tap("Kit")
    tablet.sees("4 players")
    tablet.tap(SET_UP)
    tablet.sees("Playing: Ann, Ben, Cleo and Zoë.")
    tablet.sees("Sitting out: Kit.")


def test_a_list_is_shown_before_anyone_is_added_and_look_alikes_are_told_apart(app, console):
    tablet = console((), muted=False)
    tablet.choose(OPEN_LIST, "list.csv", SHEET)
    tablet.sees("It is not clear which column holds the names.")
    tablet.tap("Guest: Sam, …")
    tablet.sees("Line 1 was taken for a title")
    tablet.tap("Kit", add_names(3))
    tablet.sees("“sam” looks like “Sam”")
    tablet.tap("Add this name")
    tablet.sees("Sam is already here")
    tablet.type("Name", "Sam B")
    tablet.tap("Add this name")
    assert list(listed(app)) == ["Sam", "Zoë", "Sam B"]


def test_how_a_name_is_said_outlasts_a_rename_and_a_restart(app, console, another):
    tablet = console(["Zoë"])
    tablet.tap("Edit Zoë")
    tablet.type("Say it as", "Zo-ee")
    tablet.tap("Listen")
    (before,) = tablet.until(lambda: tablet.heard)
    tablet.type("Name", "Zoë H")
    tablet.tap("Save")
    app.restart()
    tablet = another()
    tablet.tap("Edit Zoë H", "Listen")
    (after,) = tablet.until(lambda: tablet.heard)
    assert len(after) == pytest.approx(len(before), rel=0.05)


def test_the_same_sheet_with_one_more_row_adds_one_guest_and_asks_nothing(app, console):
    sheet = b"Name,Coming\nAnn,yes\nBen,yes\nCleo,yes\nKit,no\nAnn,yes\nZed,yes\n"
    tablet = console(())
    tablet.choose(OPEN_LIST, "list.csv", sheet)
    tablet.sees("Coming: no")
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
    assert list(listed(app)) == ["Ann", "Benedict", "Cleo", "Zed", "Kit", "Ann B", "Dev"]
    assert [name for name, playing in listed(app).items() if not playing] == ["Cleo", "Zed", "Kit"]


def test_what_the_host_changed_stands_when_a_sheet_is_opened_again(app, console, another):
    sheet = "Imię;Obecność\nOla;Tak\nKuba;Nie\nZosia;Tak\nJan;Zobaczę\nRazem;3\nIga;Nie\n".encode("cp1250")
    tablet = console(())
    tablet.choose(OPEN_LIST, "list.csv", sheet)
    tablet.sees("Obecność: Zobaczę")
    tablet.tap("Razem", "Sit Jan out", add_names(5), "Kuba", "Edit Zosia", "Remove")
    tablet.until(lambda: listed(app) == {"Ola": True, "Kuba": True, "Jan": False, "Iga": False})
    app.restart()
    tablet = another()
    tablet.choose(OPEN_LIST, "list.csv", sheet.replace(b"Iga;Nie", b"Iga;Tak"))
    tablet.sees("Left out")
    tablet.tap("Done")
    tablet.until(lambda: listed(app) == {"Ola": True, "Kuba": True, "Jan": False, "Iga": True})
    tablet.choose(OPEN_LIST, "list.csv", sheet)
    tablet.tap("Zosia", "Add 1 name")
    tablet.until(lambda: listed(app).get("Zosia"))
    assert not saving.load_settings(DataFolder(app.data), []).removed


def test_saving_a_guests_details_undoes_nothing_that_another_console_did(app, console, another):
    one, other = console(FOUR), another()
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


def test_the_questions_about_look_alikes_come_back_after_a_reload(app, console, another):
    with console(()) as tablet:
        tablet.type(NAMES, "Rene\nRené\nZoe\nZoë")
        tablet.tap(add_names(4))
        tablet.sees("1 more to check")
    tablet = another()
    tablet.tap("Add this name")
    tablet.sees("“Zoë” looks like “Zoe”")
    tablet.tap("Same person: skip")
    assert list(listed(app)) == ["Rene", "Zoe", "René"]


def test_a_phone_is_asked_for_an_initial_and_told_why_it_has_no_seat(app):
    save_party(app.data, FOUR)
    with app, Tablet(app) as tablet, Phone(app, "Ann") as first:
        tablet.tap(phones_waiting(1), admit("Ann"))
        tablet.sees(seated(1))
        with Phone(app, "ann") as second:
            second.sees("Add an initial to yours")
            tablet.sees("Number 2")
            tablet.tap("Ann", "Ask for an initial")
            second.sees("Another phone has that name")
            assert "Who are you?" not in first.page.latest("seat")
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


def test_an_admitted_phones_guest_plays_and_a_closed_phone_shows_as_gone(app, console):
    tablet = console(FOUR)
    tablet.tap("Kit")
    tablet.sees("you have 3")
    with Phone(app, "Kit"):
        tablet.tap(phones_waiting(1), admit("Kit"))
        tablet.sees(seated(1))
        assert "Closed or away" not in tablet.text
    tablet.sees("Closed or away")
    assert listed(app)["Kit"]
