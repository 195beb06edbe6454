"""A dropped socket costs nothing: the real app, behind a link that the test breaks."""

import pytest

from tests.browser.driving import until
from tests.browser.link import Link
from tests.browser.party import LongPeekApp, open_console
from tests.labels import BACK, DONE, DUEL, MENU, NAMES, OPEN_LIST, PEEK, READY, TAKE_PHOTO
from tests.printed import showing
from tests.seeding import cards, save_party, saved
from tests.tablet import Tablet

SIX = ("Ana", "Ben", "Cleo", "Dev", "Eve", "Fay")
UNTIL_LATE = 2300
"""Milliseconds. What has waited for two seconds is sent as late."""


def open_behind(link, browser, app):
    host = open_console(browser, app, link.url)
    host.page.evaluate("window.samePage = true")
    return host


def come_back(link, host):
    host.sees("Cut off")
    link.mend()
    host.lacks("Cut off")
    assert host.page.evaluate("window.samePage")


def test_a_list_being_chosen_and_half_a_name_outlive_a_drop(app, browser, tmp_path):
    guests = tmp_path / "guests.txt"
    guests.write_text("Gus\nHana\nIvo\n")
    with Link(app.start().port) as link:
        host = open_behind(link, browser, app)
        host.type(NAMES, "Bartho")
        link.silence()
        host.page.keyboard.type("lom")
        come_back(link, host)
        host.page.keyboard.type("ew\n")
        host.sees("Bartholomew")
        host.sees("you have 1")

        # Android drops the socket while its picker is in front.
        chooser = host.chooser(OPEN_LIST)
        assert chooser.element.get_attribute("capture") is None
        link.cut()
        host.sees("Cut off")
        chooser.set_files(guests)
        host.page.wait_for_timeout(UNTIL_LATE)
        come_back(link, host)
        host.sees("Hana")


@pytest.mark.parametrize("app_class", [LongPeekApp])
def test_a_photo_a_pick_a_panel_and_sound_outlive_a_drop_but_a_stale_tap_and_a_peek_do_not(
    app, browser, tmp_path
):
    dealt = cards(Ana="KH", Ben="AC", Cleo="2D", Dev="3S")
    save_party(app.data, SIX, dealt, camera=True)
    photo = tmp_path / "photo.jpg"
    showing("KH").save(photo)
    with Link(app.start().port) as link:
        host = open_behind(link, browser, app)
        host.tap("Ana", "Card")
        with host.hold(PEEK):
            host.sees("King of Hearts")
            link.cut()
            come_back(link, host)
            host.settle()
            assert "King of Hearts" not in host.page.content()
        host.tap(DONE)

        chooser = host.chooser(TAKE_PHOTO)
        link.cut()
        host.sees("Cut off")
        chooser.set_files(photo)
        come_back(link, host)
        host.sees("Photo read")

        host.tap("Ben")
        host.sees("Do both agree?")
        host.control("Pause").hover()
        link.silence()
        host.page.mouse.down()  # At once, before the notice covers it.
        host.page.mouse.up()
        host.page.wait_for_timeout(UNTIL_LATE)
        come_back(link, host)
        host.tap(MENU)
        host.sees(READY)
        assert saved(app.data).clock.running

        link.cut()
        with Tablet(app) as other:
            other.sees("No sound yet")
            come_back(link, host)
            other.sees("the voice speaks here")
        host.tap(BACK, DUEL)
        host.sees("Ana wins")
        until(host.page, lambda: any(clip.peak > 0.01 for clip in host.sound.clips))
