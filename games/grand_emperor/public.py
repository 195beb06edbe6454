"""What the room may know. It starts empty, and gains each fact by name."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from games.grand_emperor.count import barbarians_won, scorers, winners
from games.grand_emperor.showing import tie_break
from games.grand_emperor.state import Faction, State, is_barbarian


@dataclass(frozen=True)
class Seat:
    name: str
    standing: Literal["in", "defeated", "left"]


@dataclass(frozen=True)
class ShownCard:
    player: str
    card: str
    barbarian: bool


@dataclass(frozen=True)
class Score:
    candidate: str
    scorers: tuple[str, ...]


@dataclass(frozen=True)
class Ending:
    emperor: str | None
    barbarians_won: bool
    winners: tuple[str, ...]
    shown: tuple[ShownCard, ...]
    scores: tuple[Score, ...]
    """Empty until the Moderator has the count explained, as is `tie_break`."""
    tie_break: str


@dataclass(frozen=True)
class PublicView:
    wait: int
    seats: tuple[Seat, ...]
    factions: tuple[Faction, ...]
    undecided: tuple[str, ...]
    deadlocked: bool
    ending: Ending | None

    @cached_property
    def standings(self) -> dict[str, str]:
        return {seat.name: seat.standing for seat in self.seats}

    @cached_property
    def survivors(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.standing == "in")


def public(state: State) -> PublicView:
    return PublicView(
        wait=state.wait,
        seats=tuple(_seat(state, name) for name in state.players),
        factions=state.factions,
        undecided=state.undecided,
        deadlocked=state.deadlocked,
        ending=_ending(state) if state.over else None,
    )


def _seat(state: State, name: str) -> Seat:
    return Seat(name, "defeated" if name in state.defeated else "left" if name in state.left else "in")


def _ending(state: State) -> Ending:
    explained = state.factions if state.explained else ()
    return Ending(
        emperor=state.emperor,
        barbarians_won=barbarians_won(state),
        winners=winners(state),
        shown=tuple(ShownCard(n, state.cards[n].name, is_barbarian(state.cards[n])) for n in state.shown),
        scores=tuple(Score(faction.candidate, scorers(state, faction)) for faction in explained),
        tie_break="".join(line.text for line in tie_break(state)) if explained else "",
    )
