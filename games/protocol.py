"""What every game gives the table."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from games.announcement import Announcement, Line
from games.awards import Feat
from games.chapter import Chapter
from games.names import check_name
from games.options import Option, Options, settle
from games.refusal import Refusal, quoted, require
from games.steps import Steps
from games.story import Chronicler
from games.text import tr

State = TypeVar("State")

Move = Mapping[str, Any]
"""A move as a record writes it. By the time that the rules see it, `at` is there and is a number."""


class GameView(Protocol):
    """A public or a private view: a frozen dataclass of plain data, built up field by field."""

    __dataclass_fields__: ClassVar[dict[str, Any]]


@dataclass(frozen=True)
class Step(Generic[State]):
    """What a move did."""

    state: State
    summary: Line
    """Names the move for undo, in mid-sentence: "the duel between Ana and Ben". Never holds a hidden card."""
    announcements: tuple[Announcement, ...] = ()
    advice: str = ""
    """For the Moderator alone."""
    secret: bool = False
    """The room learns neither of the move nor of its undoing."""


@dataclass(frozen=True)
class Notice:
    """An announcement that the clock makes. One at 0 seconds opens the game."""

    at: float
    announcement: Announcement


@dataclass(frozen=True)
class Result:
    """Public facts. Names are in seat order."""

    players: tuple[str, ...]
    over: bool
    winners: tuple[str, ...]
    out: tuple[str, ...]
    details: Mapping[str, Any]
    """The game's own keys in the output of `replay --json`."""


@dataclass(frozen=True)
class Cue:
    """A move that the app makes by itself, `pause` seconds after the one before."""

    move: Move
    pause: float = 0


@dataclass(frozen=True)
class Automatic(Generic[State]):
    """The app's own part in a game, such as a computer player's turn or a draw from a deck."""

    due: Callable[[State], bool]
    """Whether the next move is the app's. It must be quick."""
    moves: Callable[[State, Random], Steps[Sequence[Cue]]]
    """When due: finds one or more moves, in order. It takes all its chance from the generator."""


@dataclass(frozen=True)
class Offer:
    """A move to put before one player. The rules may still object to it, and it then shows greyed."""

    move: Move
    """Without `player`, which is always the seat that it is offered to."""
    label: str
    detail: str = ""
    group: str = ""
    """Offers that differ only in their target share a heading: "Steal from"."""
    secret: bool = False
    """Its label names a hidden card."""

    def by(self, player: str) -> Move:
        return {**self.move, "player": player}


@dataclass(frozen=True)
class Hands(Generic[State]):
    """What each player's phone is given. Neither part may depend on a card that is hidden from them."""

    private: Callable[[State, str], GameView | None]
    offers: Callable[[State, str], Sequence[Offer]] = lambda state, player: ()
    silent: Callable[[State], Sequence[str]] = lambda state: ()
    """Whom a countdown is running for. The move `Vocabulary.time_up` passes for them."""


@dataclass(frozen=True)
class Secrets(Generic[State]):
    """What a game hides, so that it can go on while the room sees the console."""

    blanked: Callable[[State], State]
    """The state with one stand-in for every hidden card."""
    move_fields: tuple[str, ...]
    """Every field of a move that may hold a hidden card, or tell of one."""
    unchecked: Callable[[Move], Move] = lambda move: move
    """The move in a form that is never refused on account of a hidden card."""
    doubt: Callable[[State], str] = lambda state: ""
    """A few words for the Moderator alone, if such moves have left something that cannot be true."""


NO_SECRETS: Secrets[Any] = Secrets(lambda state: state, move_fields=())
"""For a game in which everybody sees everything."""


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    """What a game calls the moves that shared code must make or recognise. None: it has no such move."""

    arrival: str | None = None
    """Its `player` comes in late."""
    departure: str | None = None
    correction: str | None = None
    """Mends what was entered about its `player`. It stays true when the play before it is undone."""
    aside: str | None = None
    """A secret move of its `player` that changes nobody's play. The host's Undo passes over it."""
    deal: str | None = None
    draw: str | None = None
    """The app gives its `player` new hidden cards."""
    time_up: str | None = None
    player_fields: tuple[str, ...] = ("player",)
    """Every field of a move that holds a player's name, or a list of them."""
    variants: Mapping[str, str] = field(default_factory=dict)
    """Each move that is another way to make a move, with that move's name."""

    def kind(self, move: Move) -> str:
        """The move's name, or the one of which it is a variant."""
        name: str = move["do"]
        return self.variants.get(name, name)

    def latecomer(self, move: Move) -> str | None:
        name = move.get("player")
        return name if self.arrival and move.get("do") == self.arrival and isinstance(name, str) else None


@dataclass(frozen=True, kw_only=True)
class Game(Generic[State]):
    id: str
    title: str
    about: str
    """What kind of game it is, in a line."""
    length: str
    """How long it takes."""
    credit: str
    seats: range
    options: tuple[Option, ...]
    rulings: tuple[str, ...]
    timed: bool = False
    """The Moderator starts and pauses the clock. Otherwise it runs unseen from the start."""
    stock_lines: tuple[Line, ...]
    """Sentences without names that open announcements, which the voice can have ready."""
    briefing: Callable[[Options], tuple[Chapter, ...]]
    """The rules in short, true for these options. Every option has its value."""
    tips: tuple[Chapter, ...] = ()
    """Strategy, which the briefing leaves until the room has played once."""
    in_short: tuple[Chapter, ...] = ()
    """The briefing for a latecomer."""
    feats: Callable[[Sequence[Step[State]]], Iterable[Feat]] = lambda steps: ()
    """From the steps of a game that is over."""
    moments: Chronicler
    """What a step adds to the timeline."""
    shown_cards: Callable[[Any], Mapping[str, str]] = lambda view: {}
    """From a public view: whose cards of the pack the room has seen, for the timeline."""
    goad: Callable[[Any, float], Line | None]
    """From a public view and the seconds played: what to say to a quiet room, if anything."""
    crowned: Callable[[Result], str | None] = lambda result: next(iter(result.winners), None)
    """Who takes the crown in the evening's table. A game with several winners must say."""
    computers: tuple[str, ...] = ()
    """A player with one of these names is played by the app, through `automatic`."""
    with_computers: Callable[[State, frozenset[str]], State] = lambda state, players: state
    """The opening, with just those players played by the app, whatever they are called."""
    takes_turns: bool = False
    """The first seat starts, so a rematch moves the seats on by one."""
    brisk: bool = False
    """Its turns may come faster than they can be told, so the voice skips what would keep news waiting."""

    start: Callable[[tuple[str, ...], Options], State]
    moves: Mapping[str, Callable[[State, Move], Step[State]]]
    """Each kind of move, by its `do`. It raises `Refusal`, or returns the step."""
    vocabulary: Vocabulary = Vocabulary()
    notices: Callable[[State], tuple[Notice, ...]]
    public: Callable[[State], GameView]
    secrets: Secrets[State]
    """What a mirrored console is never given. It is required, so that no game can forget it."""
    result: Callable[[State], Result]
    automatic: Automatic[State]
    hands: Hands[State] | None = None

    def rules(self, options: Options) -> tuple[Chapter, ...]:
        """For whoever looks them up."""
        return (*self.briefing(options), *self.tips)

    def set_up(self, players: Sequence[str], options: Options) -> State:
        require(
            len(players) in self.seats,
            tr(
                "{title} takes {least} to {most} players, not {number}.",
                title=self.title,
                least=self.seats[0],
                most=self.seats[-1],
                number=len(players),
            ),
        )
        for seat, name in enumerate(players):
            check_name(name, players[:seat])
        return self.start(tuple(players), settle(self.options, options))

    def apply(self, state: State, move: Move) -> Step[State]:
        do = move.get("do")
        require(do is not None, tr('A move must say what it is, under "do".'))
        if not isinstance(do, str) or do not in self.moves:
            raise Refusal(
                tr(
                    "{game} has no move {move}. It has: {moves}.",
                    game=self.title,
                    move=quoted(do),
                    moves=", ".join(self.moves),
                )
            )
        return self.moves[do](state, move)

    def objection(self, state: State, move: Move) -> str | None:
        """Why the move would be refused, or None. The same check as making it."""
        try:
            self.apply(state, move)
        except Refusal as refusal:
            return str(refusal)
        return None
