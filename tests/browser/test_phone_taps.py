"""Coup on a small phone: what is in view, where each answer is, and which taps count."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import until
from tests.browser.guests import Phone
from tests.labels import BACK, MENU, PEEK, UNDO, UNDO_STEP, phones_waiting, seated, turn_of
from tests.seeding import TWENTY, move, save_party, saved
from tests.tablet import Tablet

SIX = ("Ana", "Ben", TWENTY[8], "Cleo", "Dev", TWENTY[14])
HANDS = [[kind, kind] for kind in ("duke", "captain", "contessa", "assassin", "ambassador")]
DEAL = move("deal", cards=[*HANDS, ["duke", "captain"]])
UNCOVERED = """(control) => {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const hit = (y) => document.elementFromPoint((left + right) / 2, y);
  return [top + 2, bottom - 2].every((y) => control.contains(hit(y)));
}"""


@pytest.fixture
def table(browser, app):
    """The console, and the phone of the player of that name."""

    def seat(name):
        save_party(app.data, SIX, [DEAL], game="coup", options={"dealer": "app"}, muted=True)
        phone = Phone(browser, app.start()).join(name)
        phone.page.set_viewport_size({"width": 375, "height": 553})
        hosts.append(host := Tablet(app))
        host.tap(phones_waiting(1), name, "Admit")
        host.sees(seated(1))
        host.tap(BACK)
        phone.sees(PEEK)
        return host, phone

    hosts = []
    yield seat
    for host in hosts:
        host.close()


def in_view(phone):
    controls = phone.page.locator("#choices :is(button, summary):visible").all()
    return [control.inner_text() for control in controls if control.evaluate(UNCOVERED)]


def test_every_action_is_in_view_then_every_target_and_a_double_tap_picks_none(app, table):
    host, ana = table("Ana")
    host.tap("Income")
    host.sees(turn_of("Ben"))
    host.tap(UNDO, UNDO_STEP)
    ana.sees("We take back")
    until(ana.page, lambda: len(in_view(ana)) == 7)
    ana.page.wait_for_timeout(450)  # The actions have only just come.
    ana.page.locator("summary", has_text="Steal").dblclick()
    targets = in_view(ana)[1:]
    assert [each.split("\n") for each in targets] == [[name, "2 coins, 2 cards"] for name in SIX[1:]]
    ana.tap("Steal Cleo")
    host.sees("Nobody objects")
    assert saved(app.data).play.history[-1].move["target"] == "Cleo"


def test_pass_keeps_its_place_and_waits_for_the_moderator_and_the_word_on_a_late_answer_goes(table):
    host, dev = table("Dev")
    host.tap("Tax")
    places = {name: dev.button(name).bounding_box() for name in ("Challenge", "Pass")}
    host.tap("Nobody objects")
    host.sees(turn_of("Ben"))
    host.tap("Foreign aid")
    assert dev.button("Block as Duke").bounding_box() not in places.values()
    assert dev.button("Pass").bounding_box() == places["Pass"]

    for way_in in ((UNDO,), (MENU, "Rules")):
        host.tap(*way_in)
        host.sees("The phones wait while this is open.")
        dev.sees("The Moderator is holding the game.")
        expect(dev.button("Pass")).to_be_disabled()
        host.tap(BACK)
        expect(dev.button("Pass")).to_be_enabled()

    on_the_way = []
    dev.page.route("**/join/act", lambda route: on_the_way.append(route))
    dev.tap("Block as Duke")
    until(dev.page, lambda: on_the_way)
    host.tap("Nobody objects")
    on_the_way[0].continue_()
    dev.sees("The game had already moved on")
    expect(dev.page.locator("#refusal")).to_be_hidden()
