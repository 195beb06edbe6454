from contextlib import closing

import pytest
from playwright.sync_api import expect

from games.refusal import Refusal
from moderator.common.paths import ASSETS
from moderator.tablet.portraits import made_by_browser
from tests.browser.guests import Phone
from tests.browser.party import open_screen
from tests.labels import BACK, admit, phones_waiting, seated
from tests.moderator.laptop.scanning.likenesses import (
    BAD,
    ORANGE,
    SECRET,
    colour_of,
    is_upright,
    orange_in_display_p3,
    photo,
)
from tests.seeding import save_party
from tests.tablet import Tablet
from tests.tablet_alone.bare_page import BarePage, bare_site


def test_portraits_reach_the_big_screen_from_a_phone_and_from_the_console(browser, app):
    save_party(app.data, ("Ana", "Ben", "Cleo"))
    app.start()
    screen, ana = open_screen(browser, app).page, Phone(browser, app)
    faces = screen.locator(".portrait img")

    def send(content):
        with ana.page.expect_file_chooser() as chooser:
            # By keyboard: the page takes a finger that comes just after a change for a slip.
            ana.page.locator("[data-choose]").press("Enter")
        chooser.value.set_files({"name": "me.jpg", "mimeType": "image/jpeg", "buffer": content})

    with closing(Tablet(app)) as host:
        ana.tap("Ana")
        host.tap(phones_waiting(1), admit("Ana"))
        host.sees(seated(1))
        host.tap(BACK)
        ana.sees("Anyone who opens the big screen")
        send(photo())
        expect(faces).to_have_js_property("naturalWidth", 320)
        address = app.url + faces.get_attribute("src")
        jpeg = screen.request.get(address).body()
        assert is_upright(jpeg)
        assert SECRET not in jpeg
        send(b"no picture")
        ana.sees("That is not a picture")
        ana.tap("Remove it")
        expect(faces).to_have_count(0)
        assert screen.request.get(address).status == 404

        host.tap("Edit Ben")
        host.choose("Choose a picture", "ben.txt", b"no picture")
        host.sees("That is not a picture")
        host.choose("Choose a picture", "ben.jpg", photo())
        expect(screen.locator("li", has_text="Ben").locator("img")).to_have_count(1)
        host.tap("No portrait")
        expect(faces).to_have_count(0)


def test_the_tablets_browser_makes_the_same_portrait(browser):
    async def outcomes(channel):
        found = []
        for picture in (*map(photo, range(1, 9)), *(make() for make in BAD.values())):
            try:
                jpeg = (await made_by_browser(channel, picture)).jpeg
                found.append(is_upright(jpeg) and SECRET not in jpeg)
            except Refusal:
                found.append("refused")
        return found

    with bare_site("portraits.js") as site:
        page = browser.new_page()
        page.goto(site.url)
        page.add_script_tag(path=ASSETS / "scripts" / "portrait.js")
        assert BarePage(page.evaluate).run(outcomes) == [True] * 8 + ["refused"] * len(BAD)


def test_a_browser_keeps_an_iphones_colours(browser):
    async def made(channel):
        return await made_by_browser(channel, orange_in_display_p3())

    with bare_site("portraits.js") as site:
        page = browser.new_page()
        page.goto(site.url)
        page.add_script_tag(path=ASSETS / "scripts" / "portrait.js")
        assert colour_of(BarePage(page.evaluate).run(made).jpeg) == pytest.approx(ORANGE, abs=12)
