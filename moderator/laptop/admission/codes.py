"""Pairing codes: each works once, expires, and cannot be guessed at speed."""

import hashlib
import secrets
import time
from collections import deque
from dataclasses import dataclass

from games.refusal import Refusal, require
from games.text import tr
from moderator.common.rate_limit import RateLimit

MINUTES = 10
_MOST_AT_ONCE = 8
_GUESSES_A_MINUTE = 5
_GUESSES_A_MINUTE_IN_ALL = 100

_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_MEANT = str.maketrans("OIL", "011", " -")
_CODE_LENGTH = 8
_KEY_LENGTH = 20


@dataclass(frozen=True)
class PairingCode:
    """A short code to type and a long key for the link. Using either uses up both."""

    code: str
    key: str
    expires_at: float


@dataclass(frozen=True)
class KeptCode:
    """What is kept of a pairing code, from which it cannot be read."""

    digests: tuple[str, str]
    expires_at: float
    by: str
    """The id of the device that asked for it, if one did."""


class Codes:
    def __init__(self) -> None:
        self._kept: deque[KeptCode] = deque(maxlen=_MOST_AT_ONCE)
        self._guesses = RateLimit(_GUESSES_A_MINUTE, remembered=_GUESSES_A_MINUTE_IN_ALL)

    def issue(self, by: str = "") -> PairingCode:
        code, key = _random(_CODE_LENGTH), _random(_KEY_LENGTH)
        # Wall time, because the monotonic clock stands still while the lid is closed.
        expires_at = time.time() + MINUTES * 60
        self._kept.append(KeptCode((digest(code), digest(key)), expires_at, by))
        return PairingCode(f"{code[:4]}-{code[4:]}", key, expires_at)

    def check(self, offered: str, ip: str) -> KeptCode:
        """Finds the code, or refuses. Only guesses at short codes are rationed, so none can block a link."""
        secret = offered.strip().upper().translate(_AS_MEANT)
        typed = len(secret) != _KEY_LENGTH
        if typed:
            require(
                self._guesses.allows(ip) and not self._guesses.full,
                tr("Too many wrong codes have been tried. Wait a minute, or scan the QR code instead."),
            )
        if kept_code := self.find(secret):
            return kept_code
        if typed:
            self._guesses.count(ip)
        raise Refusal(tr("That code is wrong, has been used or has expired. Check it, or get a new one."))

    def find(self, secret: str) -> KeptCode | None:
        wanted = digest(secret)
        return next((s for s in self._kept if wanted in s.digests and time.time() < s.expires_at), None)

    def withdraw(self, kept_code: KeptCode | None) -> None:
        if kept_code is not None and kept_code in self._kept:
            self._kept.remove(kept_code)

    def withdraw_all(self, by: str) -> None:
        for kept_code in [kept_code for kept_code in self._kept if kept_code.by == by]:
            self._kept.remove(kept_code)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _random(length: int) -> str:
    return "".join(secrets.choice(_SIGNS) for _ in range(length))
