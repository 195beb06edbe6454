"""The 52 cards, each with its code on its face."""

from games.cards import PACK, Card
from moderator import palette, shapes
from moderator.printing.card_sheets import HEIGHT, WIDTH, card_sheets
from moderator.printing.paper import Paper
from moderator.printing.pen import BOLD, OLD_GOLD, Pen

# Size decides how far away and how dim a card can be read, so the code fills the frame.
CODE_MM = 54


def pdf(paper: Paper, backs: bool) -> bytes:
    return card_sheets("Grand Emperor deck", PACK, _face, paper, backs)


def ink(card: Card) -> str:
    return palette.CRIMSON if card.suit.red else palette.INK


def _face(pen: Pen, card: Card) -> None:
    pen.frame(WIDTH - 5, HEIGHT - 5, 3, OLD_GOLD, 0.5)
    pen.frame(WIDTH - 6.8, HEIGHT - 6.8, 2.2, OLD_GOLD, 0.15)
    pen.code(card.code, 0, 0, CODE_MM)
    for turn in (0, 180):
        with pen.at(0, 0, turn):
            pen.text(card.index, -22.3, 33.9, 7.8, ink(card), BOLD)
            pen.shape(shapes.SUITS[card.suit], -22.3, 29.4, 4.8, ink(card))
            pen.shape(shapes.SUITS[card.suit], 22.3, 35.6, 5, ink(card))
            pen.shape(shapes.CROWN, 0, 35.6, 7.5, OLD_GOLD)
            for side in (-1, 1):
                pen.line(side * 5.5, 34.2, side * 13.5, 34.2, OLD_GOLD, 0.2)
                pen.shape(shapes.SUITS[card.suit], side * 14.8, 34.2, 1.7, OLD_GOLD)
            pen.text(card.title.upper(), 0, 28.2, 3.1, ink(card), BOLD)
