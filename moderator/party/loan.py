"""The tablet in a guest's hands. It is shared by every console and saved, so no reload or restart ends it."""

import asyncio
import hashlib
import hmac
import json
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, ConfigDict

from games.play import Play
from games.refusal import Refusal, require
from games.text import tr
from moderator.common.changes import Changes
from moderator.edition import blocking
from moderator.look.drawing import Face
from storage.document import Document
from storage.errors import StorageError

PIN_LENGTH = 4
TRIES = 5
REST_SECONDS = 30
ALARM_SECONDS = 60
"""From telling the room that the PIN is forgotten, until the console can be opened without it."""


Chooser = Callable[[Any], Any]
"""Draws the moves of the guest who has the tablet, from a `ScreenContext`."""


class Forced(BaseModel):
    """Who had the tablet when it was last opened without the PIN, and the wall time."""

    guest: str
    time: float


class _Saved(BaseModel):
    model_config = ConfigDict(frozen=True)

    guest: str | None = None
    pin: str = ""
    """Kept only while the tablet is out, so that nobody is held to a PIN from another evening."""
    wrong: int = 0
    shown: dict[int, str] = {}
    """By seat, the deal or draw that its player has seen."""
    forced: Forced | None = None


class Loan:
    def __init__(self, document: Document, troubles: list[str]) -> None:
        saved = _load(document, troubles)
        self.changes = Changes()
        self.pin = saved.pin
        self.guest = saved.guest
        self.cards: tuple[Face, ...] = ()
        """Empty once the guest has finished looking, and after a restart."""
        self.chooser: Chooser | None = None
        """Set if the guest was given the tablet to make a move, until they hand it back."""
        self.forced = saved.forced
        self._document = document
        self._saved = saved
        self._shown = saved.shown
        self._lent_in: Play | None = None
        self._handing = asyncio.Lock()
        self._rest_until = time.monotonic() + REST_SECONDS if _must_rest(saved.wrong) else 0.0
        self._opens_at: float | None = None

    async def hand_over(
        self, play: Play, guest: str, cards: Sequence[Face], chooser: Chooser | None = None
    ) -> None:
        """Locks every console, to show that guest their cards. It is refused if the lock cannot be saved."""
        async with self._handing:
            require(self.guest is None, tr("A guest has the tablet already."))
            locked = self._saved.model_copy(update={"guest": guest, "pin": self.pin, "wrong": 0})
            await blocking.save(self._save, locked)
            self._saved, self._lent_in = locked, play
            self.guest, self.cards, self.chooser = guest, tuple(cards), chooser
            self.changes.notify()

    def may_choose(self, play: Play) -> bool:
        """Whether the guest's one choice is still open. It outlasts a pass, but nothing the room hears."""
        if not (self.guest and self._lent_in and play.game.hands and play.heard == self._lent_in.heard):
            return False
        return bool(play.game.hands.offers(play.state, self.guest))

    def count_look(self) -> None:
        """Notes that the guest has seen their cards. It is saved only when they hand the tablet back."""
        if self.guest and self._lent_in:
            self._shown = self._with_shown(self._lent_in, self.guest)
            self.changes.notify()

    @property
    def looked(self) -> bool:
        """The guest knows the cards that they were handed, by this loan or an earlier look."""
        return bool(self.guest and self._lent_in and self.has_shown(self._lent_in, self.guest))

    async def count_as_shown(self, play: Play, guest: str) -> None:
        """Notes a look that was taken on a phone. It waits for any lock that is being saved."""
        async with self._handing:
            if not self.has_shown(play, guest):
                self._shown = self._with_shown(play, guest)
                self._update(shown=self._shown)

    def _with_shown(self, play: Play, guest: str) -> dict[int, str]:
        return {**self._shown, play.result.players.index(guest): _last_dealt(play, guest)}

    def has_shown(self, play: Play, guest: str) -> bool:
        """Whether the guest has looked since their last deal or draw.

        Comparing the faces instead would tell whether a drawn card was the same.
        """
        seen = self._shown.get(play.result.players.index(guest))
        return seen is not None and seen == _last_dealt(play, guest)

    def put_away(self) -> None:
        self.cards, self.chooser = (), None
        self._update(shown=self._shown)

    @property
    def rest_left(self) -> float:
        """Seconds until the PIN may be tried again."""
        return max(0, self._rest_until - time.monotonic())

    def take_back(self, pin: str) -> None:
        require(
            not self.rest_left,
            tr("Too many wrong tries. Wait {seconds} seconds.", seconds=REST_SECONDS),
        )
        if not hmac.compare_digest(pin, self.pin):
            self._update(wrong=self._saved.wrong + 1)
            if _must_rest(self._saved.wrong):
                self._rest_until = time.monotonic() + REST_SECONDS
            raise Refusal(tr("That is not the PIN."))
        self._end()

    def raise_alarm(self) -> None:
        """Starts the wait. The caller tells the room."""
        self._opens_at = time.monotonic() + ALARM_SECONDS
        self.changes.notify()

    @property
    def alarm_left(self) -> float | None:
        """Seconds until `force` is allowed, or None if no alarm has been raised."""
        return None if self._opens_at is None else max(0, self._opens_at - time.monotonic())

    def force(self, now: float) -> None:
        """Ends the loan without the PIN, and keeps a note of it that nothing on the console removes."""
        if self.guest is None or self.alarm_left != 0:
            raise Refusal(tr("The room must be told first, and the wait must run out."))
        self.pin, self.forced = "", Forced(guest=self.guest, time=now)
        self._end()

    def _end(self) -> None:
        self.guest, self.cards, self.chooser, self._lent_in = None, (), None, None
        self._opens_at, self._rest_until = None, 0
        self._update(guest=None, pin="", wrong=0, shown=self._shown, forced=self.forced)

    def _update(self, **fields: object) -> None:
        """Changes those fields, and saves them if it can: a full disk must not keep the Moderator out."""
        self._saved = self._saved.model_copy(update=fields)
        with suppress(StorageError):
            self._save(self._saved)
        self.changes.notify()

    def _save(self, saved: _Saved) -> None:
        self._document.write(saved.model_dump(mode="json"))


def _load(document: Document, troubles: list[str]) -> _Saved:
    saved, damaged_file = document.load(_Saved.model_validate)
    if damaged_file:
        troubles.append(
            tr(
                "The console's lock was damaged, so it starts open. The old file is kept as {file}.",
                file=damaged_file,
            )
        )
    return saved


def _must_rest(wrong: int) -> bool:
    return wrong > 0 and wrong % TRIES == 0


def _last_dealt(play: Play, guest: str) -> str:
    """A digest of the deal and of the guest's draws since. It holds no name, so a rename keeps it."""
    deal = play.game.vocabulary.deal
    dealt = [
        (place, [move.get(key) for key in ("shuffle", "cards", "card")])
        for place, move in play.dealings
        if move["do"] == deal or move.get("player") == guest
    ]
    return hashlib.sha256(json.dumps(dealt).encode()).hexdigest()
