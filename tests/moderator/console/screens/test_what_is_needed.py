"""The console shows what is needed now: a short menu, one order of guests, and no dismissed warning."""

import time

import pytest

from games.registry import GAMES
from moderator.console.findings import NIGHT
from tests.labels import BACK, MENU, MORE, SET_UP, START_CLOCK
from tests.seeding import save_party, saved
from tests.tablet import Tablet, controls, name_of
from tests.watching import Watcher

TYPED = ("Zoë", "ben", "Łucja", "Ana", "Émile")
IN_ORDER = ["Ana", "ben", "Émile", "Łucja", "Zoë"]


def buttons(tablet):
    return [name_of(each) for each in controls(tablet.screen) if each.get("on_click")]


def entries(tablet):
    names = buttons(tablet)
    return names[names.index("Skip") + 1 : names.index(BACK)]


@pytest.mark.parametrize("game", GAMES)
def test_the_menu_during_play_has_at_most_ten_entries_and_leads_to_the_rest(console, game):
    tablet = console(TYPED[:4], [], game=game)
    tablet.tap(MENU)
    short = entries(tablet)
    assert len(short) <= 10
    tablet.tap(MORE)
    assert {"Print", "Language", "Past games"} <= set(entries(tablet)) - set(short)


def test_guests_are_in_one_order_in_the_lobby_on_every_panel_and_on_the_big_screen(app, console):
    def on_the_console():
        return [name for name in buttons(tablet) if name in TYPED]

    def on_the_big_screen(scene):
        stage = screen.until(lambda: scene in screen.latest("stage") and screen.latest("stage"))
        return sorted(TYPED, key=lambda name: stage.index(f">{name}<"))

    tablet = console(TYPED)
    with Watcher(app) as screen:
        assert on_the_console() == on_the_big_screen("lobby") == IN_ORDER
        tablet.tap(SET_UP, START_CLOCK)
        assert on_the_console() == on_the_big_screen("seat in") == IN_ORDER
    for panel in ("Names", "Check a card"):
        tablet.tap(MENU, panel)
        assert on_the_console() == IN_ORDER


def test_a_tie_is_chosen_under_house_rules(app, console):
    tablet = console(TYPED)
    tablet.tap(SET_UP)
    assert "A tied count" not in tablet.text and "Our rulings" not in tablet.text
    tablet.tap("House rules", "Shared", BACK, START_CLOCK)
    assert saved(app.data).play.options["tie"] == "shared"


def test_each_games_tile_says_what_it_is_for_how_many_and_how_long(console):
    tablet = console(())
    for game in GAMES.values():
        tablet.sees(
            f"{game.title}\n{game.about}\n{game.seats[0]} to {game.seats[-1]} players · {game.length}"
        )


def test_a_warning_stays_dismissed_through_a_restart_and_can_be_shown_again(app):
    save_party(app.data, TYPED, muted=True)
    with app, Tablet(app) as tablet:
        tablet.tap("Muted", "Dismiss for tonight", BACK)
        tablet.lacks("Muted")
    with app, Tablet(app) as tablet:
        assert "Muted" not in tablet.text
        tablet.tap("No big screen is open", "Show it again", BACK)
        tablet.sees("Muted")


def test_it_is_back_on_another_night(console):
    console(TYPED, muted=True, dismissed={"Muted": time.time() - NIGHT - 1}).sees("Muted")
