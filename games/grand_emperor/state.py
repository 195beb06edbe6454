"""Everything that is true of a game, hidden cards included."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from games.cards import Card, Suit
from games.names import find_player
from games.refusal import Refusal, require
from games.text import tr


@dataclass(frozen=True)
class Faction:
    candidate: str
    supporters: tuple[str, ...] = ()

    @property
    def members(self) -> tuple[str, ...]:
        return (self.candidate, *self.supporters)


@dataclass(frozen=True)
class Duel:
    players: tuple[str, str]
    winner: str | None
    """None if both fell."""

    @property
    def losers(self) -> tuple[str, ...]:
        return tuple(name for name in self.players if name != self.winner)


class Guess(NamedTuple):
    emperor: str
    barbarian: str | None


Feature = Literal["", "card", "barbarians", "all", "duel", "count", "story"]
"""What the Moderator has last shown the room, after the game."""


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    """In seat order, latecomers last."""
    dealt: int
    """How many of them were there for the deal."""
    wait: int
    tie: str
    app_deals: bool = False
    shuffle: str = field(default="", repr=False)
    cards: Mapping[str, Card] = field(default_factory=dict, repr=False)
    defeated: frozenset[str] = frozenset()
    left: frozenset[str] = frozenset()
    factions: tuple[Faction, ...] = ()
    """In the order that their candidates stood. Empty when there is no election."""
    deadlocked: bool = False
    emperor: str | None = None
    shown: tuple[str, ...] = ()
    explained: bool = False
    as_counted: Mapping[str, Card] = field(default_factory=dict, repr=False)
    """The cards by which the Emperor was crowned. The result stands even if one is corrected later."""
    opened: bool = False
    """The Moderator has cut the wait short."""
    facing: tuple[str, ...] = ()
    """The two whose duel has been called, and not yet decided."""
    duels: tuple[Duel, ...] = ()
    sharing: tuple[str, ...] = ()
    """The tied candidates, if the tie ended the game. There is then no `emperor`."""
    feature: Feature = ""
    recalled: Duel | None = None
    guesses: Mapping[str, Guess] = field(default_factory=dict, repr=False)
    scores_heard: bool = False
    """The count was made aloud, or the story has told of it."""

    @property
    def rulers(self) -> tuple[str, ...]:
        return (self.emperor,) if self.emperor else self.sharing

    @property
    def counted(self) -> Mapping[str, Card]:
        return self.as_counted or self.cards

    @cached_property
    def survivors(self) -> tuple[str, ...]:
        return tuple(name for name in self.players if name not in self.defeated and name not in self.left)

    @property
    def over(self) -> bool:
        return bool(self.rulers) or not self.survivors

    @property
    def electing(self) -> bool:
        return bool(self.factions) and not self.over

    @property
    def undecided(self) -> tuple[str, ...]:
        decided = {name for faction in self.factions for name in faction.members}
        return tuple(name for name in self.survivors if name not in decided) if self.electing else ()

    @property
    def candidates(self) -> tuple[str, ...]:
        return tuple(faction.candidate for faction in self.factions)

    def backed_by(self, player: str) -> str | None:
        """The candidate of that player's faction, who may be the player."""
        return next((faction.candidate for faction in self.factions if player in faction.members), None)

    def factions_without(self, player: str) -> tuple[Faction, ...]:
        """A candidate's whole faction goes with them."""
        return tuple(
            Faction(faction.candidate, tuple(name for name in faction.supporters if name != player))
            for faction in self.factions
            if faction.candidate != player
        )

    def freed_since(self, before: "State") -> tuple[str, ...]:
        """Those who had chosen, and must now choose again."""
        return tuple(name for name in self.undecided if name not in before.undecided)

    def beaten_by(self, player: str) -> tuple[str, ...]:
        return tuple(duel.losers[0] for duel in self.duels if duel.winner == player)

    def require_playing(self) -> None:
        require(not self.over, tr("The game is over."))

    def survivor(self, name: object) -> str:
        """The player whom a move means, who must still be in a game that is still on."""
        self.require_playing()
        player = find_player(name, self.players)
        require(player in self.survivors, tr("{player} is out of the game.", player=player))
        return player

    def if_real_cards(self, advice: str) -> str:
        return "" if self.app_deals else advice

    def card_of(self, player: str) -> Card:
        if player not in self.cards:
            raise Refusal(tr("{player}'s card is needed first.", player=player))
        return self.cards[player]


def is_barbarian(card: Card) -> bool:
    return card.suit is Suit.CLUBS
