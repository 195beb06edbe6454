"""Grand Emperor by camera, and what an onlooker can see of the tablet."""

import pytest

from moderator.laptop.console_host.flet_client import MOST_FILE_BYTES
from tests.browser.driving import INSECURE_HOST, film, until
from tests.browser.party import LongPeekApp, open_console
from tests.labels import DONE, PEEK, TAKE_PHOTO, card_is_in, in_and_out
from tests.printed import showing
from tests.seeding import cards, duel, save_party, saved

SIX = ("Ana", "Ben", "Cleo", "Dev", "Eve", "Fay")


def held(app):
    return {player: card.name for player, card in saved(app.data).play.state.cards.items()}


def test_a_deal_is_scanned_with_no_tap_even_across_a_reload(app, launch, tmp_path):
    save_party(app.data, SIX, [], elapsed=None, camera=True)
    pack = ["KH", "AC", "9D", "9S", "2C", "10H"]
    camera = film(tmp_path / "camera.y4m", [(showing(name), 1) for name in pack])
    host = open_console(launch(camera=camera), app.start())
    until(host.page, lambda: len(held(app)) >= 2)
    host.page.reload()
    host.sees(in_and_out(6, 0))
    assert sorted(held(app).values()) == sorted(pack)


def test_on_plain_http_a_photo_enters_the_card_and_a_bad_one_gets_a_sentence(app, browser, tmp_path):
    save_party(app.data, SIX, [], elapsed=None, camera=True)
    host = open_console(browser, app.start(), app.url.replace("127.0.0.1", INSECURE_HOST))
    photo = tmp_path / "photo.jpg"

    def send_photo():
        with host.page.expect_file_chooser() as chooser:
            host.tap(TAKE_PHOTO)
        chooser.value.set_files(photo)

    host.sees("needs the secure (https) console")
    host.sees("A photo works here")
    photo.write_bytes(bytes(MOST_FILE_BYTES + 1))
    send_photo()
    host.sees("That file is over 30 MB")
    host.tap("Close")
    photo.write_bytes(b"Dear Ana")
    send_photo()
    host.sees("not a picture")
    showing().save(photo)
    send_photo()
    host.sees("No card's code can be read")
    showing("QS").save(photo)
    send_photo()
    host.sees(card_is_in("Ana"))
    host.sees("This screen may sleep")
    assert held(app) == {"Ana": "QS"}


@pytest.mark.parametrize("app_class", [LongPeekApp])
def test_a_missing_camera_is_explained_and_the_tablet_is_sent_a_card_only_while_it_is_held_down(app, browser):
    save_party(app.data, SIX, [*cards(Ana="KH", Ben="AC"), duel("Ana", "Ben")], camera=True)
    host = open_console(browser, app.start())
    host.sees("No camera was found")
    host.sees(TAKE_PHOTO)
    host.tap("Ana", "Card", PEEK)
    assert not any(secret in b"".join(host.received) for secret in (b"King", b"Hearts", b"Clubs", b"\xa2KH"))
    with host.hold(PEEK):
        host.sees("King of Hearts")
    host.lacks("King of Hearts")
    host.tap(DONE, "Ana", "Card")
    host.sees(PEEK)
    host.page.keyboard.down("Space")
    host.sees("King of Hearts")
    host.page.keyboard.up("Space")
    host.lacks("King of Hearts")
    with host.hold(PEEK):
        host.sees("King of Hearts")
        host.page.set_viewport_size({"width": 768, "height": 1024})
        host.lacks("King of Hearts")
