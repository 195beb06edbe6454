"""Labels that give the faces of an ordinary pack their codes."""

from dataclasses import dataclass

from games.cards import PACK, Card
from games.text import tr
from moderator.look import shapes
from moderator.printing.faces import BOLD
from moderator.printing.paper import Paper
from moderator.printing.pen import Pen, ink


@dataclass(frozen=True)
class Labels:
    """A sheet that shops sell, in millimetres. Its labels are centred on the paper."""

    name: str
    columns: int
    rows: int
    size: tuple[float, float]
    pitch: tuple[float, float]

    def centres(self) -> list[tuple[float, float]]:
        across, down = self.pitch
        return [
            ((column - (self.columns - 1) / 2) * across, ((self.rows - 1) / 2 - row) * down)
            for row in range(self.rows)
            for column in range(self.columns)
        ]


LABELS = {
    Paper.A4: Labels(tr("Avery L7161"), 3, 6, size=(63.5, 46.6), pitch=(66.04, 46.6)),
    Paper.LETTER: Labels(tr("Avery 22806"), 3, 4, size=(50.8, 50.8), pitch=(66.675, 65.617)),
}


def pdf(paper: Paper) -> bytes:
    pen, labels = Pen(paper, tr("Grand Emperor stickers")), LABELS[paper]
    centres = labels.centres()
    foot = centres[-1][1] - labels.size[1] / 2 - 3.5
    for first in range(0, len(PACK), len(centres)):
        with pen.page():
            for card, (x, y) in zip(PACK[first:], centres, strict=False):
                # An oblong label goes on the card lengthwise, between the corner indices.
                with pen.at(x, y, turn=90 if labels.size[0] > labels.size[1] else 0):
                    _label(pen, card, min(labels.size), max(labels.size))
            with pen.at(-50, foot):
                pen.ruler()
            pen.text(
                tr("{name}. Print at 100%. Stick each on its card’s face, never the back.", name=labels.name),
                45,
                foot,
                2.8,
                room=100,
            )
    return pen.pdf()


def _label(pen: Pen, card: Card, width: float, height: float) -> None:
    """Keeps its ink 2 mm inside the label, since printers feed a little askew."""
    code = min(width - 1.6, height - 7.3)
    middle = min(height / 2 - code / 2, 3.5)
    pen.code(card.code, 0, middle, code)
    baseline = middle - code / 2 - 3.7
    words = min(width - 9, pen.width_of(card.title, 4.2, BOLD))
    pen.text(card.title, 2.5, baseline, 4.2, ink(card.suit), BOLD, words)
    pen.shape(shapes.SUITS[card.suit], -words / 2 - 0.6, baseline + 1.4, 4, ink(card.suit))
