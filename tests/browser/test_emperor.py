"""Emperor, played on the real console."""

import re

import pytest

from games.emperor.board import space_named
from moderator.look.art.emperor import plan, svg
from tests.browser.driving import until
from tests.browser.party import open_console, open_screen
from tests.games.emperor.positions import step
from tests.seeding import TWENTY, save_party

OPENING = ("E3 E8", "E7 C6", "E34 E31", "E30 C13", "E32 C15")
CHAIN = ("E5 E7", "E8 D9", "C6 C12", "C13 D24", "E31 C14", "C15 B11", "A4 A1")
LAST_TURN = ("D24 C13", "C14 B5", "C12 B10", "B11 A3")
# Each of these is the only waiting piece when its time comes.
PICKED_UP = {"E7", "E32", "E8", "C6", "C13", "E31", "C15", "A4", "C12", "B11"}


def spot(console, name):
    """Where a space is on the whole board."""
    box = until(console.page, console.page.locator("[flt-semantics-identifier=board]").bounding_box)
    scale, centre = box["height"] / svg.HEIGHT, plan.CENTRES[space_named(name)]
    return box["x"] + box["width"] / 2 + centre.x * scale, box["y"] + box["height"] / 2 + centre.y * scale


def tap(console, name):
    console.page.mouse.click(*spot(console, name))


def play(console, *ways):
    for start, end in map(str.split, ways):
        if start not in PICKED_UP:
            tap(console, start)
        console.sees("Tap a lit space")
        tap(console, end)
        console.sees(f"{end} flips")
        tap(console, end)
        console.lacks(f"{end} flips")


@pytest.mark.long
def test_a_game_is_tapped_out_to_a_victory_with_a_reload_in_mid_chain(app, browser):
    save_party(app.data, ("Ana", "Ben"), [], game="emperor", options={"favor-lead": 2})
    app.start()
    console, screen = open_console(browser, app), open_screen(browser, app)
    tap(console, "E30")
    console.sees("Ana must start the rumour")
    play(console, *OPENING, *CHAIN[:4])
    console.sees("5 flipped, 1 waiting")
    screen.announces("The next move belongs to Ana.")

    console.page.reload()
    console.sees("5 flipped, 1 waiting")
    tap(console, "A1")
    console.sees("A1 is too far")
    tap(console, "E31")
    play(console, *CHAIN[4:])
    screen.announces("Now it is time for Ben to play.")
    assert "Emperor on A1" in screen.page.locator(".board svg").get_attribute("aria-label")

    play(console, *LAST_TURN)
    console.sees("Ben wins by the Emperor's favor.")
    screen.shows(".verdict", re.compile(r"Ben\s+wins by the Emperor's favor"))
    screen.announces("Ben wins by the Emperor's favor.")


def test_on_a_phone_a_miss_is_magnified_and_undoing_ones_own_house_asks_first(app, browser):
    ways = (*OPENING, *CHAIN, *LAST_TURN, "D9 D10", "C13 B7", "E7 E9")
    save_party(
        app.data, ("Ana", "Ben"), [step(way) for way in ways], game="emperor", options={"favor-lead": 30}
    )
    app.start()
    console = open_console(browser, app, viewport={"width": 390, "height": 844})
    tap(console, "B7")
    console.sees("Tap a lit space")
    x, y = spot(console, "C10")
    console.page.mouse.click(x, y)
    console.sees("Whole board")
    # Magnified, C9 is 50 pixels from C10. On the whole board, that would be two spaces away.
    console.page.mouse.click(x - 25, y - 43)
    console.sees("C9 flips")
    console.tap("Whole board")
    console.lacks("C9 flips")

    console.control("B4").focus()
    console.page.keyboard.press("Enter")
    console.sees("Ben would fall")
    console.page.keyboard.press("Enter")
    console.sees("Destroy your own house?")
    console.tap("Move, and fall")
    console.sees("wins, as the last house standing")


def test_on_an_upright_tablet_the_scores_stay_in_view_while_a_piece_is_in_hand(app, browser):
    save_party(app.data, TWENTY[:4], [], game="emperor")
    console = open_console(browser, app.start(), viewport={"width": 768, "height": 1024})
    tap(console, "E5")
    console.sees("Tap a lit space")
    # For a moment, Flutter also puts a new hint far off the page, for screen readers to say.
    drawn = console.page.locator("flt-semantics-host")
    scores = until(console.page, drawn.get_by_text("0 influence · 0 favor").first.bounding_box)
    hint = until(console.page, drawn.get_by_text("Tap a lit space").first.bounding_box)
    assert scores["y"] + scores["height"] <= min(console.box("E2")["y"], hint["y"])
