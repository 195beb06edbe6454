"""A card as whoever peeks at it sees it."""

from games.cards import Card
from games.grand_emperor.secrecy import BLANK
from games.grand_emperor.state import is_barbarian
from games.text import fill, tr
from moderator.look import drawing
from moderator.look.drawing import Face


def face(card: Card) -> Face:
    if card == BLANK:
        return Face(drawing.card_back(), "")
    wording = tr("{card}: a barbarian") if is_barbarian(card) else tr("{card}: a courtier")
    return Face(drawing.card_face(card), fill(wording, card=card.title))
