"""The real app at its true pace: the console's controls, and a big screen that loads in mid-announcement."""

import pytest

from tests.labels import DECLARE, MENU, MORE, PROCLAIM, supports
from tests.seeding import backs, cards, move, save_party, saved
from tests.tablet import Tablet

DEAL = cards(Ana="KH", Ben="2C", Cleo="5S", Dev="9D")
ELECTION = [*DEAL, move("declare", "Ana"), *backs("Ana", "Ben", "Cleo", "Dev")]


def test_a_held_announcement_keeps_the_big_screen_back_until_it_goes_on(app):
    save_party(app.data, ["Ana", "Ben", "Cleo", "Dev"], [], options={"wait": 0}, muted=True)
    with app.set_pace(100), Tablet(app) as tablet:

        def shown():
            return app.get("/screen").text.partition("<body")[2].partition("<script")[0]

        tablet.tap("Ana", DECLARE)
        tablet.sees(supports("Ana"))
        tablet.tap("Pause voice")
        tablet.sees("Go on")
        assert 'data-kind="declaration"' not in shown()
        tablet.tap("Go on")
        for _ in range(40):
            if 'data-kind="declaration"' in shown():
                break
            tablet.tap("Skip")
        assert 'data-kind="declaration"' in shown()
        tablet.tap(MENU, MORE, "Turn sound effects off")
        tablet.sees("Turn sound effects on")
    assert len(saved(app.data).play.history) == 1


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_hold_before_proclaim_lasts_until_the_moderator_goes_on(app, mirrored):
    save_party(app.data, ["Ana", "Ben", "Cleo", "Dev"], ELECTION, options={"wait": 0}, muted=True)
    with app.set_pace(0.01), Tablet(app) as tablet:
        if mirrored:
            tablet.tap(MENU, "Mirror to a TV", "Start mirroring")
        tablet.tap("Pause voice", PROCLAIM)
        tablet.sees("The room hears nothing more until you tap Go on.")
        assert "All hail" not in tablet.text
        tablet.tap("Go on")
        tablet.sees("All hail Ana")


def test_the_console_names_no_emperor_before_the_room_has_heard_the_result(app):
    save_party(app.data, ["Ana", "Ben", "Cleo", "Dev"], ELECTION, options={"wait": 0}, muted=True)
    with app.set_pace(100), Tablet(app) as tablet:
        tablet.tap(PROCLAIM)
        tablet.sees("The court is hearing the result")
        assert "Ana" not in tablet.text
        for _ in range(40):
            if "The court is hearing the result" not in tablet.text:
                break
            tablet.tap("Skip")
        tablet.sees("the Grand Emperor")
