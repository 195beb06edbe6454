"""The rules of Grand Emperor on one page, for the players."""

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph

from games.cards import Suit
from games.text import tr
from moderator.language import said
from moderator.look import palette, shapes
from moderator.printing.faces import DISPLAY, ITALIC, ROMAN, face, printable, unspaced
from moderator.printing.paper import Paper
from moderator.printing.pen import OLD_GOLD, Pen, ink

_COLUMNS = (
    {
        tr("Your card"): (
            tr(
                "You get one card. <b>Never show it</b> to anyone but the Moderator. Say what you like about "
                "it: lying is part of the game."
            ),
            tr(
                "A Club makes you a <b>barbarian</b>. Any other suit makes you a <b>courtier</b>. About one "
                "player in four is a barbarian. Two is the lowest rank and Ace the highest."
            ),
        ),
        tr("Duels"): (
            tr("Mingle, boast and bargain. If two of you agree to duel, hand your cards to the Moderator."),
            tr(
                "<b>A courtier always beats a barbarian.</b> Between two courtiers or two barbarians the "
                "higher rank wins, and equal ranks both lose."
            ),
            tr(
                "The room hears who won, but never the cards or the reason. Lose, and you are out: you "
                "cannot win, and you may not speak or signal."
            ),
        ),
        tr("Advice from the court"): (
            tr(
                "Look for a high card you can trust, and get behind it. A duel proves something, but the "
                "court may lose a good card by it. If you doubt a candidate and your own rank is high, "
                "stand."
            ),
        ),
    },
    {
        tr("The election"): (
            tr(
                "After <b>five minutes</b> the throne opens, and anyone still in may <b>declare</b> for it. "
                "Duels stop. The declarer is the first candidate, and points at the others one by one."
            ),
            tr(
                "When pointed at, either <b>support</b> someone who is already a candidate or <b>stand</b> "
                "yourself. Everyone hears your choice, and it is final."
            ),
            tr(
                "The Moderator counts in secret. A candidate gets <b>a point for each supporter of the same "
                "or a lower rank</b>, whatever the suit. Most points takes the throne."
            ),
            tr(
                "The first tie is a deadlock: factions dissolve and play goes on. A later tie goes to the "
                "higher rank, then to the earlier candidate. Your Moderator may change the wait or this "
                "rule."
            ),
        ),
        tr("Who wins"): (
            tr("<b>A courtier on the throne</b> wins with every courtier who supported them."),
            tr(
                "<b>A barbarian on the throne</b> wins with every barbarian still in, whomever they "
                "supported."
            ),
            tr("The Emperor takes the robe and the sceptre. Everyone who lost must bow."),
        ),
    },
)
_CREDIT = (
    tr("Grand Emperor was designed by Dom Camus, and is published under the Creative Commons"),
    tr("Attribution-NonCommercial licence. The wording here and the ruling on ties are this app’s."),
)
_COLUMN, _GUTTER = 80, 10
_SIZES = (4.4, 4.2, 4.0, 3.8, 3.6, 3.4, 3.2)
_HEADING, _AFTER_PARAGRAPH, _AFTER_SECTION = 4.5, 2.2, 9


def pdf(paper: Paper) -> bytes:
    pen = Pen(paper, tr("The rules of Grand Emperor"))
    top = pen.height / 2
    with pen.page():
        pen.frame(pen.width - 20, pen.height - 20, 4, OLD_GOLD, 0.7)
        pen.frame(pen.width - 23, pen.height - 23, 2.8, OLD_GOLD, 0.2)
        _masthead(pen, top)
        size = next((size for size in _SIZES if _height(size) <= pen.height - 92), _SIZES[-1])
        for left, sections in zip((-_COLUMN - _GUTTER / 2, _GUTTER / 2), _COLUMNS, strict=True):
            _column(pen, sections, left, top - 74, size)
        for number, line in enumerate(_CREDIT):
            pen.text(line, 0, 22 - top - 4.4 * number, 3.4, font=ITALIC)
    return pen.pdf()


def _masthead(pen: Pen, top: float) -> None:
    pen.shape(shapes.CROWN, 0, top - 28, 20, OLD_GOLD)
    for x, suit in zip((-33, -21, 21, 33), Suit, strict=True):
        pen.shape(shapes.SUITS[suit], x, top - 32, 7, ink(suit))
    pen.text(tr("Grand Emperor"), 0, top - 51, 16, font=DISPLAY)
    pen.text(tr("Take the throne, or back whoever does. Beware of barbarians."), 0, top - 60, 5, font=ITALIC)


def _paragraph(words: str, size: float) -> Paragraph:
    name, scale = face(ROMAN)
    style = ParagraphStyle(
        "body",
        fontName=name,
        fontSize=size * scale,
        leading=size * 5.9 / 4.4,
        textColor=HexColor(palette.INK),
        wordWrap="CJK" if unspaced() else None,
    )
    return Paragraph(printable(said(words)), style)


def _height(size: float) -> float:
    """Of the longer column. A wordier language takes smaller type, to stay on one page."""
    return max(
        sum(
            _HEADING
            + _AFTER_SECTION
            + sum(_paragraph(words, size).wrap(_COLUMN, 1000)[1] + _AFTER_PARAGRAPH for words in paragraphs)
            for paragraphs in sections.values()
        )
        for sections in _COLUMNS
    )


def _column(pen: Pen, sections: dict[str, tuple[str, ...]], left: float, y: float, size: float) -> None:
    for heading, paragraphs in sections.items():
        pen.text(heading, left + _COLUMN / 2, y, 6, palette.CRIMSON, DISPLAY, _COLUMN)
        pen.line(left, y - 2.4, left + _COLUMN, y - 2.4, OLD_GOLD, 0.25)
        y -= _HEADING
        for words in paragraphs:
            paragraph = _paragraph(words, size)
            y -= paragraph.wrap(_COLUMN, pen.height)[1]
            paragraph.drawOn(pen.canvas, left, y)
            y -= _AFTER_PARAGRAPH
        y -= _AFTER_SECTION
