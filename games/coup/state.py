"""Everything that is true of a game. With real cards, the app knows only those that were shown."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property

from games.coup.actions import MUST_COUP, Action
from games.coup.characters import FIFTEEN, Character, in_order
from games.coup.rulings import Ruling
from games.names import find_player
from games.refusal import require
from games.text import tr

HAND = 2


class Stage(Enum):
    """What an action under way is waiting for."""

    DECLARED = auto()
    """A challenge, a block, or nobody objecting."""
    PROVED = auto()
    """A block, or nobody objecting."""
    BLOCKED = auto()
    """A challenge to the block, or nobody objecting."""
    CHALLENGED = auto()
    """The claimant's card."""
    PENALTY = auto()
    """The wrong challenger's card."""
    BLOW = auto()
    """The target's card."""
    EXCHANGE = auto()
    """When the app deals: the cards that the actor keeps."""


@dataclass(frozen=True)
class Draw:
    player: str
    cards: int


@dataclass(frozen=True)
class Claim:
    player: str
    character: Character


@dataclass(frozen=True)
class Attempt:
    """The action under way."""

    action: Action
    actor: str
    target: str | None
    stage: Stage = Stage.DECLARED
    block: Claim | None = None
    challenger: str | None = None

    @property
    def claim(self) -> Claim | None:
        """The one on the table: a block's covers the action's."""
        return self.block or (Claim(self.actor, self.action.claims) if self.action.claims else None)

    @property
    def parties(self) -> dict[str, str]:
        """By their placeholders in the action's wordings."""
        return {"player": self.actor, "target": self.target} if self.target else {"player": self.actor}

    @property
    def open(self) -> bool:
        """Whether anyone may still object."""
        return self.stage in (Stage.DECLARED, Stage.PROVED, Stage.BLOCKED)

    @property
    def showing(self) -> str | None:
        """Who must show a card now."""
        if self.stage is Stage.CHALLENGED and self.claim:
            return self.claim.player
        return {Stage.PENALTY: self.challenger, Stage.BLOW: self.target}.get(self.stage)


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    turn: str | None
    """None once the game is over."""
    coins: Mapping[str, int]
    lost: Mapping[str, tuple[Character, ...]]
    claimed: Mapping[str, tuple[Character, ...]]
    """Since that player's hand last changed."""
    left: frozenset[str] = frozenset()
    attempt: Attempt | None = None
    cited: tuple[Ruling, ...] = ()
    """The rulings that decided the last move."""

    app_deals: bool = False
    """The fields from here on are used only then."""
    hands: Mapping[str, tuple[Character, ...]] = field(default_factory=dict, repr=False)
    """A leaver's stays here, set aside."""
    drawn: tuple[Character, ...] = field(default=(), repr=False)
    """In the exchange under way."""
    shuffle: str = field(default="", repr=False)
    owed: Draw | None = None
    draws: tuple[str, ...] = ()
    """Who made each draw so far."""
    passed: frozenset[str] = frozenset()
    """On the chance to object that is open now."""

    @property
    def deck(self) -> tuple[Character, ...]:
        """Whatever of the fifteen is nowhere else."""
        elsewhere = [card for cards in (*self.hands.values(), *self.lost.values()) for card in cards]
        return in_order((Counter(FIFTEEN) - Counter((*elsewhere, *self.drawn))).elements())

    @property
    def dealing(self) -> bool:
        """Whether the table waits for the app to deal or draw."""
        return self.app_deals and (not self.hands or self.owed is not None)

    @property
    def exchanger(self) -> str | None:
        return self.attempt.actor if self.attempt and self.attempt.stage is Stage.EXCHANGE else None

    @property
    def unanswered(self) -> tuple[str, ...]:
        """Who may still challenge or block."""
        return tuple(name for name in self.survivors if name in (*self.challengers, *self.blockers))

    def with_hand(self, player: str, cards: Iterable[Character]) -> "State":
        return replace(self, hands={**self.hands, player: in_order(cards)})

    def influence(self, player: str) -> int:
        return 0 if player in self.left else HAND - len(self.lost[player])

    @cached_property
    def survivors(self) -> tuple[str, ...]:
        return tuple(name for name in self.players if self.influence(name))

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def must_coup(self) -> bool:
        return self.turn is not None and self.attempt is None and self.coins[self.turn] >= MUST_COUP

    @cached_property
    def challengers(self) -> tuple[str, ...]:
        """Who may challenge now."""
        attempt = self.attempt
        if not (attempt and attempt.claim and attempt.stage in (Stage.DECLARED, Stage.BLOCKED)):
            return ()
        return tuple(name for name in self.survivors if name not in (attempt.claim.player, *self.passed))

    @cached_property
    def blockers(self) -> tuple[str, ...]:
        """Who may block now."""
        attempt = self.attempt
        if not (attempt and attempt.action.blocked_by and attempt.stage in (Stage.DECLARED, Stage.PROVED)):
            return ()
        return tuple(
            n
            for n in self.survivors
            if n not in (attempt.actor, *self.passed) and attempt.target in (None, n)
        )

    def face_up(self, character: Character) -> int:
        return sum(cards.count(character) for cards in self.lost.values())

    def require_playing(self) -> None:
        require(not self.over, tr("The game is over."))
        require(not self.dealing, tr("The app must deal first."))

    def survivor(self, name: object) -> str:
        """The player whom a move means, who must still be in a game that is still on."""
        self.require_playing()
        player = find_player(name, self.players)
        require(self.influence(player), tr("{player} is out of the game.", player=player))
        return player
