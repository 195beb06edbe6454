"""A television and a phone that are not the laptop."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.link import Link
from tests.labels import DEVICES, MENU
from tests.seeding import save_party
from tests.strangers import ELSEWHERE, from_elsewhere
from tests.tablet import Tablet


@from_elsewhere
def test_a_tv_is_let_in_by_its_number_and_a_phone_by_the_code_on_it(browser, app):
    save_party(app.data, ("Anastasia", "Ben"))
    with app, Link(app.port, ELSEWHERE) as link, Tablet(app) as host:
        tv, phone = browser.new_page(viewport={"width": 1280, "height": 720}), browser.new_page()
        tv.goto(link.url)
        host.tap("1 device waiting", "Turn away")
        tv.get_by_role("link", name="Ask again").click()
        host.tap(f"Let in {tv.locator('#number').inner_text()}")
        expect(tv.locator("#stage")).to_contain_text("Anastasia")

        [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(tv.screenshot())))
        phone.goto(code.text.replace(app.url, link.url))
        expect(phone.get_by_role("button", name="Anastasia")).to_be_visible()

        host.tap(MENU, DEVICES, "Change the code")
        host.sees("Seats are kept")
        host.tap("Change the code")
        for page in (tv, phone):
            expect(page.locator("#number")).to_be_visible()
