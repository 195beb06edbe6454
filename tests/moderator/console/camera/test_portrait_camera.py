from tests.labels import MENU, NAMES
from tests.mirrored import save_mirrored
from tests.seeding import TWENTY
from tests.tablet import Tablet


def test_the_room_is_shown_no_sharp_picture_while_cards_are_about(app):
    save_mirrored(app.data, TWENTY[:4], [])
    with app, Tablet(app) as tablet:
        tablet.tap(MENU, NAMES, TWENTY[0])
        tablet.sees("Choose a picture")
        assert "Take a portrait" not in tablet.text
