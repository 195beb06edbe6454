from tests.moderator.table.nights import FOUR
from tests.seeding import save_party
from tests.tablet import Tablet


def test_a_rank_tapped_before_its_key_lights_up_enters_the_card_once(app):
    save_party(app.data, FOUR, [], elapsed=None)
    with app, Tablet(app) as tablet:
        hearts, king = tablet.find("Hearts"), tablet.find("K")
        for key in (hearts, king, king):
            tablet.press(key)
        tablet.sees("Ana's card is in")
        tablet.tap("Undo")
        tablet.sees("The entry of Ana's card")
        assert tablet.text.count("The entry of") == 1
