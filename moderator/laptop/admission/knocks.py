"""The devices that have come without tonight's code, each waiting under a number. Nothing here is saved."""

import secrets
import time
from dataclasses import dataclass
from typing import Literal

from games.refusal import require
from games.text import tr
from moderator.common.changes import Changes
from moderator.edition.devices import Knock

MOST_KNOCKS = 60
MOST_FROM_ONE = 3
PATIENCE = 120
"""Seconds for which a number is kept once its page has stopped asking, as a phone's does in a pocket."""


@dataclass
class Caller:
    knock: Knock
    heard_at: float
    answer: Literal["waiting", "admitted", "refused"] = "waiting"


class Knocks:
    def __init__(self, changes: Changes) -> None:
        self._changes = changes
        self._callers: dict[str, Caller] = {}

    @property
    def waiting(self) -> tuple[Knock, ...]:
        return tuple(each.knock for each in self._callers.values() if each.answer == "waiting")

    def hear(self, token: str, *, name: str, ip: str) -> Caller | None:
        """The device whose cookie holds that token. None if it is new and there is no room."""
        if caller := self._callers.get(token):
            caller.heard_at = time.monotonic()
            return caller
        others = [each.knock for each in self._callers.values()]
        if len(others) >= MOST_KNOCKS or sum(each.ip == ip for each in others) >= MOST_FROM_ONE:
            return None
        number = secrets.choice(list(set(range(100, 1000)) - {each.number for each in others}))
        self._callers[token] = Caller(Knock(secrets.token_hex(4), number, name, ip), time.monotonic())
        self._changes.notify()
        return self._callers[token]

    def answer(self, knock: Knock, *, let_in: bool) -> None:
        require(knock in self.waiting, tr("Number {number} is no longer waiting.", number=knock.number))
        caller = next(each for each in self._callers.values() if each.knock == knock)
        caller.answer = "admitted" if let_in else "refused"
        self._changes.notify()

    def is_let_in(self, token: str) -> bool:
        return token in self._callers and self._callers[token].answer == "admitted"

    def withdraw(self, token: str) -> None:
        """Ends its wait. One that was let in is remembered a while, in case the answer never reaches it."""
        if not self.is_let_in(token):
            self.forget(token)

    def forget(self, token: str) -> None:
        if self._callers.pop(token, None):
            self._changes.notify()

    def forget_answers(self) -> None:
        self._callers = {token: each for token, each in self._callers.items() if each.answer == "waiting"}

    def review(self) -> None:
        for token, caller in list(self._callers.items()):
            if time.monotonic() - caller.heard_at > PATIENCE:
                self.forget(token)
