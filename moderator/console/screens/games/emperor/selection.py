"""A move in the making: the piece that is picked up, and the space that is being tried."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Self

from games.emperor import piece_move
from games.emperor.board import ADJOINING, NAMES, Space, Spaces, each
from games.emperor.position import Position, destinations, moved
from games.emperor.rumour import check_piece
from games.emperor.state import State
from games.refusal import Refusal, require
from games.text import tr
from moderator.console.context import ScreenContext
from moderator.console.kit.layout import confirm
from moderator.look.art.emperor.plan import Spot
from moderator.sitting.sitting import GameVersion

PASS = {"do": "pass"}


@dataclass(frozen=True)
class Pick:
    version: GameVersion | None = None
    piece: Space | None = None
    target: Space | None = None
    lens: Spot | None = None
    """Where a small board is magnified."""


@dataclass(frozen=True)
class Selection:
    ctx: ScreenContext
    state: State
    pick: Pick
    keep: Callable[[Pick], None]

    @classmethod
    def of(cls, ctx: ScreenContext, pick: Pick, keep: Callable[[Pick], None]) -> Self:
        """A pick lasts until the game moves on. A lone waiting piece is picked up unasked."""
        sitting = ctx.seen
        state = sitting.play.state_as(State)
        if pick.version != sitting.version:
            waiting = each(state.position.waiting)
            lone = len(waiting) == 1 and not sitting.play.automatic_due
            pick = Pick(sitting.version, waiting[0] if lone else None)
        return cls(ctx, state, pick, keep)

    @property
    def position(self) -> Position:
        return self.state.position

    @property
    def computers_turn(self) -> bool:
        return self.ctx.seen.play.automatic_due

    @property
    def hemmed_in(self) -> bool:
        return not self.ctx.objection(PASS)

    @property
    def allowed(self) -> Spaces:
        return 0 if self.pick.piece is None else destinations(self.position, self.pick.piece)

    @property
    def outcome(self) -> Position | None:
        """What the move that is being tried would lead to."""
        piece, target = self.pick.piece, self.pick.target
        return None if piece is None or target is None else moved(self.position, piece, target)

    def flips(self, target: Space) -> list[Space]:
        """What the selected piece would flip from there."""
        return [s for s in each(ADJOINING[target] & self.position.occupied) if s != self.pick.piece]

    async def touch(self, space: Space, lens: Spot | None = None) -> None:
        """Picks up a piece, tries a space for it, or, on the space being tried, makes the move."""
        version, piece = self.pick.version, self.pick.piece
        require(self.position.turn is not None, tr("The game is over."))
        require(
            not self.computers_turn,
            tr("It is {player}'s turn, and the app plays that house.", player=self.state.active),
        )
        if piece is None or self.position.movers >> space & 1:
            check_piece(self.state, space)
            require(
                destinations(self.position, space),
                tr("The piece on {space} has nowhere to go now.", space=NAMES[space]),
            )
            self.keep(Pick(version, space))
        elif space == self.pick.target:
            await self.make()
        else:
            objection = self.ctx.objection(piece_move(piece, space))
            self.keep(Pick(version, piece, None if objection else space, lens))
            if objection:
                raise Refusal(objection)

    def put_back(self) -> None:
        self.keep(Pick(self.pick.version, self.pick.piece))

    async def make(self) -> None:
        piece, target, house = self.pick.piece, self.pick.target, self.position.turn
        assert piece is not None and target is not None and house is not None
        make = partial(self.ctx.move, piece_move(piece, target))
        if moved(self.position, piece, target).pawns[house]:
            await make()
            return
        confirm(
            self.ctx,
            tr("Destroy your own house?"),
            tr(
                "With this move to {space}, all three of {player}'s pawns touch the Emperor. That is a "
                "conspiracy: the house is out of the game at once.",
                space=NAMES[target],
                player=self.state.active,
            ),
            tr("Move, and fall"),
            make,
        )
