"""The tablet in a player's hands, at a full table of long names."""

import re

from games.coup.characters import FIFTEEN
from tests.browser.driving import until
from tests.browser.party import open_console
from tests.gallery.tour import LONG
from tests.labels import USE_PIN
from tests.seeding import move, save_party


def test_every_move_of_a_turn_and_the_way_back_are_in_view_whichever_way_the_tablet_is_held(browser, app):
    deal = move("deal", cards=[[card.name for card in FIFTEEN[seat::8]] for seat in range(6)])
    save_party(app.data, LONG[:6], [deal], game="coup", options={"dealer": "app"}, muted=True)
    host = open_console(browser, app.start())
    host.tap("Hand it over", *"2468", USE_PIN)
    moves = host.page.get_by_role("button", name=re.compile("coin|Draw 2"))

    def all_in_view(width, height):
        back, boxes = host.box("Hand it back without choosing"), [each.bounding_box() for each in moves.all()]
        whole = [box for box in boxes if box and box["height"] >= 64 and box["y"] + 64 <= back["y"]]
        across = max((box["x"] + box["width"] for box in whole), default=0)
        return len(whole) == 4 + 3 * 5 and width - 32 < across <= width and back["y"] + 48 <= height

    for size in ((1024, 768), (768, 1024)):
        host.page.set_viewport_size({"width": size[0], "height": size[1]})
        until(host.page, lambda size=size: all_in_view(*size))
