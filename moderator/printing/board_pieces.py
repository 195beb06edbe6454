"""The last sheet of Emperor's board: the favor web, the key and the pieces."""

from games.emperor import FAVOR_LEAD, GAME
from games.emperor.board import NAMES, TERRAINS, names
from games.emperor.position import PAWNS, Goals, opening
from games.text import tr
from moderator.language import said
from moderator.look import shapes
from moderator.look.art.emperor import plan
from moderator.look.art.emperor.heraldry import EMPEROR, GROUNDS, HOUSES, Arms
from moderator.printing.faces import BOLD, DISPLAY, ITALIC
from moderator.printing.pen import OLD_GOLD, WHITE, Pen

PIECE_RADIUS = 9.5


def draw(pen: Pen) -> None:
    pen.text(tr("Emperor"), 0, 122, 10, OLD_GOLD, DISPLAY)
    pen.text(GAME.credit, 0, 116, 3.2, font=ITALIC)
    with pen.at(-43, 64):
        _web(pen)
    with pen.at(57, 106):
        _key(pen)
    pen.line(-90, 0, 90, 0, OLD_GOLD, 0.25)
    with pen.at(0, -24):
        _pieces(pen)
    with pen.at(0, -130):
        pen.ruler()


def _counter(pen: Pen, arms: Arms, x: float, y: float, radius: float, flipped: bool = False) -> None:
    pen.disc(x, y, radius, arms.on_paper if flipped else WHITE, arms.on_paper, 0.6)
    pen.shape(arms.sign, x, y, radius * 1.3, WHITE if flipped else arms.on_paper)


def _web(pen: Pen) -> None:
    lines, radius = int(FAVOR_LEAD.default), 46
    for line in range(lines, 0, -1):
        pen.disc(0, 0, radius * line / lines, WHITE, OLD_GOLD)
        pen.text(str(line), 0, radius * line / lines - 3.5, 3.2)
    for house, arms in enumerate(HOUSES):
        x, y = plan.on_web(house, len(HOUSES), radius)
        pen.line(0, 0, x, -y, arms.on_paper, 0.7)
        _counter(pen, arms, x, -y, 7)
    pen.text(tr("The favor web"), 0, -radius - 8, 4.5, OLD_GOLD, DISPLAY)
    pen.text(
        tr("The crown stands as many lines out as the leader is ahead of the next house."),
        0,
        -radius - 13,
        3,
        room=100,
    )


def _key(pen: Pen) -> None:
    pen.text(tr("Movement"), 0, 0, 4.5, OLD_GOLD, DISPLAY)
    for row, (terrain, ground) in enumerate(zip(TERRAINS, GROUNDS, strict=True), start=1):
        pen.shape(ground.sign, -24, 1.2 - 6 * row, 4.5, ground.colour)
        label = f"{terrain.letter}: {said(terrain.name)}"
        pen.text(label, min(37, pen.width_of(label, 3.8)) / 2 - 19, -6 * row, 3.8, room=37)
        pen.text(str(terrain.movement), 21, -6 * row, 3.8, font=BOLD)
    pen.text(tr("A step towards the centre costs 2."), 0, -36, 3, room=62)
    y = -44.0
    for houses in GAME.seats:
        start = opening(houses, Goals(0, 0), even=True)
        pen.text(
            tr("{number} houses: Emperor on {space}", number=houses, space=NAMES[start.emperor]),
            0,
            y,
            3.6,
            font=BOLD,
            room=62,
        )
        for arms, pawns in zip(HOUSES, start.pawns, strict=False):
            y -= 4.2
            pen.text(f"{said(arms.name)}: {', '.join(names(pawns))}", 0, y, 3.3)
        y -= 6.5


def _pieces(pen: Pen) -> None:
    """Each piece is two discs that fold back to back."""
    pen.text(tr("Cut out each pair, fold it and paste it. The dark side is the flipped one."), 0, 17.5, 3.4)
    pen.text(tr("Influence and favor both count on the track, from 60 as nought."), 0, 13, 3.4)

    def pair(arms: Arms, x: float, y: float) -> None:
        _counter(pen, arms, x - PIECE_RADIUS, y, PIECE_RADIUS)
        _counter(pen, arms, x + PIECE_RADIUS, y, PIECE_RADIUS, flipped=True)

    for row, arms in enumerate(HOUSES):
        y = -2 - 21 * row
        for pawn in range(PAWNS):
            pair(arms, -70 + 43 * pawn, y)
        for x, score in ((55, tr("Influence")), (77, tr("Favor"))):
            pen.disc(x, y, 8, WHITE, arms.on_paper, 0.6)
            pen.shape(arms.sign, x, y + 2.5, 7, arms.on_paper)
            pen.text(score, x, y - 4, 2.8, room=12)
    pair(EMPEROR, -70, -86)
    pen.disc(-36, -86, 6, WHITE, OLD_GOLD, 0.6)
    pen.shape(shapes.CROWN, -36, -86, 8, OLD_GOLD)
    pen.text(tr("The Emperor, and the crown for the web"), 5, -87, 3.4, room=66)
