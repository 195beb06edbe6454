"""What a phone shows of the announcements."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from moderator.views.public_state import Caption
from tests.moderator.public.laptop import Laptop
from tests.moderator.public.phones import every_phone
from tests.moderator.public.scenes import SHORT

WHOLE = """(caption) => {
  const [own, bar] = [caption, caption.parentNode].map((each) => each.getBoundingClientRect());
  return { whole: own.top >= bar.top && own.bottom <= bar.bottom, inView: own.bottom <= innerHeight };
}"""


@pytest.mark.parametrize("size", [(375, 553), (390, 844)])
def test_the_newest_caption_is_whole_however_long(browser, size):
    bulletin, seat = every_phone(SHORT)["dealt"]
    page = browser.new_page(viewport={"width": size[0], "height": size[1]})
    with Laptop() as laptop:
        laptop.seats.given, captions = seat, ()
        page.goto(laptop.url.replace("screen", "join"))
        for number, sentences in enumerate((3, 3, 3, 1, 8, 40, 2)):
            said = (f"Announcement {number} is made to all of the room.",) * sentences
            captions = (*captions, Caption(number, "duel", said))[-3:]
            laptop.post(replace(bulletin, captions=captions))
            newest = page.locator(".caption:last-child")
            expect(newest).to_contain_text(f"Announcement {number}")
            # One that would cover most of the page lies beneath the seat instead.
            assert newest.evaluate(WHOLE) == {"whole": True, "inView": sentences < 40}
