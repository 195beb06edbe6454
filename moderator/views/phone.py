"""All that a phone's page is given beyond the room's bulletin, and all that it can ask for."""

from dataclasses import dataclass, field
from typing import Literal, Protocol

from games.protocol import GameView
from moderator.common.changes import Changes

Reason = Literal["taken", "refused", "replaced", "removed", "unlisted"]
"""Why a phone was not given a seat, or lost it. assets/templates/phone/stranger.html has the words."""


@dataclass(frozen=True)
class Stranger:
    names: tuple[str, ...]
    """The players' names, to pick from."""
    reason: Reason | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Waiting:
    name: str
    number: int
    """Shown on the phone and on the console, so that the Moderator can tell whose request is whose."""
    taken: bool = False
    """Another phone has the seat of that name."""


@dataclass(frozen=True)
class Choice:
    """A move that this seat is offered."""

    key: str
    """Names the move and the moment. Once the game has moved on, it names nothing."""
    label: str
    detail: str
    group: str
    secret: bool
    objection: str | None
    kind: str = ""
    """The move's own word, such as "pass". Each kind has its place on the phone."""


@dataclass(frozen=True)
class Seated:
    name: str
    playing: bool
    """In the game that is on, or in the lobby down for the next."""
    private: GameView | None = None
    """The game's private view for this seat, if it has one."""
    choices: tuple[Choice, ...] = ()
    held: bool = False
    """This seat or the app would move, but must wait for the Moderator."""
    hand: str = ""
    """Names the deal or draw that `private` shows, but no card. The phone sends it back after a peek."""


PhoneStatus = Stranger | Waiting | Seated


class Seats(Protocol):
    """A phone is known by the token in its cookie. What cannot be done raises a Refusal."""

    @property
    def changes(self) -> Changes:
        """Told of secret steps too, so a page must send nothing unless its own view has changed."""

    def standing(self, token: str) -> PhoneStatus: ...

    def ask(self, token: str, name: str, ip: str) -> None:
        """Asks the Moderator for a seat under that name."""

    def withdraw(self, token: str) -> None: ...

    async def act(self, token: str, key: str) -> None:
        """Makes one of the seat's own choices."""
