"""A rank as some pack might print it."""

from random import choice, randint, uniform

import cv2
import numpy as np

from moderator.indices.corners import OTHER_RANK
from moderator.training.drawing.chance import chance
from moderator.training.drawing.ink import Mask, sized, trimmed
from moderator.training.drawing.strokes import Pen
from moderator.training.drawing.typefaces import any_face, lettered

_HEIGHT = 72
# From tarot, Swedish, Italian and Russian packs, and from other games.
_OTHER_RANKS = ("C", "C", "E", "F", "Kn", "Д", "Д", "Д", "T", "11", "12", "13", "M", "N", "P", "U", "X", "+2")
_CYRILLIC = ("arimo", "pt-serif", "pt-sans-narrow", "roboto-slab", "lora", "oswald", "playfair-display")


def drawn_rank(glyph: str) -> Mask:
    text = choice(_OTHER_RANKS) if glyph == OTHER_RANK else glyph
    if text == glyph and chance(0.45):
        pen, aspect = Pen(), uniform(0.4, 0.75) * (1.35 if text == "W" else 0.68 if text == "10" else 1)
        signs = [pen.write(sign, aspect) for sign in text]
    else:
        face = any_face() if text.isascii() else any_face(_CYRILLIC)
        signs = [
            lettered("I" if sign == "1" and text == "10" and chance(0.3) else sign, face) for sign in text
        ]
    signs = [sized(sign, _HEIGHT * sign.shape[1] / sign.shape[0], _HEIGHT) for sign in signs]
    gap = np.zeros((_HEIGHT, randint(2, 12)), np.uint8)
    mask = np.pad(np.hstack([part for sign in signs for part in (sign, gap)]), 6)
    if chance(0.3):
        mask = cv2.dilate(mask, np.ones((choice((1, 3, 4)), choice((1, 3, 5))), np.uint8))
    return trimmed(mask)
