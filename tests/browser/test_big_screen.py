import time
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from games.names import LONGEST_NAME
from moderator.views.clock import Clock
from moderator.views.public_state import Caption
from tests.browser.driving import INSECURE_HOST, until
from tests.browser.link import Link
from tests.browser.projection import Projection
from tests.moderator.public.exhibits import every_exhibit
from tests.moderator.public.laptop import Laptop
from tests.moderator.public.scenes import (
    CROWD,
    LONG,
    MIXED,
    SHORT,
    bulletin,
    dealt,
    electing,
    every_scene,
    lobby,
    other_games_scenes,
)
from tests.seeding import TWENTY

PROJECTOR = {"width": 1280, "height": 720}
PLAY = bulletin(dealt(SHORT))
# The clock is the last part of a scene that the stream sends.
NOTE_THE_CLOCK = """window.EventSource = class extends EventSource {
  constructor(address) {
    super(address);
    this.addEventListener("clock", () => (window.heard = true));
  }
}"""


@pytest.fixture
def laptop():
    with Laptop() as laptop:
        yield laptop


@pytest.fixture
def page(browser):
    page, errors = browser.new_page(viewport=PROJECTOR), []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()  # Or its stream would hold up the laptop's stopping.
    assert errors == []


def sees(page, text):
    expect(page.get_by_text(text).first).to_be_visible()


def clock_reads(page, text):
    expect(page.get_by_role("timer")).to_have_text(text, use_inner_text=True, ignore_case=True)


def saying(*texts):
    return replace(PLAY, captions=tuple(Caption(n, "duel", (text,)) for n, text in enumerate(texts)))


@pytest.mark.parametrize(
    ("names", "width", "height", "smallest"),
    [
        pytest.param(LONG, 1280, 720, 15, id="twenty long names"),
        pytest.param(MIXED, 1920, 1080, 22, id="twenty in many scripts"),
        pytest.param(CROWD, 1280, 720, 7.5, id="fifty-two"),
        pytest.param(("Al", "W" * LONGEST_NAME, "李" * LONGEST_NAME, "Jo"), 1024, 768, 11, id="four"),
    ],
)
def test_every_scene_fits_the_screen(laptop, page, names, width, height, smallest):
    page.set_viewport_size({"width": width, "height": height})
    projection = Projection(page, laptop, INSECURE_HOST)  # Which adds a warning to the corner.
    for scene, posted in every_scene(names).items():
        projection.post(posted, Clock(754, started=True))
        assert projection.faults() == [], scene
        shown = projection.sizes(".name")
        assert bool(shown) != (scene in ("beat counting", "beat deadlock", "beat story")), scene
        assert names[0] in dict(shown) or scene.startswith("beat"), scene
        assert all(size >= smallest for _, size in shown), scene
        assert all(size >= width / 60 for _, size in projection.sizes(".pages")), scene


@pytest.mark.parametrize("names", [LONG, ("W" * LONGEST_NAME, "李雷" * 8, *MIXED[4:8])])
def test_coup_and_emperor_fit_the_screen(laptop, page, names):
    projection = Projection(page, laptop, INSECURE_HOST)
    for scene, posted in other_games_scenes(names).items():
        projection.post(posted)
        assert projection.faults() == [], scene
        assert names[0] in dict(projection.sizes(".name, .who")), scene


def test_every_exhibit_fits_the_screen(laptop, page):
    projection = Projection(page, laptop, INSECURE_HOST)
    for name, exhibit in every_exhibit().items():
        projection.show(exhibit)
        assert projection.faults() == [], name
        assert page.locator("#stage b").count() == 0, name


def test_the_lobby_has_the_captions_room_until_something_is_said(laptop, page):
    projection, said = Projection(page, laptop), (Caption(1, "duel", ("Hear this.",)),)
    for captions, smallest in (((), 18), (said, 15)):
        projection.post(replace(lobby(LONG), captions=captions))
        assert projection.faults() == []
        assert min(size for _, size in projection.sizes(".name")) >= smallest
    expect(page.get_by_text("Hear this.")).to_be_in_viewport(ratio=1)


def test_a_long_caption_is_shown_a_page_at_a_time_and_never_goes_back(laptop, page):
    page.clock.install()
    first, second = ("Hear this. " * 15).strip(), ("And this. " * 15).strip()
    laptop.post(replace(PLAY, captions=(Caption(1, "duel", (first, second)),)))
    page.goto(laptop.url)
    for words in (first, second, second):
        expect(page.locator(".pages > :not(.turned)")).to_have_text([words])
        page.clock.fast_forward(11_000)


def test_the_clock_is_the_laptops_whatever_the_devices_date(laptop, page):
    page.add_init_script("{ const now = Date.now; Date.now = () => now() + 3600e3; }")
    laptop.post(PLAY)
    page.goto(laptop.url)
    clock_reads(page, "5:00 Not started")
    laptop.post(PLAY, Clock(255, started=True))
    clock_reads(page, "0:45 Paused")
    page.reload()
    clock_reads(page, "0:45 Paused")
    laptop.post(PLAY, Clock(299.9, started=True))
    clock_reads(page, "0:01 Paused")
    laptop.post(PLAY, Clock(304, started=True, told=299))
    clock_reads(page, "0:00 Paused")
    laptop.post(PLAY, Clock(300, started=True))
    clock_reads(page, "The throne is open 5:00 played Paused")
    laptop.post(PLAY, Clock(361.9, started=True))
    clock_reads(page, "The throne is open 6:01 played Paused")
    laptop.post(bulletin(electing(dealt(SHORT), 2)), Clock(361.9, started=True))
    clock_reads(page, "The election All have chosen · 6:01 played Paused")


def test_the_clock_counts_on_and_opens_the_throne_with_no_word_from_the_laptop(laptop, page):
    page.route("**/screen/events", lambda route: route.abort())
    laptop.post(PLAY, Clock(297, time.time(), started=True))
    page.goto(laptop.url)
    sees(page, "The throne is open")
    expect(page.get_by_text("until the throne opens")).to_be_hidden()


def test_quick_captions_both_show_and_only_a_new_one_gets_a_ceremony_unless_motion_is_reduced(laptop, page):
    laptop.post(PLAY)
    page.goto(laptop.url)
    page.evaluate("window.moved = 0; addEventListener('animationstart', () => moved++)")
    laptop.post(saying("First."))
    sees(page, "First.")
    assert page.evaluate("moved + document.getAnimations().length") == 0
    page.emulate_media(reduced_motion="no-preference")
    until(page, lambda: page.evaluate("moved"))

    page.reload()
    ceremonies, said = page.locator("#ceremony > *"), ("First.", "Second.", "Third.")
    laptop.post(saying(*said[:2]))
    laptop.post(saying(*said))
    sees(page, "Third.")
    sees(page, "Second.")
    assert ceremonies.count() == 2

    page.reload()
    laptop.post(replace(saying(*said), title="Redrawn"))
    sees(page, "Redrawn")
    sees(page, "Third.")
    assert page.evaluate("document.getAnimations().length") == ceremonies.count() == 0


def test_the_screen_comes_back_by_itself_after_a_silent_link_and_after_a_restart(laptop, page):
    with Link(laptop.port) as link:
        page.goto(f"{link.url}/screen")
        until(page, lambda: laptop.public_state.screens)
        link.silence()
        laptop.post(saying("Before."))
        sees(page, "Cut off")
        link.mend()
        sees(page, "Before.")
        expect(page.get_by_text("Cut off")).to_be_hidden()

        laptop.stop()
        sees(page, "Cut off")
        laptop.start().post(saying("After."))
        sees(page, "After.")
        expect(page.get_by_text("Cut off")).to_be_hidden()
        expect(page.get_by_text("Before.")).to_have_count(0)


def test_the_screen_stays_awake_or_says_that_it_cannot_and_offers_full_screen_until_it_is_taken(laptop, page):
    page.add_init_script("if (navigator.wakeLock) navigator.wakeLock.request = async (k) => (self.held = k)")
    page.goto(laptop.url)
    assert page.evaluate("held") == "screen"
    expect(page.get_by_text("cannot keep the screen awake")).to_be_hidden()
    page.goto(laptop.url.replace("127.0.0.1", INSECURE_HOST))
    sees(page, "cannot keep the screen awake")

    page.get_by_role("button", name="Full screen").click()
    expect(page.get_by_role("button", name="Full screen")).to_be_hidden()
    assert page.evaluate("document.fullscreenElement === document.documentElement")


def test_the_first_load_is_under_200_kb_on_a_screen_that_lacks_arabic_and_hebrew(laptop, page):
    """It is counted on the wire, as a page's own timings miss its streams."""
    laptop.post(every_scene(TWENTY)["count and cards"])
    asked, done = [], []
    page.on("request", lambda request: request.resource_type == "eventsource" or asked.append(request))
    for ending in ("requestfinished", "requestfailed"):
        page.on(ending, done.append)
    page.add_init_script(NOTE_THE_CLOCK)
    with Link(laptop.port) as link:
        page.goto(f"{link.url}/screen")
        # A script's font is fetched only if the system's own lacks it.
        page.add_style_tag(content="html { --text: Text, Scripts; --display: Display, Scripts }")
        page.wait_for_function("window.heard")
        page.screenshot()  # A picture is fetched only when a frame needs it, and this waits for the fonts.
        until(page, lambda: all(request in done for request in asked))
        assert 100_000 < link.carried < 200_000  # The fonts alone are more than the first.
    fonts = {each.url.rpartition("/")[2] for each in asked if each.resource_type == "font"}
    assert fonts == {"display.woff2", "notosansarabic.woff2", "notosanshebrew.woff2", "text.woff2"}
