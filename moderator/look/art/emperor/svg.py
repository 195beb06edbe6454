"""The board as SVG. Flutter draws it too, so it uses no CSS, pattern or filter."""

from collections.abc import Iterable, Sequence
from functools import cache

from markupsafe import Markup

from games.emperor import board
from games.emperor.board import Space, Spaces
from games.emperor.view import View
from moderator.look.art.emperor import heraldry, plan
from moderator.look.drawing import draw

WIDTH, HEIGHT = 890, 1024
"""Of the console's layers, whose middle is the board's."""


def _points(spots: Iterable[plan.Spot]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in spots)


def _draw(name: str, **values: object) -> Markup:
    return draw(f"emperor/{name}", board=board, plan=plan, heraldry=heraldry, points=_points, **values)


@cache
def ground() -> Markup:
    """The terrains. They never change, so the console keeps them as a layer of their own."""
    return _draw("ground")


def pieces(
    view: View, chosen: Space | None = None, allowed: Spaces = 0, target: Space | None = None
) -> Markup:
    """The pieces and their trail, with where the chosen one may go and what it would flip at `target`."""
    occupied = sum(1 << board.space_named(piece.space) for piece in view.pieces)
    others = occupied & ~(0 if chosen is None else 1 << chosen)
    emperor = next(board.space_named(piece.space) for piece in view.pieces if piece.house is None)
    return _draw(
        "pieces",
        view=view,
        chosen=chosen,
        target=target,
        allowed=board.each(allowed),
        spreading=board.each(allowed & board.beside(others)),
        crowded=board.each(occupied & board.beside(occupied)),
        flipping=[] if target is None else board.each(board.ADJOINING[target] & others),
        court=plan.outline(board.TOUCHING[emperor] | 1 << emperor),
    )


def layer(content: str) -> Markup:
    return _draw("layer", content=content, width=WIDTH, height=HEIGHT)


def with_track(view: View, spotlight: Sequence[str] = ()) -> Markup:
    """The whole board, with the influence track. `spotlight` names a chosen piece, and where it may go."""
    spaces = [board.space_named(name) for name in spotlight]
    chosen, lit = next(iter(spaces), None), sum(1 << space for space in spaces[1:])
    return _draw("track", view=view, content=ground() + pieces(view, chosen, lit))


def web(view: View) -> Markup:
    return _draw("web", view=view)


@cache
def emblem(house: int | None) -> Markup:
    return _draw("emblem", house=house)
