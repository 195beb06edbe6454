"""What a host does on a console, in Chromium (a `Console`) or in another engine (a `Window`)."""

from games.cards import card_named
from tests.labels import DUEL, asking_for, supports


def enter(host, player, card_name):
    host.sees(asking_for(player))
    host.tap(card_named(card_name).title)


def duel(host, first, second, decided_by=DUEL):
    host.tap(first)
    host.sees(f"{first}'s opponent")
    host.tap(second, decided_by)


def back(host, candidate, *voters):
    """The voters are all who have yet to choose."""
    for done, voter in enumerate(voters):
        host.sees(f"Undecided: {len(voters) - done}")
        host.tap(voter)
        host.sees(f"Whom does {voter} support?")
        host.tap(supports(candidate))
