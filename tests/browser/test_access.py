"""Everyone can use it: by screen reader, by keyboard, and without hearing."""

import io
import re

from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageChops

from tests.browser.driving import INSECURE_HOST, until
from tests.browser.guests import Phone
from tests.browser.party import open_console
from tests.browser.projection import Projection
from tests.labels import BY_CARDS, MENU, SEE_COURT, asking_for, duel_result, phones_waiting
from tests.moderator.public.exhibits import every_exhibit
from tests.moderator.public.laptop import Laptop
from tests.moderator.public.scenes import SHORT, every_scene, other_games_scenes
from tests.seeding import cards, move, save_party
from tests.tablet import Tablet

SCENES = (
    "lobby",
    "play",
    "five candidates",
    "coronation",
    "count and cards",
    "coup challenge",
    "coup victory",
    "emperor rumour",
    "emperor victory",
)
EXHIBITS = (
    "briefing grand-emperor duel",
    "briefing coup actions",
    "briefing emperor rumour",
    "timeline of four",
    "standings of four",
)
FOCUSED = "document.activeElement.getAttribute('aria-label') || document.activeElement.textContent"


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate("axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations)")
    return [f"{each['id']}: {node['html'][:120]}" for each in found for node in each["nodes"]]


def test_axe_finds_nothing_wrong_with_the_big_screen(browser):
    scenes, exhibits, found = every_scene(SHORT[:6]) | other_games_scenes(SHORT[:4]), every_exhibit(), []
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    with Laptop() as laptop:
        projection = Projection(page, laptop)
        for name in SCENES:
            projection.post(scenes[name])
            found += violations(page)
        for name in EXHIBITS:
            projection.show(exhibits[name])
            found += violations(page)
    assert not found, "\n".join(sorted(set(found)))


def test_axe_finds_nothing_wrong_with_pairing_or_a_phone(app, browser):
    deal = move("deal", cards=[["duke", "ambassador"], ["captain", "captain"]], shuffle="02")
    save_party(app.data, ("Ana", "Ben"), [deal], game="coup", options={"dealer": "app"})
    tablet = browser.new_page()
    tablet.goto(app.start().pairing_url.replace("127.0.0.1", INSECURE_HOST))
    found = violations(tablet)
    tablet.goto(f"{app.url}/pair")
    found += violations(tablet)

    phone = Phone(browser, app)
    found += violations(phone.page)
    found += violations(phone.join("Ana").page)
    with Tablet(app) as host:
        host.tap(phones_waiting(1), "Ana", "Admit")
        phone.button("Tax").wait_for()
    phone.page.get_by_text("The rules").click()
    found += violations(phone.page)
    assert not found, "\n".join(sorted(set(found)))


def picture(host, name):
    return Image.open(io.BytesIO(host.page.screenshot(clip=host.box(name)))).convert("RGB")


def differ(one, other):
    return ImageChops.difference(one, other).getbbox() is not None


def tab_to(host, name):
    """Returns the name of every stop on the way."""
    passed = []
    while name not in passed:
        assert len(passed) < 60, f"Tab never reached {name}: {passed}"
        host.page.keyboard.press("Tab")
        host.settle()
        passed.append(host.page.evaluate(FOCUSED).strip())
    return passed


def press(host, *names):
    for name in names:
        host.control(name).wait_for()
        tab_to(host, name)
        host.page.keyboard.press("Enter")


def test_a_duel_is_fought_by_keyboard_and_its_announcement_is_read_on_the_console(app, launch):
    save_party(app.data, SHORT[:4], cards(Ana="KH"), muted=True)
    host = open_console(launch(painted=True), app.start())
    host.sees("For a duel")
    names = [name.strip() for name in host.page.get_by_role("button").all_text_contents()]
    assert all(names)
    unfocused, place = picture(host, "Ben"), host.box("Dev")
    assert set(names) <= set(tab_to(host, names[-1]))
    tab_to(host, "Ben")
    until(host.page, lambda: differ(unfocused, picture(host, "Ben")))
    tab_to(host, SEE_COURT)
    host.page.keyboard.down("Space")
    host.sees("King of Hearts")
    host.page.keyboard.up("Space")
    host.lacks("King of Hearts")

    press(host, "Ana", "Ben", BY_CARDS)
    host.sees(asking_for("Ben"))
    tab_to(host, "Jack of Hearts")
    unfocused = picture(host, "King of Hearts")
    tab_to(host, "King of Hearts")
    until(host.page, lambda: differ(unfocused, picture(host, "King of Hearts")))
    host.page.keyboard.press("Enter")
    host.sees("already entered for Ana")
    # Once it is worked, the key shows no ring for an onlooker to read.
    until(host.page, lambda: not differ(unfocused, picture(host, "King of Hearts")))
    press(host, "2 of Spades")
    host.sees(duel_result("Ana", "Ben"))
    assert host.box("Dev") == place
    host.tap(re.compile("^Muted"))
    host.sees("Last said")
    host.sees(duel_result("Ana", "Ben"))


def test_a_screen_reader_is_given_each_result_of_restore_though_the_line_was_empty_between(app, browser):
    save_party(app.data, SHORT[:4])
    host = open_console(browser, app.start())
    host.tap(MENU, "Back up and restore")
    backup = host.download("Back up")
    host.sees("The backup holds")
    for content, result in [(b"Dear Ana", "not a backup"), (backup, "is here already")] * 2:
        host.choose("Restore", "backup.json", content)
        host.sees(result)
