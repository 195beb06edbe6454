"""The panels, on the real process."""

import pytest

from tests.gallery.walks.panels import ask_for_a_seat
from tests.labels import BACK, MENU, NAMES, PRINT, SET_UP
from tests.moderator.archive.nights import FOUR, crowning
from tests.seeding import save_party
from tests.tablet import Tablet


def test_back_leads_to_the_list_that_a_name_or_a_phone_was_picked_from(app):
    save_party(app.data, FOUR, [])
    with app, Tablet(app) as tablet:
        tablet.tap(MENU, NAMES, "Ana", "Save")
        tablet.sees("Tap a name to change it")
        tablet.tap(MENU, "Phones")
        tablet.sees("To join")
        assert "re-seat" not in tablet.text
        ask_for_a_seat(app, "Ana")
        tablet.tap("Ana")
        tablet.sees("Is this Ana?")
        tablet.tap(BACK)
        tablet.sees("To join")


def test_backs_are_added_to_the_sheets_that_have_them(app):
    def files():
        return {arguments["file_name"] for name, arguments in tablet.calls if name == "save_file"}

    save_party(app.data, FOUR)
    with app, Tablet(app) as tablet:
        tablet.tap(MENU, PRINT, "Card backs")
        tablet.sees("Coup, with backs")
        tablet.tap("Download Coup", "Download Rules")
        tablet.until(lambda: files() == {"coup-with-backs-a4.pdf", "rules-a4.pdf"})


def test_a_muted_console_does_not_warn_about_the_sound(app):
    save_party(app.data, FOUR)
    with app, Tablet(app) as tablet:
        tablet.sees("Plain voice")
        tablet.tap("Mute")
        tablet.sees("Muted\nNo big screen is open\n")
        assert "voice" not in tablet.text


@pytest.mark.parametrize("over", [True, False])
def test_restore_offers_to_put_the_game_away_and_asks_only_if_it_is_unfinished(console, over):
    tablet = console(FOUR, crowning() if over else [])
    tablet.tap(MENU, "Back up and restore", "Put it away")
    if not over:
        tablet.sees("Put this game away?")
        tablet.tap("Put it away")
    tablet.lacks("Put it away")
    tablet.sees("Nothing here is lost")
    tablet.tap(BACK)
    tablet.sees("Reopen the last game")


def test_arabic_and_hebrew_names_keep_their_order_in_a_list(console):
    tablet = console(("Ana", "דוד", "ليلى", "محمد"))
    tablet.tap(SET_UP)
    tablet.sees("Playing: Ana, דוד, \N{LEFT-TO-RIGHT MARK}ليلى and محمد.")
