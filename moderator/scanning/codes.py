"""Finding QR codes in a grey picture, and telling ours from other people's."""

from collections.abc import Iterable
from dataclasses import dataclass

import zxingcpp
from PIL.Image import Image

from games.cards import PACK, Card, card_with_code

_QR = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCodeModel2)


@dataclass(frozen=True)
class Reading:
    cards: tuple[Card, ...] = ()
    """Each card once, in the pack's order."""
    foreign: bool = False
    """There was a code that is not a card's."""


def reading_of(texts: Iterable[str]) -> Reading:
    found = {card_with_code(text) for text in texts}
    return Reading(tuple(card for card in PACK if card in found), foreign=None in found)


def texts_in(picture: Image) -> set[str]:
    """One quick look. A QR code is found any way up without zxing's extra passes, which double the time."""
    codes = zxingcpp.read_barcodes(picture, _QR, try_rotate=False, try_downscale=False, try_invert=False)
    return {code.text for code in codes}
