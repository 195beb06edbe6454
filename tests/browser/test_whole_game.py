"""Twenty players, from pairing the tablet to the rematch."""

import json
import re

import pytest

from games.cards import card_named
from moderator.archive import records
from moderator.guests.roster import in_order
from tests.browser.driving import INSECURE_HOST, PATIENCE, film
from tests.browser.party import Host, open_screen
from tests.browser.steps import enter
from tests.labels import (
    BACK,
    CAMERA_OFF,
    CHECK,
    DECLARE,
    DONE,
    DUEL,
    ENTER_CARDS,
    MENU,
    NAMES,
    PROCLAIM,
    REMATCH,
    SET_UP,
    SHOW_CARDS,
    SKIP_REST,
    START_CLOCK,
    UNDO,
    UNDO_STEP,
    USE_CAMERA,
    add_names,
    card_is_in,
    deck_for,
    duel_result,
    hail,
    supports,
    wins,
)
from tests.printed import printed_cards
from tests.seeding import TWENTY

ANA, BEN, CLEO, DEV, REHOR, LI, *REST = TWENTY
HANDS = dict(
    zip(
        REST,
        ["QD", "5C", "AS", "2D", "3D", "4D", "5D", "2S", "3S", "6C", "2H", "3H", "4C", "3C"],
        strict=True,
    )
)
WAIT = 3


@pytest.mark.long
def test_a_host_moderates_twenty_people_from_the_deal_to_the_coronation(app, launch, tmp_path):
    app.start()
    browser = launch(camera=film(tmp_path / "camera.y4m", [(printed_cards()[card_named("KH")], 1)]))
    screen = open_screen(browser, app)
    screen.page.get_by_role("button", name="Click anywhere for sound").click()

    # The tablet is not the laptop, so it needs HTTPS for its camera.
    host = Host(browser.new_page())
    host.page.goto(app.pairing_url.replace("127.0.0.1", INSECURE_HOST))
    host.page.get_by_role("link", name="Open the full console").click()
    host.sees("The court is empty")
    assert host.page.url.startswith("https://")

    host.type(NAMES, ",\n\n".join(TWENTY) + ",")
    host.tap(add_names(20))
    host.sees("20 players")
    screen.shows("#stage", "<b>Bo</b>")
    host.tap(SET_UP)
    host.sees("5♣ 5♦ 5♥ 5♠")
    host.tap("Other")
    host.type("Seconds", str(WAIT))
    host.tap("Set")
    host.sees(f"{WAIT} seconds")
    host.tap(ENTER_CARDS, "Skip this card", USE_CAMERA)  # The first by the alphabet is <b>Bo</b>.
    host.sees(card_is_in("Ana"))
    host.tap(CAMERA_OFF)
    host.sees(USE_CAMERA)  # The button to hold moves once the picture has gone.
    host.settle()
    with host.hold(CHECK):
        host.sees("King of Hearts: a courtier")
    for player, card in {BEN: "AC", CLEO: "9H", DEV: "9S"}.items():
        enter(host, player, card)
    host.sees(card_is_in("Dev"))
    host.tap(SKIP_REST, ANA, DECLARE)
    host.sees(f"The throne is not open yet: {WAIT} seconds to go.")
    host.tap(ANA, START_CLOCK)
    screen.announces("The throne is now open.")
    dealt = len(screen.sound.clips)  # Until now, each call to the deal has cut the one before it short.

    host.tap(ANA, BEN, DUEL)
    host.sees("Hand Ana's card back. Keep Ben's.")
    screen.announces(duel_result("Ana", "Ben"))
    host.tap(CLEO, DEV, DUEL)
    screen.announces("Cleo and Dev both fall")
    host.tap(UNDO)
    host.sees("We take back the duel between Cleo and Dev.")
    host.tap(UNDO_STEP)
    screen.announces("Cleo and Dev are back in the game.")
    screen.shows(".tile.defeated", BEN)
    host.tap(REHOR, LI, wins(LI))
    screen.announces(f"The victory goes to {LI}, and {REHOR} is out of the game.")

    # The room has heard one sound at a time, and each to its end but the one that Undo cut off.
    heard = screen.sound.heard(13, 2 * PATIENCE)
    assert all(clip.alone for clip in heard) and sum(not clip.whole for clip in heard[dealt:]) <= 1

    host.tap(ANA, DECLARE)
    host.sees("Undecided: 17")
    host.tap(REST[0], "Runs for Emperor")
    for number, player in enumerate([CLEO, DEV, LI, *REST[1:]]):
        host.sees(f"Undecided: {16 - number}")
        host.tap(player, supports(ANA if number < 9 else REST[0]))
    screen.shows("#stage", "All have chosen")
    for player in [LI, *REST[1:7], REST[0], *REST[7:]]:
        screen.shows(".floor.lit .large-name", player[:9])
        enter(host, player, (HANDS | {LI: "JS"})[player])
    host.tap(PROCLAIM)

    host.sees(hail("Ana"))
    screen.shows(".emperor", ANA)
    winners = [*in_order([ANA, CLEO, DEV, LI, *REST[2:7]])]
    assert screen.page.locator(".winners li").all_inner_texts() == winners
    assert screen.page.locator("#stage [aria-label*=' of ']").count() == 0
    host.tap(SHOW_CARDS, "Show the next card")
    screen.announces("Ben held the Ace of Clubs, and was a barbarian.")
    assert screen.page.locator("#stage [aria-label*=' of ']").count() > 0
    host.tap("Explain the count")
    screen.announces("Ana scored 8 points.")

    host.tap(MENU)
    (record := tmp_path / "record.json").write_bytes(host.download("Export the record"))
    outcome = records.replay(records.read(record)).summary()
    assert (outcome["emperor"], list(outcome["winners"])) == (ANA, winners)
    assert json.loads(record.read_text("utf-8"))["moves"][0]["card"] == "KH"

    host.tap(BACK, DONE, REMATCH)
    host.sees(deck_for(20))
    # The tablet chimed for cards, and spoke no sentence: that was the big screen's part.
    host.sound.heard(1)
    assert max(clip.seconds for clip in host.sound.clips) < 0.7
    assert not re.search(r"GE1|Hearts|Clubs|\bKH\b", app.terminal)
