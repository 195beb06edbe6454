"""What the room may know. It starts empty, and gains each fact by name."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from games.cards import Suit
from games.grand_emperor.count import scorers, side, winners
from games.grand_emperor.deal import recipe
from games.grand_emperor.showing import tie_break
from games.grand_emperor.state import Duel, Faction, Feature, State, is_barbarian
from games.text import joined


@dataclass(frozen=True)
class Seat:
    name: str
    standing: Literal["in", "defeated", "left"]
    beaten: tuple[str, ...]
    """Whom they have put out in duels."""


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
class Race:
    """A count that is being made aloud."""

    counted: tuple[str, ...]
    """The supporters whom the room has heard of, in order."""
    scorers: tuple[str, ...]


@dataclass(frozen=True)
class Ending:
    emperor: str | None
    winners: tuple[str, ...]
    shown: tuple[ShownCard, ...]
    scores: tuple[Score, ...]
    """Empty until the Moderator has the count explained, as is `tie_break`."""
    tie_break: str
    rulers: tuple[str, ...]
    """The Emperor, or those who share the throne."""
    side: str
    feature: Feature
    recalled: Duel | None


@dataclass(frozen=True)
class PublicView:
    wait: int
    seats: tuple[Seat, ...]
    factions: tuple[Faction, ...]
    undecided: tuple[str, ...]
    deadlocked: bool
    ending: Ending | None
    facing: tuple[str, ...]
    duels: tuple[Duel, ...]
    barbarians_dealt: int
    """By the recipe, whatever cards have been entered."""
    race: Race | None = None

    @cached_property
    def records(self) -> dict[str, tuple[str, ...]]:
        return {seat.name: seat.beaten for seat in self.seats}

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
        facing=state.facing,
        duels=state.duels,
        barbarians_dealt=recipe(state.dealt)[Suit.CLUBS],
    )


def _seat(state: State, name: str) -> Seat:
    beaten = state.beaten_by(name)
    if name in state.defeated:
        return Seat(name, "defeated", beaten)
    return Seat(name, "left" if name in state.left else "in", beaten)


def _ending(state: State) -> Ending:
    explained = state.factions if state.explained else ()
    return Ending(
        emperor=state.emperor,
        winners=winners(state),
        shown=tuple(ShownCard(n, state.cards[n].name, is_barbarian(state.cards[n])) for n in state.shown),
        scores=tuple(Score(faction.candidate, scorers(state, faction)) for faction in explained),
        tie_break=joined(*(line.text for line in tie_break(state))) if explained else "",
        rulers=state.rulers,
        side=side(state),
        feature=state.feature,
        recalled=state.recalled,
    )
