"""Conducting Grand Emperor on the real console, with the big screen looking on."""

from tests.hosting import make
from tests.labels import BY_CARDS, DONE, PROCLAIM, REMATCH, SHOW_CARDS, deck_for, supports
from tests.seeding import backs, cards, duel, move, saved
from tests.watching import Watcher

FOUR = ("Ana", "Ben", "Cleo", "Dev")


def shows(screen, markup):
    screen.until(lambda: markup in screen.latest("stage"))


def test_from_a_duel_to_the_cards(app, console):
    tablet = console(FOUR, [])
    with Watcher(app) as screen:
        tablet.tap("Ana", "Cleo", BY_CARDS, "Cancel", "Ana", "Ben", BY_CARDS)
        make(tablet, *cards(Ana="KH", Ben="2C"))
        shows(screen, "beat <bdi>Ben")

        make(tablet, move("open"), move("declare", "Ana"))
        tablet.tap("Dev")
        shows(screen, 'data-key="asked Dev"')
        tablet.tap(supports("Ana"))
        shows(screen, "points at each player")
        make(tablet, *backs("Ana", "Cleo"))
        shows(screen, 'data-key="called Dev"')

        # Cleo brings hers out of turn.
        tablet.tap("The votes", "Cleo", "Card")
        make(tablet, *cards(Cleo="4S", Dev="3C"))
        tablet.sees("Every card is in")
        assert not saved(app.data).play.result.over

        tablet.tap(PROCLAIM, SHOW_CARDS, "Cleo")
        screen.announces("Cleo held the 4 of Spades")
        tablet.tap("Unmask the barbarians")
        screen.announces("were Ben and Dev")
        tablet.tap("Ana beat Ben")
        shows(screen, "Replay")
        tablet.tap("Show all", DONE, REMATCH)
        tablet.sees(deck_for(4))


def test_a_console_that_opens_on_a_called_duel_carries_on_with_it(app, console):
    tablet = console(FOUR, [duel("Ben", "Ana") | {"do": "challenge"}, *cards(Ben="2C")])
    tablet.sees("Ben wins\nBoth fall\nAna wins")
    tablet.tap(BY_CARDS)
    make(tablet, *cards(Ana="KH"))
    tablet.sees("Keep Ben's")
    assert [each.move["do"] for each in saved(app.data).play.history] == ["challenge", "card", "card", "duel"]
