"""An ordinary pack, read by the real nets, as moves in a game."""

import time

from games.cards import card_named
from moderator.console.camera.loop import DOUBT
from tests.games.coup.script import moves
from tests.labels import CAMERA_OFF, DUEL, MENU, PROCLAIM, READY, TAKE_PHOTO, TRY_CAMERA, card_is_in
from tests.ordinary import PLAIN, held, showing, thumbed
from tests.process.test_scanning import FOUR, look_again
from tests.seeding import backs, cards, move, saved


def entered(app):
    return {name: card.name for name, card in saved(app.data).play.state.cards.items()}


def test_at_the_deal_a_doubt_is_explained_a_card_can_be_checked_and_the_keys_still_work(app, console):
    tablet = console(FOUR, [], elapsed=None, camera=True, seeing=held())
    tablet.sees("Show a card's face")
    shown = time.monotonic()
    tablet.show(held(thumbed(PLAIN.face("10H"))))
    tablet.sees(DOUBT.text)
    assert time.monotonic() - shown >= 2
    tablet.show(showing("10H"))
    tablet.sees(card_is_in("Ana"))
    with tablet.hold("Hold to check"):
        tablet.sees("10 of Hearts: a courtier")
    look_again(tablet)
    tablet.tap("2 of Clubs")
    tablet.sees(card_is_in("Ben"))
    assert (entered(app), DOUBT.text in tablet.text) == ({"Ana": "10H", "Ben": "2C"}, False)


def test_two_cards_pick_a_duel_and_a_photo_reads_them_too(console):
    tablet = console(FOUR, cards(Ana="KH", Ben="9S"), camera=True, seeing=showing("KH", "9S"))
    tablet.find(DUEL)
    tablet.tap(TAKE_PHOTO)
    tablet.was_sent("Photo read.")
    tablet.tap(DUEL)
    tablet.sees("Hand Ana's card back. Keep Ben's.")


def test_the_count_takes_each_card_as_it_is_shown(app, console):
    election = [move("declare", "Ana"), *backs("Ana", "Ben"), move("stand", "Cleo"), *backs("Cleo", "Dev")]
    tablet = console(FOUR, election, options={"wait": 0}, camera=True)
    for number, name in enumerate(("QH", "6S", "9C", "AD"), 1):
        tablet.show(showing(name))
        tablet.until(lambda number=number: len(entered(app)) == number)
    tablet.find(PROCLAIM)
    assert [*entered(app).values()] == ["QH", "6S", "9C", "AD"]


def test_a_king_is_coups_duke(console):
    tablet = console(
        FOUR[:3], moves("Ana tax, Ben challenge"), game="coup", camera=True, seeing=showing("KS")
    )
    tablet.sees("Ana shuffles that King back in")


def test_ready_for_tonight_shows_the_last_five_cards_that_were_read(console):
    tablet, tried = console(FOUR), ["2C", "KH", "9S", "10D", "AS", "JC"]
    tablet.tap(MENU, READY, TRY_CAMERA)
    for name in tried:
        tablet.show(showing(name))
        tablet.sees(card_named(name).title)
    assert [name for name in tried if card_named(name).title in tablet.text] == tried[1:]
    tablet.sees("The live camera works.")
    tablet.tap(CAMERA_OFF)
    tablet.lacks("King of Hearts")
