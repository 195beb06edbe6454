"""A console with no live camera: photos from the camera's app, and peeking at a card."""

import pytest

from moderator.laptop.console_host.flet_client import MOST_FILE_BYTES
from tests.browser.driving import INSECURE_HOST
from tests.browser.party import LongPeekApp, open_console
from tests.labels import DONE, MENU, NAMES, PEEK, TAKE_PHOTO, card_is_in
from tests.moderator.laptop.scanning.likenesses import photo
from tests.moderator.laptop.scanning.scenes import saved as as_file
from tests.printed import showing
from tests.seeding import cards, duel, save_party, saved

SIX = ("Ana", "Ben", "Cleo", "Dev", "Eve", "Fay")


def test_on_plain_http_photos_give_a_card_and_a_portrait_and_a_bad_one_gets_a_sentence(app, browser):
    save_party(app.data, SIX, [], elapsed=None, camera=True)
    host = open_console(browser, app.start(), app.url.replace("127.0.0.1", INSECURE_HOST))
    host.sees("needs the secure (https) console")
    host.sees("A photo works here")
    host.choose(TAKE_PHOTO, "photo.jpg", bytes(MOST_FILE_BYTES + 1))
    host.sees("That file is over 30 MB")
    host.tap("Close")
    for content, answer in (
        (b"Dear Ana", "not a picture"),
        (as_file(showing()), "No card can be read"),
        (as_file(showing("QS")), card_is_in("Ana")),
    ):
        assert host.choose(TAKE_PHOTO, "photo.jpg", content) == "environment"
        host.sees(answer)
    host.sees("This screen may sleep")
    assert [each.move["card"] for each in saved(app.data).play.history] == ["QS"]

    host.tap(MENU, NAMES, "Ben")
    assert host.choose("Take a portrait", "face.jpg", photo()) == "environment"
    host.sees("Portrait of Ben")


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

    host.tap(DONE, MENU, NAMES, "Cleo", "Take a portrait")
    host.sees("No camera was found")
    assert host.choose(TAKE_PHOTO, "face.jpg", photo()) == "environment"
    host.sees("Portrait of Cleo")
