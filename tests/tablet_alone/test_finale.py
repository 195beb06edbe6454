"""The end of the night in a real browser, in both editions."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from moderator.look import crests
from tests.browser.party import open_console, open_screen
from tests.labels import MENU
from tests.moderator.archive.nights import FOUR, crowning
from tests.seeding import save_party
from tests.tablet_alone.seeded import open_seeded


def ends_with_a_picture(host):
    host.tap(MENU, "End the night", "Skip to the farewell")
    host.sees("Champion of the night")
    picture = Image.open(BytesIO(host.download("Save the picture")))
    colours = {"#{:02x}{:02x}{:02x}".format(*colour) for _, colour in picture.convert("RGB").getcolors(2**24)}
    assert (picture.format, picture.width) == ("PNG", pytest.approx(1440, abs=1))
    assert {crests.tincture(number).deep for number in range(len(FOUR))} <= colours


def test_with_a_laptop_the_farewell_outlasts_it(app, launch):
    save_party(app.data, FOUR, crowning(), muted=True)
    browser = launch(painted=True)
    screen = open_screen(browser, app.start())
    ends_with_a_picture(open_console(browser, app))
    app.kill()
    notice = screen.page.locator("#cut-off")
    expect(notice).to_have_js_property("hidden", False)
    expect(notice).to_be_hidden()
    screen.shows(".laurels", "Ana")
    expect(screen.page.locator(".company li")).to_have_text([*FOUR])


@pytest.mark.long
def test_a_tablet_alone_makes_the_picture_too(site, launch, tmp_path):
    save_party(data := tmp_path / "data", FOUR, crowning(), muted=True)
    ends_with_a_picture(open_seeded(launch(painted=True).new_context(), site, data))
