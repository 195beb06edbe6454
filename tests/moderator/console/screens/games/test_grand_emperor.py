"""Conducting Grand Emperor on the real console, with the big screen looking on."""

from tests.hosting import make
from tests.labels import DONE, DUEL, PROCLAIM, REMATCH, SHOW_CARDS, deck_for, supports
from tests.seeding import backs, cards, duel, move, saved
from tests.watching import Watcher

FOUR = ("Ana", "Ben", "Cleo", "Dev")


def shows(screen, markup):
    screen.until(lambda: markup in screen.latest("stage"))


def test_from_a_called_duel_to_the_cards(app, console):
    tablet = console(FOUR, [])
    with Watcher(app) as screen:
        tablet.tap("Ana", "Cleo", DUEL)
        shows(screen, "scene duel")
        tablet.tap("Cancel")
        screen.announces("We take back the challenge between")
        tablet.tap("Ana", "Ben", DUEL)
        make(tablet, *cards(Ana="KH", Ben="2C"))
        shows(screen, "beat <bdi>Ben")

        make(tablet, move("open"), move("declare", "Ana"))
        tablet.tap("Dev")
        shows(screen, 'data-key="asked Dev"')
        tablet.tap(supports("Ana"))
        shows(screen, "points at each player")
        make(tablet, *backs("Ana", "Cleo"))
        shows(screen, "Bring your cards")

        for player, card in (("Dev", "3C"), ("Cleo", "4S")):
            tablet.tap(player)
            make(tablet, move("card", player, card=card))
            tablet.sees("Everyone has chosen\n")
        tablet.sees("Every card is in")
        assert not saved(app.data).play.result.over

        tablet.tap(PROCLAIM, SHOW_CARDS, "Cleo")
        screen.announces("Cleo held the 4 of Spades")
        tablet.tap("Unmask the barbarians")
        screen.announces("were Ben and Dev")
        tablet.tap("Ana beat Ben")
        shows(screen, "A duel again")
        tablet.tap("Show all", DONE, REMATCH)
        tablet.sees(deck_for(4))


def test_a_console_that_opens_on_a_called_duel_carries_on_with_it(app, console):
    tablet = console(FOUR, [duel("Ben", "Ana") | {"do": "challenge"}, *cards(Ben="2C")])
    tablet.sees("Ben against Ana. Do both agree?")
    tablet.tap(DUEL)
    make(tablet, *cards(Ana="KH"))
    tablet.sees("Ana wins")
    assert [each.move["do"] for each in saved(app.data).play.history] == ["challenge", "card", "card", "duel"]
