"""Emperor's board on four sheets, and a fifth with the favor web and the pieces."""

from collections.abc import Sequence

from games.emperor.board import NAMES, RING, SPACES, TERRAINS
from games.text import tr
from moderator.look.art.emperor import plan
from moderator.look.art.emperor.heraldry import GROUNDS
from moderator.look.art.emperor.plan import Spot
from moderator.look.palette import INK
from moderator.printing import board_pieces
from moderator.printing.faces import BOLD, DISPLAY
from moderator.printing.paper import Paper
from moderator.printing.pen import OLD_GOLD, WHITE, Pen

MM = 0.36
"""To a unit of the plan, on either paper: a triangle's side is 36 mm."""
TILE = (186, 218)
OVERLAP = 5
# The join runs between two rows of names.
JOIN_Y = -8
QUARTERS = {
    tr("top left"): (-1, 1),
    tr("top right"): (1, 1),
    tr("bottom left"): (-1, -1),
    tr("bottom right"): (1, -1),
}


def pdf(paper: Paper) -> bytes:
    pen = Pen(paper, tr("Emperor board"))
    for title, (across, up) in QUARTERS.items():
        with pen.page():
            _quarter(pen, across, up)
            pen.text(tr("Emperor: {title}", title=title), 0, 124, 5.5, OLD_GOLD, DISPLAY)
            pen.text(
                tr("Print at 100%. Cut from mark to mark, and paste each sheet over its neighbour."),
                42,
                -128,
                3,
                room=104,
            )
            with pen.at(-54, -128):
                pen.ruler()
    with pen.page():
        board_pieces.draw(pen)
    return pen.pdf()


def _quarter(pen: Pen, across: int, up: int) -> None:
    width, height = TILE
    with pen.at(-across * (width - OVERLAP) / 2, -up * (height - OVERLAP) / 2):
        for start, end in ((-OVERLAP - 5, -OVERLAP - 1), (height + 1, height + 5)):
            pen.line(0, up * start, 0, up * end)
        for start, end in ((-OVERLAP - 4, -OVERLAP - 1), (width - 2, width + 4)):
            pen.line(across * start, 0, across * end, 0)
        window = pen.canvas.beginPath()
        window.rect(-across * OVERLAP, -up * OVERLAP, across * (width + OVERLAP), up * (height + OVERLAP + 4))
        pen.canvas.clipPath(window, stroke=0)
        with pen.at(0, -JOIN_Y):
            _board(pen)


def _mm(spot: Spot) -> tuple[float, float]:
    return spot.x * MM, -spot.y * MM


def _polygon(pen: Pen, corners: Sequence[Spot], fill: str | None, weight: float, edge: str = INK) -> None:
    pen.polygon([_mm(corner) for corner in corners], fill, edge, weight)


def _board(pen: Pen) -> None:
    for space in SPACES:
        ground, (sign, name) = GROUNDS[RING[space]], plan.label_spots(space)
        _polygon(pen, plan.TRIANGLES[space], ground.on_paper, 0.2)
        pen.shape(ground.sign, *_mm(sign), 7, ground.colour if RING[space] else OLD_GOLD)
        pen.text(NAMES[space], *_mm(name), 6)
    for ring in range(len(TERRAINS)):
        _polygon(pen, plan.hexagon(plan.SIDE * (ring + 1)), None, 1.1)
    _polygon(pen, plan.hexagon(plan.TRACK_RADIUS), None, 0.8, OLD_GOLD)
    for score in range(1, plan.TRACK + 1):
        x, y = _mm(plan.on_track(score))
        pen.disc(x, y, 8, WHITE if score % 5 else GROUNDS[0].on_paper, OLD_GOLD, 0.5)
        pen.text(str(score), x, y - 2, 6.5, font=BOLD)
