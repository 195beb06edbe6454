"""What the console says of a tap or a step goes when it is no longer true."""

from tests.hosting import make
from tests.labels import turn_of
from tests.process.phones import seated_phone
from tests.seeding import move

DEALT = {"options": {"dealer": "app"}}


def test_a_latecomer_who_has_a_phone_is_not_sent_to_the_tablet(app, console):
    tablet = console(("Ana", "Ben", "Cleo", "Dev"), [move("deal", cards=["QH", "KS", "2D", "3C"])], **DEALT)
    with seated_phone(app, tablet, "Eve") as phone:
        make(tablet, move("join", "Eve"))
        phone.sees("Hold to peek")
        tablet.sees("and 2 more.")
        assert "can see it with" not in tablet.text


def test_the_word_that_a_tap_lost_a_race_goes_with_the_next_step(console, another):
    deal = move("deal", cards=[["duke", "duke"], ["captain", "captain"]])
    slow, quick = console(("Ana", "Ben"), [deal, move("tax", "Ana")], game="coup", **DEALT), another()
    late = slow.find("Nobody objects")
    quick.tap("Nobody objects")
    slow.sees(turn_of("Ben"))
    slow.press(late)
    slow.sees("so that tap")
    quick.tap("Income")
    slow.sees(turn_of("Ana"))
    slow.lacks("so that tap")
