"""The real app in Safari's engine and in Firefox. With `--basetemp FOLDER`, the pictures go there."""

import pytest
from PIL import ImageColor

from moderator.look import palette
from tests.browser.steps import back, enter
from tests.engines.firefox import firefox
from tests.engines.webkit import webkit
from tests.engines.window import ENTER, until
from tests.hosting import make
from tests.labels import (
    BACK,
    DECLARE,
    DUEL,
    ENTER_CARDS,
    MENU,
    NAMES,
    PROCLAIM,
    READY,
    SET_UP,
    START_CLOCK,
    admit,
    deck_for,
    duel_result,
    hail,
    phones_waiting,
    seated,
    wins_duel,
)
from tests.seeding import TWENTY, cards, duel, save_party
from tests.tablet import Tablet

pytestmark = pytest.mark.long

NOTE_CLIPS_PLAYED = """((play) => {
  window.played = [];
  HTMLMediaElement.prototype.play = function () {
    this.addEventListener("ended", () => played.push(this.duration), { once: true });
    return play.call(this);
  };
})(HTMLMediaElement.prototype.play)"""


def ask_for_a_seat(phone, app, name):
    phone.goto(f"{app.url}/join")
    phone.type("Type your name", name + ENTER)
    phone.sees("Waiting for the Moderator")


def open_screen(screen, app):
    screen.goto(f"{app.url}/screen")
    until(lambda: "Click anywhere for sound" in screen.text or sound_is_on(app))
    if not sound_is_on(app):
        screen.tap("Click anywhere for sound")
    until(lambda: sound_is_on(app))


def sound_is_on(app):
    return next(each for each in app.get("/ready").json() if each["what"] == "Sound on")["ready"]


def share_of(colour, picture):
    wanted = ImageColor.getrgb(colour)
    counts = picture.getcolors(picture.width * picture.height)
    return sum(n for n, pixel in counts if pixel == wanted) / (picture.width * picture.height)


def test_webkit_pairs_and_plays_through_a_duel_and_a_restart_to_the_coronation(has_webkit, app, keep):
    save_party(app.data, ("Ana", "Ben", "Řehoř"), options={"wait": 0})
    app.start()
    with webkit() as console, webkit(1280, 720) as screen, webkit(390, 844) as phone:
        console.goto(app.pairing_url)
        console.tap("Open the console")
        console.tap(MENU, READY)
        console.evaluate(NOTE_CLIPS_PLAYED)
        console.tap("Try the sound")
        until(lambda: console.evaluate("played.some((seconds) => seconds > 1)"), lambda: console.text)
        console.tap(BACK)
        open_screen(screen, app)
        ask_for_a_seat(phone, app, "Ana")
        console.type(NAMES, "Dev" + ENTER)
        screen.sees("Dev")
        console.tap(phones_waiting(1), "Admit")
        console.sees(seated(1))
        console.tap(BACK, SET_UP)
        console.sees(deck_for(4))
        left, top, width, height = console.box(MENU)
        crown = keep(console, "console-deck").crop((left + width, top, left + width + 34, top + height))
        assert share_of(palette.GOLD, crown) > 0.1, "The crown beside the menu is garbled."
        console.tap(ENTER_CARDS)
        keep(console, "console-cards")
        for player, card in {"Ana": "KH", "Ben": "2C", "Dev": "5S", "Řehoř": "9D"}.items():
            enter(console, player, card)
        console.tap(START_CLOCK)
        console.lacks(START_CLOCK)
        console.tap("Ana", "Ben", DUEL)
        screen.sees(duel_result("Ana", "Ben"))
        phone.sees(wins_duel("Ana"))
        for name, window in {"console": console, "screen": screen, "phone": phone}.items():
            keep(window, f"{name}-duel")

        app.kill()
        for window in (console, screen, phone):
            window.sees("Cut off from the laptop")
        app.start()
        for window in (console, screen, phone):
            window.lacks("Cut off from the laptop")

        console.tap("Ana", DECLARE)
        back(console, "Ana", "Řehoř", "Dev")
        console.sees("Every card is in")
        console.tap(PROCLAIM)
        for name, window in {"console": console, "screen": screen, "phone": phone}.items():
            window.sees(hail())
            until(lambda name=name, it=window: share_of(palette.GOLD, keep(it, f"{name}-coronation")) > 0.001)
        phone.sees("You win!")


def test_firefox_follows_a_game_on_the_big_screen_and_a_phone(has_firefox, app, keep):
    save_party(app.data, TWENTY, cards(Ana="KH", Ben="2C"))
    app.start()
    with firefox() as browser:
        screen, phone = browser.window(1280, 720), browser.window(390, 844)
        open_screen(screen, app)
        ask_for_a_seat(phone, app, "Ana")
        with Tablet(app) as tablet:
            tablet.tap(phones_waiting(1), admit("Ana"))
            phone.lacks("Waiting for the Moderator")

        app.kill()
        screen.sees("Cut off from the laptop")
        app.start()
        with Tablet(app) as tablet:
            make(tablet, duel("Ana", "Ben"))
        for name, window in {"screen": screen, "phone": phone}.items():
            window.sees(wins_duel("Ana"))
            window.lacks("Cut off from the laptop")
            keep(window, name)
            assert window.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert all(name in screen.text for name in TWENTY)
