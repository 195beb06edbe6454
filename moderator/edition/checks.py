"""What an edition adds to "Ready for tonight?" and to the status strip."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from moderator.common.changes import Changes


@dataclass(frozen=True)
class Finding:
    what: str
    ready: bool
    detail: str
    """The remedy, if it is not ready."""


class Check(Protocol):
    @property
    def changes(self) -> Changes: ...

    @property
    def finding(self) -> Finding: ...

    @property
    def warning(self) -> str:
        """A few words for the status strip, or none."""


@runtime_checkable
class Remediable(Protocol):
    """A check that can see to itself."""

    def remedy(self) -> None:
        """Called each time that "Ready for tonight?" is opened."""


@dataclass(frozen=True)
class Notice:
    """News in the status strip, where it can cover nothing. A tap on the strip shows the rest of it."""

    well: bool
    words: str
    detail: str
    button: tuple[str, Callable[[], None]] | None = None


@runtime_checkable
class Noticing(Protocol):
    """A check with news that is no part of "Ready for tonight?"."""

    def notices(self) -> list[Notice]: ...


def notices_of(checks: Iterable[Check]) -> list[Notice]:
    return [notice for check in checks if isinstance(check, Noticing) for notice in check.notices()]
