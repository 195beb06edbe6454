"""The briefing, the story of the night and the past games, on the console and the big screen."""

import json
import re

from playwright.sync_api import expect

from storage.folder import DataFolder
from tests.browser.party import open_screen
from tests.hurrying import Walker
from tests.labels import BACK, MENU, REMATCH, SCREEN_WITH_SOUND, START_CLOCK, hail
from tests.moderator.archive.nights import FOUR, crowning
from tests.seeding import cards, save_party
from tests.tablet import controls


def import_record(console, moves):
    record = {"format": 1, "game": "grand-emperor", "players": FOUR, "moves": moves}
    console.choose("Import a record", "game.json", json.dumps(record).encode())


def test_the_end_of_one_game_and_the_start_of_the_next(browser, app):
    save_party(app.data, FOUR, crowning())
    with DataFolder(app.data) as folder:
        folder.journal("0-cut").path.write_text("{")
    app.start()
    screen, console = open_screen(browser, app), Walker(app)

    console.tap("Timeline")
    screen.shows(".milestones .finale", "Ana is crowned for the empire")
    expect(screen.page.locator("#caption-bar")).to_be_hidden()
    console.tap("Standings")
    screen.shows(".rung.first", re.compile(r"Ana\s+1\s+1\s+1"))
    console.tap(BACK)
    screen.shows(".coronation", hail())
    expect(screen.page.locator("#caption-bar")).to_be_visible()

    console.tap(MENU, "Past games")
    console.sees("Damaged")
    import_record(console, cards(Ana="KH", Ben="KH"))
    console.sees("Move 2 is refused. The reason may name a card.")
    assert b"entered for Ana" not in console.received
    console.tap("Show why")
    console.sees("entered for Ana")
    assert b"entered for Ana" in console.received
    console.tap(BACK)
    import_record(console, crowning("Cleo", "Dev", "Ana", "Ben"))
    console.sees("Imported · 4 players · Crowned: Cleo")
    console.tap("Export")
    (download,) = console.until(console.downloads)
    assert json.loads(download["src_bytes"])["moves"][0]["player"] == "Cleo"
    console.tap("Reopen")
    screen.shows(".emperor", "Cleo")
    console.tap(MENU, "Past games")
    console.sees("Crowned: Ana")
    rows = (each for each in controls(console.screen) if each.get("on_click"))
    console.press(next(row["_i"] for row in rows if "Crowned: Ana" in repr(row)))
    console.tap("Delete", "Delete it")
    console.sees("2 kept")
    assert len(list((app.data / "games").glob("*.json"))) == 2

    console.tap(BACK, REMATCH)
    screen.page.mouse.click(600, 400)
    console.sees(SCREEN_WITH_SOUND)
    has_shown = screen.follow(".sentence")
    console.tap("Briefing")
    has_shown("The courtiers want")
    has_shown("Never show your card")
    assert screen.sound.heard(1)[0].seconds > 1
    console.tap("Next")
    has_shown("agree to a duel")
    console.tap("Keep on screen", START_CLOCK)
    screen.announces("The court is now in session.")
    expect(screen.page.locator(".exhibit")).to_have_count(0)
    console.close()
