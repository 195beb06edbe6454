"""The 52 cards, each with its code on its face."""

from games.cards import PACK, Card
from games.text import tr
from moderator.language import said
from moderator.look import shapes
from moderator.printing.card_sheets import border, card_sheets
from moderator.printing.faces import BOLD, DISPLAY
from moderator.printing.paper import Paper
from moderator.printing.pen import OLD_GOLD, Pen, ink

# Size decides how far away and how dim a card can be read, so the code fills the frame.
CODE_MM = 54


def pdf(paper: Paper, backs: bool) -> bytes:
    return card_sheets(tr("Grand Emperor deck"), PACK, _face, paper, backs)


def _face(pen: Pen, card: Card) -> None:
    border(pen)
    colour = ink(card.suit)
    pen.code(card.code, 0, 0, CODE_MM)
    for turn in (0, 180):
        with pen.at(0, 0, turn):
            pen.text(card.index, -22.3, 33.9, 7.8, colour, BOLD)
            pen.shape(shapes.SUITS[card.suit], -22.3, 29.4, 4.8, colour)
            pen.shape(shapes.SUITS[card.suit], 22.3, 35.6, 5, colour)
            pen.shape(shapes.CROWN, 0, 35.6, 7.5, OLD_GOLD)
            for side in (-1, 1):
                pen.line(side * 5.5, 34.2, side * 13.5, 34.2, OLD_GOLD, 0.2)
                pen.shape(shapes.SUITS[card.suit], side * 14.8, 34.2, 1.7, OLD_GOLD)
            pen.text(said(card.title).upper(), 0, 28.2, 3.1, colour, DISPLAY, room=36)
