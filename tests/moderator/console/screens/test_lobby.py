"""Typing the guest list, on the real process."""

from tests.labels import BACK, MENU, NAMES, add_names
from tests.tablet import controls


def typed(tablet):
    return [each.get("value", "") for each in controls(tablet.screen) if each["_c"] == "TextField"]


def test_the_field_takes_the_keyboard_again_after_each_name(console):
    tablet = console(())
    for number, name in enumerate(("Ana", "Ben"), start=1):
        tablet.type(NAMES, name)
        tablet.tap("Add")
        tablet.until(lambda times=number: [call for call, _ in tablet.calls].count("focus") == times)
        tablet.until(lambda: typed(tablet) == [""])


def test_typed_names_outlast_a_reload_and_a_look_at_them_but_not_their_adding(console, another):
    with console(()) as tablet:
        tablet.type(NAMES, "A")
        tablet.type(NAMES, "Ana, Ben, Cl")
        tablet.tap(MENU)
    tablet = another()
    assert typed(tablet) == ["Ana, Ben, Cl"]
    tablet.tap("Add", BACK)
    tablet.until(lambda: typed(tablet) == ["Ana, Ben, Cl"])
    tablet.tap("Add", add_names(3))
    tablet.sees("you have 3")
    tablet.until(lambda: typed(tablet) == [""])
