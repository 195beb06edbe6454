"""A game in progress: the moves that stand, and where they have led."""

import hashlib
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self, TypeVar

from games.options import Options, settle
from games.protocol import Game, GameView, Move, Notice, Result, Step
from games.refusal import quoted, require
from games.text import tr
from games.wordings import Variety

LATEST = 10**9

Kind = TypeVar("Kind")


def checked(value: object, kind: type[Kind]) -> Kind:
    """A game's state or view, for code that knows which game it is."""
    if not isinstance(value, kind):
        raise TypeError(
            tr(
                "Expected a {expected_type}, and this game has a {found_type}.",
                expected_type=kind,
                found_type=type(value),
            )
        )
    return value


@dataclass(frozen=True)
class Played:
    move: Move
    step: Step[Any]
    heard: str = field(compare=False)
    """`Play.heard`, as it stands after this step."""
    variety: Variety = field(compare=False, repr=False)
    """The wordings that have been used, this step's among them."""


@dataclass(frozen=True)
class Play:
    game: Game[Any]
    players: tuple[str, ...]
    """Those who were there at the start."""
    options: Options
    opening: object
    history: tuple[Played, ...] = field(default=(), repr=False)
    """The moves that stand. They are left out of the repr, which Flet takes at each drawing."""
    wording: int = 0
    """Where each sentence's round of wordings starts. It goes up by one from game to game."""

    @classmethod
    def begin(cls, game: Game[Any], players: tuple[str, ...], options: Options, wording: int = 0) -> Self:
        return cls(game, players, settle(game.options, options), game.set_up(players, options), (), wording)

    @property
    def state(self) -> object:
        """Shared code only passes it back to the game. A game's own screens use `state_as`."""
        return self.history[-1].step.state if self.history else self.opening

    def state_as(self, kind: type[Kind]) -> Kind:
        return checked(self.state, kind)

    @property
    def at(self) -> float:
        """Seconds of play at the last move."""
        return float(self.history[-1].move["at"]) if self.history else 0

    @property
    def heard(self) -> str:
        """A digest that changes whenever the room is told something, and never for a secret step."""
        return self.history[-1].heard if self.history else ""

    @cached_property
    def dealings(self) -> list[tuple[int, Move]]:
        """Each deal and draw, with its place in the history."""
        moves = enumerate(played.move for played in self.history)
        called = self.game.vocabulary
        return [(place, move) for place, move in moves if move["do"] in (called.deal, called.draw)]

    @property
    def result(self) -> Result:
        return self.game.result(self.state)

    @property
    def public(self) -> GameView:
        return self.game.public(self.state)

    def public_as(self, kind: type[Kind]) -> Kind:
        return checked(self.public, kind)

    @property
    def automatic_due(self) -> bool:
        """Whether the next move is one that the app makes by itself."""
        return self.game.automatic.due(self.state)

    def after(self, move: Move) -> "Play":
        at = move.get("at", self.at)
        require(
            type(at) in (int, float) and 0 <= at < LATEST,
            tr("A move's time is a number of seconds from 0 up, and {time} is not.", time=quoted(at)),
        )
        require(
            at >= self.at,
            tr(
                "The clock cannot go back from {earlier_time:g} to {new_time:g} seconds.",
                earlier_time=self.at,
                new_time=at,
            ),
        )
        timed = {**move, "at": at}
        step, heard = self.game.apply(self.state, timed), self.heard
        variety = self.history[-1].variety if self.history else Variety(self.wording)
        if step.announcements:
            variety, worded = variety.word(step.announcements)
            step = replace(step, announcements=worded)
        for told in step.announcements:
            facts = repr((heard, told.kind, [line.names for line in told.plain.lines]))
            heard = hashlib.sha256(facts.encode()).hexdigest()
        return replace(self, history=(*self.history, Played(timed, step, heard, variety)))

    def notices(self, after: float, until: float) -> list[Notice]:
        every = self.game.notices(self.state)
        if not any(after < notice.at <= until for notice in every):
            return []
        _, worded = Variety(self.wording).word([notice.announcement for notice in every])
        return [Notice(n.at, told) for n, told in zip(every, worded, strict=True) if after < n.at <= until]
