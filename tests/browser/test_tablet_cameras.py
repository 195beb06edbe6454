"""The console's camera under the rules of an iPad, which are mocked, and with no use of the camera's app."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.driving import INSECURE_HOST, Console, film, until
from tests.browser.party import open_console
from tests.labels import BACK, CAMERA_OFF, MENU, NAMES, READY, TAKE_PHOTO, USE_CAMERA, card_is_in
from tests.moderator.laptop.scanning.likenesses import photo
from tests.printed import showing
from tests.seeding import TWENTY, save_party

# After a refusal, a request from outside a tap is refused unasked. A prompt takes a while to answer.
IPAD = """{
  window.host = { allows: false, prompts: 0, tracks: [] };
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
    const stream = await open.call(this, wanted);
    host.tracks.push(...stream.getTracks());
    return stream;
  };
}"""
CAMERAS_ON = "host.tracks.filter((track) => track.readyState === 'live').length"
ROOM = Image.new("RGB", (640, 480), "grey")


def ipad(page):
    page.add_init_script(IPAD)
    return Console(page)


def test_a_refused_camera_is_asked_for_again_inside_the_tap_and_a_muted_one_counts_as_stopped(
    app, launch, tmp_path
):
    save_party(app.data, TWENTY[:4], [], elapsed=None, camera=True)
    host = open_console(launch(camera=film(tmp_path / "room.y4m", [(ROOM, 1)])), app.start(), kind=ipad)
    page = host.page

    def refuses_at(*taps):
        prompts = page.evaluate("host.prompts")
        for name in taps:
            host.tap(name)
        until(page, lambda: page.evaluate("host.prompts") == prompts + 1)
        host.sees("The camera is not allowed")

    host.sees("The camera is not allowed")
    refuses_at(MENU, READY, "Try the camera")
    host.tap(BACK)
    host.sees("The camera is not allowed")
    refuses_at(CAMERA_OFF, USE_CAMERA)

    page.evaluate("host.allows = true")
    host.tap("Try again")
    host.sees("Show a card's face")
    assert (page.evaluate("host.prompts"), page.evaluate(CAMERAS_ON)) == (4, 1)

    page.evaluate("Object.defineProperty(host.tracks.at(-1), 'muted', { value: true })")
    host.sees("The camera has stopped")
    host.tap("Try again")
    host.sees("Show a card's face")


def test_a_photo_and_a_portrait_come_from_the_live_picture(app, launch, tmp_path):
    save_party(app.data, TWENTY[:4], [], elapsed=None, camera=True)
    host = open_console(launch(camera=film(tmp_path / "card.y4m", [(showing("KH"), 1)])), app.start())
    page, apps = host.page, []
    page.on("filechooser", apps.append)
    host.sees(card_is_in(TWENTY[0]))
    host.tap(TAKE_PHOTO)
    host.sees(f"That card is already entered for {TWENTY[0]}.")  # The live reader counts a held card once.

    for name in (MENU, NAMES, TWENTY[1], "Take a portrait"):
        host.tap(name)
    host.sees("Keep the face in the middle")
    expect(page.locator("video")).to_have_css("filter", "none")
    host.tap("Take the portrait")
    host.sees(f"Portrait of {TWENTY[1]}")
    assert apps == []

    # The preview for cards is blurred again.
    host.tap(BACK)
    host.sees("Tap a name to change it")
    host.tap(BACK)
    host.sees("A card is in view")
    assert "blur" in page.locator("video").evaluate("video => getComputedStyle(video).filter")


@pytest.mark.parametrize("secure", [True, False])
def test_with_no_live_picture_a_portrait_is_left_to_the_cameras_app(app, browser, secure):
    save_party(app.data, TWENTY[:4])
    url = app.start().url
    host = open_console(browser, app, url if secure else url.replace("127.0.0.1", INSECURE_HOST))
    host.tap(f"Edit {TWENTY[0]}")
    if secure:
        host.tap("Take a portrait")
        host.sees("No camera was found")
    with host.page.expect_file_chooser() as chooser:
        host.tap(TAKE_PHOTO if secure else "Take a portrait")
    assert chooser.value.element.get_attribute("capture") == "environment"
    chooser.value.set_files({"name": "face.jpg", "mimeType": "image/jpeg", "buffer": photo()})
    host.sees(f"Portrait of {TWENTY[0]}")
