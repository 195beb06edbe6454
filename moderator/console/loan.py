"""The tablet in a guest's hands. It is shared by every console, so a reload or a new tab is no way out."""

import hmac
import time
from collections.abc import Sequence

from games.play import Play, Played
from games.refusal import Refusal, require
from moderator.changes import Changes
from moderator.drawing import Face

PIN_LENGTH = 4
TRIES = 5
REST_SECONDS = 30


class Loan:
    """Nothing here is saved, so a Moderator who forgets the PIN restarts the app."""

    def __init__(self) -> None:
        self.changes = Changes()
        self.pin = ""
        self.guest: str | None = None
        self.cards: tuple[Face, ...] = ()
        """Empty once the guest has finished looking."""
        self._shown: dict[str, Played | None] = {}
        self._wrong = 0
        self._rest_until = 0.0

    def lend(self, play: Play, guest: str, cards: Sequence[Face]) -> None:
        self.guest, self.cards = guest, tuple(cards)
        self._shown[guest] = _last_dealt(play, guest)
        self.changes.tell()

    def has_shown(self, play: Play, guest: str) -> bool:
        """By the deal or draw and not by the faces, or it would tell whether a drawn card was the same."""
        return guest in self._shown and self._shown[guest] is _last_dealt(play, guest)

    def put_away(self) -> None:
        self.cards = ()
        self.changes.tell()

    def take_back(self, pin: str) -> None:
        now = time.monotonic()
        require(now >= self._rest_until, f"Too many wrong tries. Wait {REST_SECONDS} seconds.")
        if not hmac.compare_digest(pin, self.pin):
            self._wrong += 1
            if self._wrong % TRIES == 0:
                self._rest_until = now + REST_SECONDS
            raise Refusal("That is not the PIN. If it is forgotten, restart the app: the game is safe.")
        self.guest, self.cards, self._wrong = None, (), 0
        self.changes.tell()


def _last_dealt(play: Play, guest: str) -> Played | None:
    for played in reversed(play.history):
        if played.move["do"] == "deal" or (played.move["do"], played.move.get("player")) == ("draw", guest):
            return played
    return None
