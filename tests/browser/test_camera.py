"""The console's live camera, which plays a film. A dead camera and an iPad's rules are mocked."""

import pytest
import qrcode
from PIL import Image
from playwright.sync_api import expect

from moderator.laptop.scanning.photo import read_photo
from tests import ordinary
from tests.browser.driving import film, until
from tests.browser.link import Link
from tests.browser.party import open_console
from tests.labels import BACK, CAMERA_OFF, MENU, NAMES, READY, TAKE_PHOTO, USE_CAMERA, card_is_in, in_and_out
from tests.printed import showing
from tests.seeding import save_party, saved

SIX = ("Ana", "Ben", "Cleo", "Dev", "Eve", "Fay")
FOREIGN = "not one of this game's cards"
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
# After a refusal, a request from outside a tap is refused unasked. A prompt takes a while to answer.
IPAD = """{
  window.host = { allows: false, prompts: 0 };
  let [refused, granted] = [false, false];
  const open = MediaDevices.prototype.getUserMedia;
  MediaDevices.prototype.getUserMedia = async function (wanted) {
    const inTap = window.event?.isTrusted && /^(pointerup|click)$/.test(window.event.type);
    if (!granted && (inTap || !refused)) {
      host.prompts += 1;
      await new Promise((answered) => setTimeout(answered, 500));
      [granted, refused] = [host.allows, !host.allows];
    }
    if (!granted) throw new DOMException("", "NotAllowedError");
    return open.call(this, wanted);
  };
}"""


def dealing(app):
    save_party(app.data, SIX, [], elapsed=None, camera=True)
    return app.start()


def cameras_on(page):
    return page.evaluate("tracks.filter((track) => track.readyState === 'live').length")


@pytest.mark.parametrize("shown", [showing, ordinary.showing], ids=["printed", "ordinary"])
def test_a_deal_is_scanned_with_no_tap_even_across_a_reload(app, launch, tmp_path, shown):
    def entered():
        return sorted(card.name for card in saved(app.data).play.state.cards.values())

    pack = ["KH", "AC", "9D", "9S", "2C", "10H"]
    camera = film(tmp_path / "camera.y4m", [(shown(name), 1) for name in pack])
    host = open_console(launch(camera=camera), dealing(app))
    until(host.page, lambda: len(entered()) >= 2)
    host.page.reload()
    host.sees(in_and_out(6, 0))
    assert entered() == sorted(pack)


def test_the_camera_passes_over_a_dead_one_blurs_its_preview_and_lasts_the_evening(app, launch, tmp_path):
    room = Image.new("RGB", (640, 480), "grey")
    # To one side, clear of the frame that lies over the preview.
    room.paste(qrcode.make("No card", box_size=6, border=2).get_image(), (0, 150))
    browser = launch(camera=film(tmp_path / "room.y4m", [(room, 1)]), painted=True)
    with Link(dealing(app).port) as link:
        host = open_console(browser, app, link.url, script=DEAD_CAMERA + WATCH_TRACKS)
        page = host.page

        def runs_again():
            """Waits until one camera is on, which has been opened since the last such wait."""
            until(page, lambda: cameras_on(page) == 1 and page.evaluate("tracks.length") > opened)
            host.sees(FOREIGN)
            return page.evaluate("tracks.length")

        host.sees(FOREIGN)
        opened = page.evaluate("tracks.length")
        assert not read_photo(page.screenshot()).foreign
        page.add_style_tag(content="video { filter: none !important }")
        assert read_photo(page.screenshot()).foreign

        for width, height in ((768, 1024), (390, 844), (1024, 768)):
            before = host.box(TAKE_PHOTO)
            page.set_viewport_size({"width": width, "height": height})
            until(page, lambda before=before: host.box(TAKE_PHOTO) != before)
            page.wait_for_timeout(700)
        host.sees(FOREIGN)
        assert (page.evaluate("tracks.length"), cameras_on(page)) == (opened, 1)

        link.cut()
        until(page, lambda: cameras_on(page) == 0)
        link.mend()
        host.lacks("Cut off")
        opened = runs_again()

        host.tap("Use front camera")
        host.sees("Use back camera")
        opened = runs_again()

        page.evaluate("tracks.at(-1).stop()")
        host.sees("The camera has stopped")
        host.tap("Try again")
        opened = runs_again()

        for wait in (0, 30, 100, 300, 600):
            host.tap(CAMERA_OFF, USE_CAMERA)
            page.wait_for_timeout(wait)
        runs_again()
        host.tap(CAMERA_OFF)
        until(page, lambda: cameras_on(page) == 0)


def test_an_ipads_camera_is_asked_for_inside_a_tap_and_gives_a_photo_and_a_portrait(app, launch, tmp_path):
    browser = launch(camera=film(tmp_path / "card.y4m", [(showing("KH"), 1)]))
    host = open_console(browser, dealing(app), script=IPAD + WATCH_TRACKS)
    page, camera_apps = host.page, []
    page.on("filechooser", camera_apps.append)

    def refuses_at(*taps):
        prompts = page.evaluate("host.prompts")
        host.tap(*taps)
        until(page, lambda: page.evaluate("host.prompts") == prompts + 1)
        host.sees("The camera is not allowed")

    host.sees("The camera is not allowed")
    refuses_at(MENU, READY, "Try the camera")
    host.tap(BACK)
    host.sees("The camera is not allowed")
    refuses_at(CAMERA_OFF, USE_CAMERA)

    page.evaluate("host.allows = true")
    host.tap("Try again")
    host.sees(card_is_in("Ana"))
    assert (page.evaluate("host.prompts"), cameras_on(page)) == (4, 1)
    host.tap(TAKE_PHOTO)
    host.sees("That card is already entered for Ana.")  # The live reader counts a held card once.

    # Another app takes the camera.
    page.evaluate("Object.defineProperty(tracks.at(-1), 'muted', { value: true })")
    host.sees("The camera has stopped")
    host.tap("Try again")
    host.sees("A card is in view")

    host.tap(MENU, NAMES, "Ben", "Take a portrait")
    host.sees("Keep the face in the middle")
    expect(page.locator("video")).to_have_css("filter", "none")
    host.tap("Take the portrait")
    host.sees("Portrait of Ben")
    assert camera_apps == []

    # The preview for cards is blurred again.
    host.tap(BACK)
    host.sees("Tap a name to change it")
    host.tap(BACK)
    host.sees("A card is in view")
    assert "blur" in page.locator("video").evaluate("video => getComputedStyle(video).filter")
