"""What the room may know. It starts empty, and gains each fact by name."""

from dataclasses import dataclass
from typing import Literal

from games.coup import words
from games.coup.actions import ACTIONS
from games.coup.characters import CHARACTERS, Character
from games.coup.state import Stage, State

Part = Literal["act", "challenge", "block", "show", "keep"]


@dataclass(frozen=True)
class Seat:
    name: str
    standing: Literal["in", "out", "left"]
    coins: int
    hidden: int
    lost: tuple[str, ...]
    claimed: tuple[str, ...]
    """Since the hand last changed."""
    may: tuple[Part, ...]
    """What the table is waiting for from this player."""


@dataclass(frozen=True)
class CribLine:
    character: str
    index: str
    powers: tuple[str, ...]
    face_up: int


@dataclass(frozen=True)
class PublicView:
    seats: tuple[Seat, ...]
    turn: str | None
    winner: str | None
    target: str | None
    claim: str | None
    """The character that is on the table."""
    situation: str
    awaited: str
    crib: tuple[CribLine, ...]
    open_to_all: tuple[tuple[str, str], ...]
    """The rest of the crib: each action that claims no character, and what it does."""


def public(state: State) -> PublicView:
    attempt = state.attempt
    claim = attempt.claim if attempt and attempt.stage is not Stage.BLOW else None
    return PublicView(
        seats=tuple(_seat(state, name) for name in state.players),
        turn=state.turn,
        winner=state.survivors[0] if state.over else None,
        target=attempt.target if attempt else None,
        claim=claim.character.name if claim else None,
        situation=words.situation(state),
        awaited=words.awaited(state),
        crib=tuple(CribLine(c.name, c.index, c.powers, state.face_up(c)) for c in CHARACTERS),
        open_to_all=tuple((action.title, action.effect) for action in ACTIONS if not action.claims),
    )


def names(characters: tuple[Character, ...]) -> tuple[str, ...]:
    return tuple(character.name for character in characters)


def _seat(state: State, name: str) -> Seat:
    attempt, hidden = state.attempt, state.influence(name)
    waits: dict[Part, bool] = {
        "act": attempt is None and name == state.turn,
        "challenge": name in state.challengers,
        "block": name in state.blockers,
        "show": attempt is not None and name == attempt.showing,
        "keep": name == state.exchanger,
    }
    return Seat(
        name=name,
        standing="in" if hidden else "left" if name in state.left else "out",
        coins=state.coins[name],
        hidden=hidden,
        lost=names(state.lost[name]),
        claimed=names(state.claimed[name]),
        may=tuple(what for what, waiting in waits.items() if waiting and not state.dealing),
    )
