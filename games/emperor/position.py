"""The board and the scores, and what a legal move does to them. Houses are seat numbers here."""

from typing import Literal, NamedTuple

from games.emperor.board import ADJOINING, EDGES, TOUCHING, Space, Spaces, beside, each, reach, space_named

Victory = Literal["influence", "favor", "conspiracy"]
PAWNS = 3


class Goals(NamedTuple):
    influence: int
    favor_lead: int


class Position(NamedTuple):
    """A named tuple, because the computer makes thousands a turn."""

    goals: Goals
    pawns: tuple[Spaces, ...]
    """None are left to a house that is out."""
    emperor: Space
    influence: tuple[int, ...]
    favor: tuple[int, ...]
    turn: int | None
    """None once the game is over."""
    flipped: Spaces = 0
    waiting: Spaces = 0
    """The flipped pieces that have yet to move."""
    flips: int = 0
    """How many were flipped this turn, counting any that have left the board."""
    winner: int | None = None
    victory: Victory | None = None

    @property
    def occupied(self) -> Spaces:
        return sum(self.pawns) | 1 << self.emperor

    @property
    def movers(self) -> Spaces:
        """The pieces of which one is to move next."""
        return 0 if self.turn is None else self.waiting or self.pawns[self.turn]

    def house_at(self, space: Space) -> int | None:
        return next((house for house, pawns in enumerate(self.pawns) if pawns >> space & 1), None)

    def at_court(self, house: int) -> int:
        """How many of its pawns touch the Emperor."""
        return (self.pawns[house] & TOUCHING[self.emperor]).bit_count()


def opening(houses: int, goals: Goals, even: bool = False) -> Position:
    """The `even` start for two is that for three, less the third. Between computers it favors neither."""
    edges = EDGES[3 if even and houses == 2 else houses]
    pawns = tuple(sum(1 << space_named(f"E{9 * edge + along}") for along in (3, 5, 7)) for edge in edges)
    nothing = (0,) * houses
    return Position(goals, pawns[:houses], space_named(f"A{edges[-1] + 1}"), nothing, nothing, turn=0)


def destinations(position: Position, piece: Space) -> Spaces:
    return reach(piece, position.occupied) & ~beside(position.flipped & ~(1 << piece))


def can_move(position: Position) -> bool:
    return any(destinations(position, piece) for piece in each(position.movers))


def moved(position: Position, piece: Space, to: Space) -> Position:
    """One piece's move, the flips and falls that follow, and the end of the turn if nothing else can move."""
    goals, pawns, emperor, influence, favor, turn, flipped, waiting, flips, _, _ = position
    assert turn is not None
    left, arrived = 1 << piece, 1 << to
    if piece == emperor:
        emperor = to
    else:
        pawns = tuple([own ^ left | arrived if own & left else own for own in pawns])
    told = ADJOINING[to] & (sum(pawns) | 1 << emperor)
    flips = (flips or 1) + told.bit_count()
    flipped, waiting = flipped & ~left | arrived | told, waiting & ~left | told

    court = TOUCHING[emperor]
    if fallen := sum([own for own in pawns if (own & court).bit_count() == PAWNS]):
        pawns = tuple(own & ~fallen for own in pawns)
        flipped, waiting = flipped & ~fallen, waiting & ~fallen
        remaining = [house for house, own in enumerate(pawns) if own]
        if len(remaining) < 2:
            over = Position(goals, pawns, emperor, influence, favor, None)
            return over._replace(winner=remaining[0], victory="conspiracy") if remaining else over
        if not pawns[turn]:
            return Position(goals, pawns, emperor, influence, favor, next_house(pawns, turn))

    position = Position(goals, pawns, emperor, influence, favor, turn, flipped, waiting, flips)
    return position if waiting and can_move(position) else scored(position)


def scored(position: Position) -> Position:
    """The end of a turn: influence, then favor point by point, then the reset."""
    goals, pawns, emperor, influence, before, turn, _, _, flips, _, _ = position
    assert turn is not None
    if before[turn]:
        influence = (*influence[:turn], influence[turn] + flips, *influence[turn + 1 :])
        if influence[turn] >= goals.influence:
            return Position(goals, pawns, emperor, influence, before, None, winner=turn, victory="influence")
    favor, court = list(before), TOUCHING[emperor]
    for house in (*range(turn, len(pawns)), *range(turn)):
        if points := (pawns[house] & court).bit_count():
            best_rival = max([favor[rival] for rival, own in enumerate(pawns) if own and rival != house])
            for _ in range(points):
                favor[house] += 1
                if favor[house] - best_rival >= goals.favor_lead:
                    return Position(
                        goals, pawns, emperor, influence, tuple(favor), None, winner=house, victory="favor"
                    )
    return Position(goals, pawns, emperor, influence, tuple(favor), next_house(pawns, turn))


def next_house(pawns: tuple[Spaces, ...], house: int) -> int:
    following = (house + 1) % len(pawns)
    return following if pawns[following] else next_house(pawns, following)
