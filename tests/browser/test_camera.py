import asyncio

import flet as ft
import pytest
import qrcode
from PIL import Image

from moderator.console.camera.viewfinder import Viewfinder
from moderator.laptop.scanning.photo import read_photo
from moderator.laptop.scanning.reader import LaptopReader
from tests.browser.driving import Console, film, until
from tests.browser.link import Link
from tests.browser.party import open_console as open_app
from tests.browser.stage import Stage
from tests.labels import TAKE_PHOTO, UNDO
from tests.seeding import TWENTY, save_party

EMPTY = Image.new("RGB", (640, 480), "grey")
WATCH_TRACKS = """{
  window.tracks = [];
  const open = MediaDevices.prototype.getUserMedia;
  MediaDevices.prototype.getUserMedia = async function (wanted) {
    const stream = await open.call(this, wanted);
    tracks.push(...stream.getTracks());
    return stream;
  };
}"""

# The first camera, which is also the default one, is listed but cannot be opened.
DEAD_CAMERA = """{
  const { getUserMedia, enumerateDevices } = MediaDevices.prototype;
  MediaDevices.prototype.enumerateDevices = async function () {
    return [{ kind: "videoinput", deviceId: "dead", label: "" }, ...(await enumerateDevices.call(this))];
  };
  MediaDevices.prototype.getUserMedia = async function (wanted) {
    if ((wanted.video.deviceId?.exact ?? "dead") === "dead") throw new DOMException("", "NotReadableError");
    return getUserMedia.call(this, wanted);
  };
}"""


def showing(text):
    picture = EMPTY.copy()
    # To one side, clear of what the viewfinder draws over its preview.
    picture.paste(qrcode.make(text, box_size=6, border=2).get_image(), (0, 150))
    return picture


@ft.component
def ScreenContext(reports):
    taps, set_taps = ft.use_state(0)
    epoch, set_epoch = ft.use_state(0)
    scanning, set_scanning = ft.use_state(True)
    lens, set_lens = ft.use_state("front")

    async def on_cards(cards):
        if taps == 3:
            set_scanning(False)
            await asyncio.sleep(0.2)
        reports.append(f"{' '.join(card.name for card in cards)} after {taps} taps")

    async def on_lens(lens):
        set_lens(lens)

    buttons = [
        ft.Button("Tap", on_click=lambda: set_taps(taps + 1)),
        ft.Button(UNDO, on_click=lambda: set_epoch(epoch + 1)),
        ft.Button("Close" if scanning else "Open", on_click=lambda: set_scanning(not scanning)),
        ft.Text(f"{taps} taps"),
    ]
    return ft.Column(
        [
            ft.Row(buttons),
            *([Viewfinder(on_cards, lens, on_lens, epoch, reader=LaptopReader())] if scanning else []),
        ]
    )


@pytest.fixture
def reports():
    return []


@pytest.fixture
def stage(reports):
    async def main(page):
        page.theme_mode = ft.ThemeMode.DARK
        page.render(ScreenContext, reports)

    stage = Stage(main).start()
    yield stage
    stage.stop()


def open_console(browser, url):
    page = browser.new_page()
    page.add_init_script(WATCH_TRACKS)
    return Console(page).open(url)


def cameras_on(page):
    return page.evaluate("tracks.filter((track) => track.readyState === 'live').length")


def test_a_held_card_counts_once_and_the_camera_survives_a_busy_evening(launch, stage, reports, tmp_path):
    camera = film(tmp_path / "held.y4m", [(showing("GE1:10H"), 1)])
    console = open_console(launch(camera=camera, painted=True), stage.url)
    page = console.page
    console.sees("card is in view")
    until(page, lambda: reports)
    for taps in (1, 2):
        console.tap("Tap")
        console.sees(f"{taps} taps")
        page.wait_for_timeout(1000)
    assert reports == ["10H after 0 taps"]

    # The preview gives nothing away, and would if it were not blurred.
    assert read_photo(page.screenshot()).cards == ()
    page.add_style_tag(content="video { filter: none !important }")
    assert read_photo(page.screenshot()).cards != ()

    console.tap(UNDO)
    until(page, lambda: reports[1:] == ["10H after 2 taps"])

    opened = page.evaluate("tracks.length")
    console.tap("Use back camera")
    console.sees("Use front camera")
    until(page, lambda: page.evaluate("tracks.length") > opened and cameras_on(page) == 1)
    console.sees("card is in view")
    assert (cameras_on(page), len(reports)) == (1, 2)

    page.evaluate("tracks.at(-1).stop()")
    console.sees("The camera has stopped")
    console.tap("Try again")
    console.sees("card is in view")

    for wait in (0, 30, 100, 300, 600):
        console.tap("Close")
        console.tap("Open")
        page.wait_for_timeout(wait)
    console.sees("card is in view")
    until(page, lambda: cameras_on(page) == 1)

    # The callback closes the viewfinder, and still runs to its end.
    console.tap("Tap")
    console.sees("3 taps")
    console.tap(UNDO)
    until(page, lambda: reports[-1] == "10H after 3 taps")
    until(page, lambda: cameras_on(page) == 0)
    console.tap("Tap")
    console.sees("4 taps")

    # A console that is cut off lets go of the camera.
    console.tap("Open")
    until(page, lambda: cameras_on(page) == 1)
    stage.stop()
    until(page, lambda: cameras_on(page) == 0)


def test_a_refused_camera_is_explained(launch, stage, tmp_path):
    browser = launch(camera=film(tmp_path / "room.y4m", [(EMPTY, 1)]), allow_camera=False)
    console = open_console(browser, stage.url)
    console.sees("The camera is not allowed")
    console.sees("Try again")


def test_the_camera_passes_over_a_dead_one_runs_on_through_a_turn_and_is_back_after_a_cut(
    app, launch, tmp_path
):
    def watched(page):
        page.add_init_script(DEAD_CAMERA + WATCH_TRACKS)
        return Console(page)

    save_party(app.data, TWENTY[:4], [], elapsed=None, camera=True)
    browser = launch(camera=film(tmp_path / "other.y4m", [(showing("Not a card"), 1)]))
    with Link(app.start().port) as link:
        console = open_app(browser, app, link.url.removesuffix("/console/"), watched)
        page = console.page
        console.sees("not one of this game's cards")
        opened = page.evaluate("tracks.length")
        for width, height in ((768, 1024), (390, 844), (1024, 768)):
            before = console.box(TAKE_PHOTO)
            page.set_viewport_size({"width": width, "height": height})
            until(page, lambda before=before: console.box(TAKE_PHOTO) != before)
            page.wait_for_timeout(700)
        console.sees("not one of this game's cards")
        assert (page.evaluate("tracks.length"), cameras_on(page)) == (opened, 1)

        link.cut()
        until(page, lambda: cameras_on(page) == 0)
        link.mend()
        console.lacks("Cut off")
        until(page, lambda: page.evaluate("tracks.length") == 2 * opened and cameras_on(page) == 1)
        console.sees("not one of this game's cards")
