import qrcode

from moderator.server.flet_client import MOST_FILE_BYTES
from tests.browser.driving import INSECURE_HOST
from tests.browser.party import open_console, open_screen
from tests.seeding import TWENTY, save_party


def test_a_photo_too_large_to_send_gets_a_sentence_and_the_deal_goes_on(app, browser, tmp_path):
    photo = tmp_path / "photo.png"
    photo.write_bytes(bytes(MOST_FILE_BYTES + 1))
    save_party(app.data, TWENTY[:4], [], elapsed=None, camera=True)
    app.start()
    console = open_console(browser, app, app.url.replace("127.0.0.1", INSECURE_HOST))

    def choose():
        with console.page.expect_file_chooser() as asking:
            console.tap("Take a photo")
        asking.value.set_files(photo)

    choose()
    console.sees("That file is over 30 MB")
    console.tap("Close")
    qrcode.make("GE1:KH").save(photo)
    choose()
    console.sees("Ben's suit")
    # With the console's, these are first loads, and `browser` fails the test if any asks another host.
    open_screen(browser, app).shows("#stage", "Ana")
