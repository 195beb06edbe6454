import io
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests import labels
from tests.browser.guests import Phone
from tests.browser.party import open_console, open_screen
from tests.labels import BACK, DUEL, GUEST_PEEK, MENU, PEEK, SET_UP, START_CLOCK, USE_PIN, phones_waiting
from tests.seeding import move, save_party, saved
from tests.strangers import join_url
from tests.tablet import Tablet


@pytest.mark.long
def test_grand_emperor_is_dealt_to_phones_and_to_a_guest_without_one(browser, app):
    save_party(app.data, ("Ana", "Ben", "Cleo"))
    app.start()
    screen = open_screen(browser, app)
    codes = zxingcpp.read_barcodes(Image.open(io.BytesIO(screen.page.screenshot())))
    assert [code.text for code in codes] == [join_url(app)]
    screen.page.close()

    host, ana, dev = open_console(browser, app), Phone(browser, app), Phone(browser, app).join("Dev")
    ana.tap("Ana")
    host.tap(phones_waiting(2), "Admit all 2", BACK, SET_UP, "The app deals", "Deal the cards")
    host.sees("Yet to peek: Ben, Cleo, Ana and Dev")
    held = {name: card.title for name, card in saved(app.data).play.state.cards.items()}
    with ana.peeking() as faces:
        expect(faces).to_have_attribute("aria-label", held["Ana"])
        host.sees("Yet to peek: Ben, Cleo and Dev")
    expect(faces).to_have_count(0)
    assert 30_000 < ana.bytes_loaded + len("".join(ana.events).encode()) < 100_000

    host.tap(GUEST_PEEK, *"2468", USE_PIN, "Ben")
    host.sees("For Ben alone")
    host.page.go_back()
    # The console answers Back with Forward, which would abort a reload that had begun.
    host.page.wait_for_function("!navigation.canGoForward")
    host.page.reload()
    with host.hold(PEEK):
        host.sees(held["Ben"])
    host.lacks(MENU)
    host.tap("I have seen it", *"2467")
    host.sees("That is not the PIN")
    host.tap(*"2468", START_CLOCK)
    host.lacks(START_CLOCK)
    host.tap("Ana", "Dev", DUEL)
    dev.sees("Swords have been drawn")
    dev.sees("until the throne opens")
    frames = b"".join(frame for frame in host.received if isinstance(frame, bytes)).decode(errors="replace")
    assert set(re.findall(r'aria-label="(\w+ of \w+)"', frames)) == {held["Ben"]}
    host.page.close()

    app.kill()
    dev.sees("Cut off from the laptop")
    app.start()
    expect(dev.page.locator("#cut-off")).to_be_hidden()
    dev.page.reload()
    with dev.peeking() as faces:
        expect(faces).to_have_attribute("aria-label", held["Dev"])
    assert (ana.faces_sent, dev.faces_sent) == ({held["Ana"]}, {held["Dev"]})


def test_three_phones_play_coup_to_its_end_with_an_exchange(browser, app):
    hands = [["duke", "ambassador"], ["captain", "captain"], ["contessa", "contessa"]]
    # Under this shuffle Ana draws only Assassins, Dukes and Ambassadors.
    deal = move("deal", cards=hands, shuffle="02")
    save_party(app.data, ("Ana", "Ben", "Cleo"), [deal], game="coup", options={"dealer": "app"})
    app.start()
    ana, ben, cleo = (Phone(browser, app).join(name) for name in ("Ana", "Ben", "Cleo"))
    host = Tablet(app)
    host.tap(phones_waiting(3))
    for seated, name in enumerate(("Ana", "Ben", "Cleo"), 1):
        host.tap(name, "Admit")
        host.sees(labels.seated(seated))
    host.tap(BACK)

    ana.tap("Exchange")
    ben.tap("Pass")
    cleo.tap("Pass")
    host.sees("Yet to peek: Ana, Ben and Cleo.")
    ana.unfold()
    host.sees("Yet to peek: Ben and Cleo.")
    with ana.peeking() as faces:
        expect(faces).to_have_count(4)
    host.sees("Choose for Ana")
    ana.tap("Keep Duke and Assassin")

    ben.aim("Steal")
    ben.tap("Steal Cleo")
    expect(cleo.button("Block as Captain")).to_be_disabled()
    ana.tap("Pass")
    cleo.tap("Block as Captain")
    ben.tap("Challenge")
    host.sees("Ben challenges")
    host.tap("Choose for Cleo", *"2468", USE_PIN)
    host.sees("For Cleo alone")
    host.tap("Show my choices")
    host.tap("Give up the Contessa")
    ben.sees("Ben steals 2 coins")
    host.close()
    assert b"Give up the Contessa" in host.received
    assert b"Keep Duke" not in host.received

    cleo.tap("Tax")
    ana.tap("Challenge")
    cleo.unfold()
    cleo.tap("Give up the Contessa")
    cleo.sees("You are out")
    ana.tap("Tax")
    ben.tap("Challenge")
    ana.unfold()
    ana.tap("Show the Duke")
    ben.unfold()
    ben.tap("Give up the Captain")
    ben.tap("Tax")
    ana.tap("Challenge")
    ben.unfold()
    ben.tap("Give up the Captain")
    ana.sees("You win!")

    assert ana.faces_sent == {"Duke", "Ambassador", "Assassin"}
    assert (ben.faces_sent, cleo.faces_sent) == ({"Captain"}, {"Contessa"})
    assert not any("Keep " in phone.sent for phone in (ben, cleo))


def test_a_name_in_a_script_that_the_phone_lacks_is_drawn_in_a_font_from_the_laptop(browser, app):
    save_party(app.data, ("प्रिया", "சூர்யா", "Ana"))
    app.start()
    page = Phone(browser, app).page
    page.wait_for_function("document.fonts.status == 'loaded'")
    loaded = page.evaluate("[...document.fonts].filter(f => f.status == 'loaded').map(f => f.unicodeRange)")
    assert {"U+900-97F", "U+B80-BFF"} <= set(loaded)
    assert "U+600-6FF" not in loaded
