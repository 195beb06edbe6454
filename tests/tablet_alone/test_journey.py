"""An evening on the published site, with its host cut off. `--basetemp FOLDER` keeps the pictures."""

import io
import re

import pypdfium2
import pytest
from openpyxl import Workbook
from PIL import Image
from playwright.sync_api import expect

from moderator.look import palette
from tests.browser.driving import until
from tests.browser.steps import back, duel, enter
from tests.browser.test_coup import choose
from tests.browser.test_emperor import tap as tap_space
from tests.engines import window
from tests.engines.test_engines import share_of
from tests.engines.webkit import webkit
from tests.labels import (
    ABANDON,
    BACK,
    DECLARE,
    MENU,
    NAMES,
    OPEN_LIST,
    PRINT,
    PROCLAIM,
    READY,
    REMATCH,
    SET_UP,
    START_CLOCK,
    START_GAME,
    UNDO,
    UNDO_STEP,
    add_names,
    hail,
    wins,
)
from tests.tablet_alone.driving import STARTING, TabletHost
from tests.tablet_alone.ipad import SMALL_STACK, as_for_an_ipad
from tests.tablet_alone.stand_ins import WORKER

pytestmark = pytest.mark.long

# As boxes, the two would have the same amount of ink.
THIN, DENSE = "一二一二", "鑫麟鑫麟"
CONTACTS = "".join(f"BEGIN:VCARD\nVERSION:3.0\nFN:{name}\nEND:VCARD\n" for name in (THIN, DENSE)).encode()
NEW_VERSION = "A new version is here"
KEPT_NEXT = """async () => Boolean(await keeping.list("next"))"""
PAGE_SERVED = """async () => (await fetch("./")).text()"""


def workbook(*names):
    book, file = Workbook(), io.BytesIO()
    for row in ("Name", *names):
        book.active.append([row])
    book.save(file)
    return file.getvalue()


def ink(picture, box):
    """The pale pixels within a control."""
    left, top, width, height = box
    part = picture.crop((left + 4, top + 4, left + width - 4, top + height - 4)).convert("L")
    return sum(part.histogram()[150:])


def look(host, path=None):
    host.settle(3)
    return Image.open(io.BytesIO(host.page.screenshot(path=path))).convert("RGB")


def chinese_shows(host):
    picture = look(host)
    thin, dense = (ink(picture, host.box(name).values()) for name in (THIN, DENSE))
    return 0 < 1.5 * thin < dense


def list_the_guests(host, site):
    host.choose(OPEN_LIST, "guests.xlsx", workbook("Ana", "Ben"))
    host.tap(add_names(2))
    host.choose(OPEN_LIST, "guests.vcf", CONTACTS)
    host.tap(add_names(2))
    host.sees(f"Edit {DENSE}")
    assert not chinese_shows(host)
    host.tap(MENU, READY)
    host.sees("would be boxes")

    site.online = True
    host.tap(BACK, MENU, READY)
    host.sees("All kept for offline use: yes")
    site.online = False
    host.tap(BACK)
    until(host.page, lambda: chinese_shows(host))


def crown_ana(host):
    """With a duel by eye, and a vote that is undone and given again."""
    host.tap(SET_UP, "No TV", START_CLOCK)
    host.sees("For a duel")
    duel(host, "Ana", "Ben", wins("Ana"))
    host.sees("1 out")
    host.tap("Open the throne now")
    host.sees("If someone declares")
    host.tap("Ana", DECLARE)
    back(host, "Ana", THIN, DENSE)
    host.sees("For the count")
    host.tap(UNDO, UNDO_STEP)
    host.lacks(UNDO_STEP)
    back(host, "Ana", DENSE)
    enter(host, "Ana", "KH")
    enter(host, THIN, "5S")
    enter(host, DENSE, "9D")
    host.tap(PROCLAIM)
    host.sees(hail("Ana"))


def play_coup(host):
    host.tap(REMATCH, "Players", THIN, DENSE, re.compile("^Coup"), SET_UP, START_GAME)
    for actor, doubter, shown in (("Ana", "Ben", ("Duke", "Captain")), ("Ben", "Ana", ("Contessa",))):
        host.sees(re.compile(f"It is {actor}'s turn|{actor} must choose an action"))
        choose(host, "Tax")
        host.sees("Any challenge?")
        choose(host, f"{doubter} challenges")
        for card, question in zip(shown, ("must show a card", "must give up a card"), strict=False):
            host.sees(question)
            choose(host, card)
    host.sees("rules the court")


def test_chromium_hosts_all_three_games_offline_and_updates_only_after_the_last(site, launch, tmp_path):
    device = launch(painted=True).new_context()
    host = TabletHost(device.new_page()).open(site.url)
    host.sees("The court is empty")
    host.sees("Ready for offline use")
    assert share_of(palette.GOLD, look(host, tmp_path / "first.png")) > 0.005
    assert not [name for name in site.served if "notosans" in name]
    assert device.new_cdp_session(host.page).send("Page.getAppManifest")["errors"] == []

    site.online = False
    list_the_guests(host, site)
    look(host, tmp_path / "guests.png")
    host.tap(MENU, PRINT, "Letter")
    deck = pypdfium2.PdfDocument(host.download("Download Deck"))
    assert deck[0].get_size() == pytest.approx((612, 792), 1e-3)
    host.tap(BACK)
    crown_ana(host)
    look(host, tmp_path / "coronation.png")
    play_coup(host)
    host.tap(REMATCH, "Players", "Ben", re.compile("^Emperor"), "Add a computer")
    host.tap(SET_UP, START_GAME)
    host.sees("Tap one of your pawns")
    tap_space(host, "E5")
    host.sees("Tap a lit space")
    tap_space(host, "C3")
    host.tap("Move to C3")
    host.sees("Tap one of your pawns")
    host.tap(UNDO)
    expect(host.control(re.compile("^The move of Computer Livia's pawn")).first).to_be_attached()

    site.republish({"index.html": site.read("index.html").replace(b"<title>", b"<title>New ")})
    site.served.clear()
    site.online = True
    host.page.evaluate("dispatchEvent(new Event('online'))")
    until(host.page, lambda: host.page.evaluate(KEPT_NEXT))
    assert set(site.served) - {"service-worker.js"} == {"site.json", "index.html"}
    site.online = False
    host.page.close()

    again = TabletHost(device.new_page()).open(site.url)
    again.sees("Tap one of your pawns")
    look(again, tmp_path / "emperor.png")
    again.lacks(NEW_VERSION)
    again.tap(MENU, ABANDON, "Abandon it", "All")
    until(again.page, lambda: chinese_shows(again))
    look(again, tmp_path / "update.png")
    assert "<title>New " not in again.page.evaluate(PAGE_SERVED)
    again.tap(re.compile(NEW_VERSION))
    look(again, tmp_path / "offer.png")
    with again.page.expect_navigation():
        again.tap("Update now")
    again.opened().sees(f"Edit {DENSE}")
    assert "<title>New " in again.page.evaluate(PAGE_SERVED)
    assert (host.errors, again.errors, site.not_found) == ([], [], [])


def starts(host, words):
    window.until(lambda: words in host.text, lambda: host.text, STARTING)


def test_webkit_as_an_ipad_mends_a_start_that_crashes_and_crowns_an_emperor_offline(has_webkit, site, keep):
    as_for_an_ipad(site)
    guarded = site.read(WORKER)
    site.republish({WORKER: guarded.replace(b"if (self.name)", b"if (false)")})
    with webkit(**SMALL_STACK) as host:
        host.goto(site.url)
        starts(host, "could not start")
        site.republish({WORKER: guarded})
        host.goto(site.url)
        starts(host, "The court is empty")
        host.tap(MENU, READY)
        host.sees("All kept for offline use: yes")
        site.online = False
        host.goto(site.url)
        starts(host, "The court is empty")
        for name in ("Ana", "Ben", THIN, DENSE):
            host.type(NAMES, name + window.ENTER)
            host.sees(f"Edit {name}")
        thin, dense = host.box(THIN), host.box(DENSE)
        window.until(lambda: 0 < 1.5 * ink(picture := keep(host, "guests"), thin) < ink(picture, dense))
        crown_ana(host)
        window.until(lambda: share_of(palette.GOLD, keep(host, "coronation")) > 0.001)
    assert site.not_found == []
