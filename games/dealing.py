"""What the games share at the deal, and when the app deals."""

import hmac
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from games.announcement import Announcement, announce, line
from games.options import Option, Options
from games.protocol import Move
from games.refusal import Refusal
from games.text import by_number, plural, tr
from games.wordings import Wordings

Drawn = TypeVar("Drawn")

DEALER = Option(
    "dealer",
    tr("The cards"),
    tr("With no pack to hand, the app deals to the guests' phones. Anyone without one peeks at this screen."),
    default="table",
    choices=(("table", tr("Real cards")), ("app", tr("The app deals"))),
)
COUNTDOWN = Option(
    "countdown",
    tr("Time to object"),
    tr("When it runs out, whoever is silent passes."),
    default=0,
    choices=((0, tr("No limit")), *((each, plural("{n} second", "{n} seconds", each)) for each in (5, 10))),
    bounds=range(121),
    unit=tr("Seconds"),
    amount=by_number("{n} second", "{n} seconds"),
)
DEALT = line("The cards have been dealt.")
REAL_CARDS = tr("This game is played with real cards, so the app deals none.")
DEALT_ALREADY = tr("The cards are already dealt.")
_CALL_UP = Wordings(
    "call up",
    tr("{guest}, please come up to the Moderator."),
    tr("The court now calls on {guest}."),
    tr("Will {guest} please step forward?"),
    tr("The next guest to come forward is {guest}."),
    tr("The Moderator would like to see {guest}."),
    tr("It is your turn to come up, {guest}."),
    tr("{guest}, the Moderator has time for you now."),
)


def call_up(guest: str) -> Announcement:
    return announce("summons", _CALL_UP(guest=guest))


def app_deals(options: Options) -> bool:
    return options.get(DEALER.key) == "app"


def new_shuffle(chance: Random) -> str:
    """The secret that a deal carries, by which the rest of its pack is shuffled for each draw."""
    return chance.randbytes(16).hex()


def shuffle_of(deal: Move) -> str:
    shuffle = deal.get("shuffle", "")
    if not isinstance(shuffle, str) or not shuffle.isascii():
        raise Refusal(tr("A deal's shuffle must be text, in plain letters and figures."))
    return shuffle


def shuffled(pile: Sequence[Drawn], shuffle: str, draw: str) -> list[Drawn]:
    """The pile in the order for one `draw`, such as a player's third.

    A draw that is undone and made again gives the same cards, so nobody sees more of the pack by an undo.
    Any other draw has an unrelated order, so the cards that were seen do not pass to the next player.
    """

    def place(index: int) -> bytes:
        return hmac.digest(shuffle.encode(), f"{index} {draw}".encode(), "sha256")

    return [pile[index] for index in sorted(range(len(pile)), key=place)]
