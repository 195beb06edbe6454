"""The real app, on a laptop that lacks something."""

import sys

import pytest

from moderator import cli
from tests.hosting import make
from tests.labels import MENU, wins_duel
from tests.seeding import cards, duel, save_party
from tests.tablet import Tablet

FOUR = ("Ana", "Ben", "Cleo", "Dev")


def findings(app):
    return {each["what"]: each for each in app.get("/ready").json()}


def with_no_espeak():
    sys.modules["espeakng_loader"] = None
    cli.main()


def test_with_no_voice_the_game_goes_on_and_nothing_claims_a_sound(app):
    app.main = with_no_espeak
    save_party(app.data, FOUR, cards(Ana="KH", Ben="AC", Cleo="9D", Dev="5S"))
    with app, Tablet(app) as tablet:
        make(tablet, duel("Ana", "Ben"))
        tablet.sees(wins_duel("Ana"))
        tablet.sees("No voice: read aloud")
        assert "speaks" not in tablet.text and "Plain voice" not in tablet.text
        tablet.tap("No voice: read aloud. Tap here for why")
        tablet.sees("uv sync --reinstall")
        assert findings(app)["Voice downloaded"]["detail"].startswith("No voice can speak")
        assert findings(app)["Sound on"]["detail"] == "There is no voice to hear."


@pytest.mark.parametrize("can", [True, False])
def test_the_laptop_is_kept_awake_or_the_host_is_told(app, can):
    """wakepy's own switches stand for the system's answer."""
    app.environment["WAKEPY_FORCE_FAILURE"] = "no" if can else "yes"
    with app, Tablet(app) as tablet:
        tablet.sees("Plain voice")
        tablet.tap("No sound yet: tap any button here, or click the big screen")
        tablet.sees("Screens and sound")
        assert findings(app)["Laptop kept awake"]["ready"] == can
        assert ("The laptop may sleep" in tablet.text) != can
    assert ("could not keep this laptop awake" in app.terminal) != can


def test_guests_and_the_host_are_told_about_mobile_data_beside_each_link(app):
    with app, Tablet(app) as tablet:
        assert "mobile data" in app.terminal
        assert "mobile data" in app.get("/screen").text
        tablet.tap(MENU, "Phones")
        tablet.sees("mobile data")
