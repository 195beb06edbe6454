"""What a host does on a console, in Chromium (a `Console`) or in another engine (a `Window`)."""

from games.cards import card_named
from tests.labels import DUEL, supports


def enter(host, player, card_name):
    card = card_named(card_name)
    host.sees(f"{player}'s suit")
    host.tap(card.suit.title, card.index)


def duel(host, first, second):
    host.tap(first)
    host.sees(f"{first}'s opponent")
    host.tap(second, DUEL)


def back(host, candidate, *voters):
    """The voters are all who have yet to choose."""
    for done, voter in enumerate(voters):
        host.sees(f"Undecided: {len(voters) - done}")
        host.tap(voter)
        host.sees(f"Whom does {voter} support?")
        host.tap(supports(candidate))
