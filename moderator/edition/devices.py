"""What the console may know of, and do about, the devices that reach the laptop."""

from contextvars import ContextVar
from dataclasses import dataclass
from typing import Protocol

from games.text import tr, tr_as
from moderator.common.changes import Changes

SERVED: ContextVar[str] = ContextVar("served", default="")
"""The id of the paired device whose connection is being served. Flet's page does not carry its cookies."""

PLAIN_HOURS = 12
"""How long a pairing lasts if others on the network could have read its cookie."""

# These are saved in place of a maker's name, so they never change. `device_title` gives their wording.
UNKNOWN_KIND, UNKNOWN_BROWSER = "Device", "unknown browser"  # not translated
_WORDED = {UNKNOWN_KIND: tr("Device"), UNKNOWN_BROWSER: tr("unknown browser")}


def device_title(name: str) -> str:
    """A device's name, for people to read."""
    parts = [_WORDED.get(part, part) for part in name.split(", ")]
    if len(parts) != 2:
        return name
    return tr_as("a device and its browser", "{device}, {browser}", device=parts[0], browser=parts[1])


@dataclass(frozen=True)
class Device:
    id: str
    name: str
    """Such as "iPad, Safari"."""
    ip: str
    """Where it was when it paired, which tells two of a kind apart."""
    paired_at: float
    """Wall time."""
    encrypted: bool = False
    """Its cookie has never crossed plain HTTP. A device that was saved without this may have either kind."""

    @property
    def ends_at(self) -> float | None:
        return None if self.encrypted else self.paired_at + PLAIN_HOURS * 3600


@dataclass(frozen=True)
class Knock:
    """A device that has come without tonight's code."""

    id: str
    number: int
    """Shown on the device and on the console. No two that wait have the same."""
    name: str
    ip: str


@dataclass(frozen=True)
class Invitation:
    """Lets one device pair, by either the link or the code. Both are secrets."""

    url: str
    code: str
    typed_at: str
    """The page on which the code is typed."""


@dataclass(frozen=True)
class Address:
    ip: str
    interface: str


class Devices(Protocol):
    """Use it on the event loop only. What cannot be done raises a Refusal."""

    @property
    def changes(self) -> Changes:
        """Told when a device is paired, dropped or at the door, and when the links change."""

    @property
    def paired(self) -> tuple[Device, ...]: ...

    def invite(self, by: str) -> Invitation:
        """It lapses if the device with the id `by` is dropped."""

    async def drop(self, device_id: str) -> None:
        """Forgets the device and its invitations, and closes its connections."""

    @property
    def knocking(self) -> tuple[Knock, ...]: ...

    def answer(self, knock: Knock, *, let_in: bool) -> None: ...

    async def change_code(self) -> None:
        """Shuts out every phone and TV, until it scans the new code or is let in again."""

    @property
    def addresses(self) -> tuple[Address, ...]:
        """The laptop's addresses, the likeliest first. Never empty."""

    @property
    def address(self) -> Address:
        """The one that links are made with."""

    def choose(self, ip: str) -> None: ...

    @property
    def screen_url(self) -> str: ...

    @property
    def join_url(self) -> str:
        """With tonight's code as its query."""
