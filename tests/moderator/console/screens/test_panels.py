"""The panels, on the real process."""

import pytest

from moderator.printing import SHEETS
from tests.labels import BACK, MENU, MORE, NAMES, PRINT, SET_UP
from tests.moderator.archive.nights import FOUR, crowning
from tests.process.phones import Phone


def test_back_leads_to_the_list_that_a_name_or_a_phone_was_picked_from(app, console):
    tablet = console(FOUR, [])
    tablet.tap(MENU, NAMES, "Ana", "Save")
    tablet.sees("Tap a name to change it")
    tablet.tap(MENU, "Phones")
    tablet.sees("To join")
    assert "re-seat" not in tablet.text
    Phone(app, "Ana")
    tablet.tap("Ana")
    tablet.sees("Is this Ana?")
    tablet.tap(BACK)
    tablet.sees("To join")


def test_every_sheet_can_be_downloaded_and_backs_are_added_to_those_that_have_them(console):
    tablet = console(FOUR)
    tablet.tap(MENU, PRINT, *(f"Download {sheet.title}" for sheet in SHEETS.values()), "Card backs")
    tablet.sees("Coup, with backs")
    tablet.tap("Download Coup", "Download Rules")
    names = [*(f"{name}-a4.pdf" for name in SHEETS), "coup-with-backs-a4.pdf", "rules-a4.pdf"]
    tablet.until(lambda: [file["file_name"] for file in tablet.downloads()] == names)
    assert all(file["src_bytes"].startswith(b"%PDF") for file in tablet.downloads())


def test_a_muted_console_does_not_warn_about_the_sound(console):
    tablet = console(FOUR, muted=False)
    tablet.sees("Plain voice")
    tablet.tap("Mute")
    tablet.sees("Muted\nNo big screen is open\n")
    assert "voice" not in tablet.text


@pytest.mark.parametrize("over", [True, False])
def test_restore_offers_to_put_the_game_away_and_asks_only_if_it_is_unfinished(console, over):
    tablet = console(FOUR, crowning() if over else [])
    tablet.tap(MENU, *[MORE] * (not over), "Back up and restore", "Put it away")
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
