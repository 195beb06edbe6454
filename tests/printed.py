"""Pictures of what the print shop really prints."""

from functools import cache

import pypdfium2
from PIL import Image

from games.cards import PACK, card_named
from moderator.printing import SHEETS, Paper

PX_PER_MM = 8


def pages(pdf):
    """Each page in grey, at PX_PER_MM."""
    scale = PX_PER_MM * 25.4 / 72
    return [page.render(scale, grayscale=True).to_pil().convert("L") for page in pypdfium2.PdfDocument(pdf)]


@cache
def printed_cards():
    """Each card of the deck, cut out."""
    sheets, cards = pages(SHEETS["deck"].pdf(Paper.A4)), {}
    for number, card in enumerate(PACK):
        left, top = 10.5 + number % 3 * 63, 16.5 + number % 9 // 3 * 88
        cards[card] = sheets[number // 9].crop([mm * PX_PER_MM for mm in (left, top, left + 63, top + 88)])
    return cards


def showing(*names):
    """A frame with these printed cards side by side."""
    frame = Image.new("L", (1400, 1050), 110)
    for place, name in enumerate(names):
        frame.paste(printed_cards()[card_named(name)], (700 - 300 * len(names) + 600 * place + 48, 170))
    return frame
