"""Emperor's board on four sheets, and a fifth with the favor web and the pieces."""

from collections.abc import Sequence

from games.emperor import FAVOR_LEAD, GAME
from games.emperor.board import NAMES, RING, SPACES, TERRAINS, names
from games.emperor.position import PAWNS, Goals, opening
from moderator import shapes
from moderator.art.emperor import plan
from moderator.art.emperor.heraldry import EMPEROR, GROUNDS, HOUSES, Arms
from moderator.art.emperor.plan import Spot
from moderator.palette import INK
from moderator.printing.paper import Paper
from moderator.printing.pen import BOLD, ITALIC, OLD_GOLD, WHITE, Pen

MM = 0.36
"""To a unit of the plan, on either paper: a triangle's side is 36 mm."""
TILE = (186, 218)
OVERLAP = 5
# The join runs between two rows of names.
JOIN_Y = -8
QUARTERS = {"top left": (-1, 1), "top right": (1, 1), "bottom left": (-1, -1), "bottom right": (1, -1)}
PIECE_RADIUS = 9.5


def pdf(paper: Paper) -> bytes:
    pen = Pen(paper, "Emperor board")
    for title, (across, up) in QUARTERS.items():
        with pen.page(), pen.at(pen.width / 2, pen.height / 2):
            _quarter(pen, across, up)
            pen.text(f"Emperor: {title}", 0, 124, 5, OLD_GOLD, BOLD)
            pen.text("Cut between the marks on one sheet, and paste it over its neighbour.", 35, -128, 3)
            with pen.at(-58, -128):
                pen.ruler()
    with pen.page(), pen.at(pen.width / 2, pen.height / 2):
        pen.text("Emperor", 0, 122, 9, OLD_GOLD, BOLD)
        pen.text(GAME.credit, 0, 116, 3.2, font=ITALIC)
        with pen.at(-43, 60):
            _web(pen)
        with pen.at(57, 104):
            _key(pen)
        with pen.at(0, -22):
            _pieces(pen)
        with pen.at(0, -130):
            pen.ruler()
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


def _polygon(pen: Pen, corners: Sequence[Spot], fill: str | None, weight: float, colour: str = INK) -> None:
    path = pen.canvas.beginPath()
    path.moveTo(*_mm(corners[-1]))
    for corner in corners:
        path.lineTo(*_mm(corner))
    path.close()
    _paint(pen, fill or WHITE, colour, weight)
    pen.canvas.drawPath(path, fill=fill is not None)


def _disc(pen: Pen, x: float, y: float, radius: float, fill: str, edge: str, weight: float = 0.3) -> None:
    _paint(pen, fill, edge, weight)
    pen.canvas.circle(x, y, radius, fill=1)


def _paint(pen: Pen, fill: str, edge: str, weight: float) -> None:
    pen.canvas.setFillColor(fill)
    pen.canvas.setStrokeColor(edge)
    pen.canvas.setLineWidth(weight)
    pen.canvas.setLineJoin(1)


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
        _disc(pen, x, y, 8, WHITE if score % 5 else GROUNDS[0].on_paper, OLD_GOLD, 0.5)
        pen.text(str(score), x, y - 2, 6.5, font=BOLD)


def _counter(pen: Pen, arms: Arms, x: float, y: float, radius: float, flipped: bool = False) -> None:
    _disc(pen, x, y, radius, arms.on_paper if flipped else WHITE, arms.on_paper, 0.6)
    pen.shape(arms.sign, x, y, radius * 1.3, WHITE if flipped else arms.on_paper)


def _web(pen: Pen) -> None:
    lines, radius = int(FAVOR_LEAD.default), 48
    for line in range(lines, 0, -1):
        _disc(pen, 0, 0, radius * line / lines, WHITE, OLD_GOLD)
        pen.text(str(line), 0, radius * line / lines - 3.5, 3.2)
    for house, arms in enumerate(HOUSES):
        x, y = plan.on_web(house, len(HOUSES), radius)
        pen.line(0, 0, x, -y, arms.on_paper, 0.7)
        _counter(pen, arms, x, -y, 7)
    pen.text("The favor web", 0, -radius - 7, 4.5, OLD_GOLD, BOLD)
    pen.text(
        "The crown stands as many lines out as the leader is ahead of the next house.", 0, -radius - 12, 3
    )


def _key(pen: Pen) -> None:
    pen.text("Movement", 0, 0, 4.5, OLD_GOLD, BOLD)
    for row, (terrain, ground) in enumerate(zip(TERRAINS, GROUNDS, strict=True), start=1):
        pen.shape(ground.sign, -24, 1.2 - 6 * row, 4.5, ground.colour)
        pen.text(f"{terrain.letter}: {terrain.name}", -2, -6 * row, 3.8)
        pen.text(str(terrain.movement), 21, -6 * row, 3.8, font=BOLD)
    pen.text("A step towards the centre costs 2.", 0, -36, 3)
    y = -44.0
    for houses in GAME.seats:
        start = opening(houses, Goals(0, 0))
        pen.text(f"{houses} houses: Emperor on {NAMES[start.emperor]}", 0, y, 3.6, OLD_GOLD, BOLD)
        for arms, pawns in zip(HOUSES, start.pawns, strict=False):
            y -= 4.2
            pen.text(f"{arms.name}: {', '.join(names(pawns))}", 0, y, 3.3)
        y -= 6.5


def _pieces(pen: Pen) -> None:
    """Each piece is two discs that fold back to back."""
    pen.text("Cut out each pair, fold it and paste it. The dark side is the flipped one.", 0, 15, 3.4)
    pen.text("Influence and favor both count on the track, from 60 as nought.", 0, 11, 3.4)

    def pair(arms: Arms, x: float, y: float) -> None:
        _counter(pen, arms, x - PIECE_RADIUS, y, PIECE_RADIUS)
        _counter(pen, arms, x + PIECE_RADIUS, y, PIECE_RADIUS, flipped=True)

    for row, arms in enumerate(HOUSES):
        y = -2 - 21 * row
        for pawn in range(PAWNS):
            pair(arms, -70 + 43 * pawn, y)
        for x, score in ((55, "influence"), (77, "favor")):
            _disc(pen, x, y, 8, WHITE, arms.on_paper, 0.6)
            pen.shape(arms.sign, x, y + 2.5, 7, arms.on_paper)
            pen.text(score, x, y - 4, 2.8)
    pair(EMPEROR, -70, -86)
    _disc(pen, -36, -86, 6, WHITE, OLD_GOLD, 0.6)
    pen.shape(shapes.CROWN, -36, -86, 8, OLD_GOLD)
    pen.text("The Emperor, and the crown for the web", 5, -87, 3.4)
