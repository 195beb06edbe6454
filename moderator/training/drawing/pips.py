"""The four suits' signs, in every likely proportion."""

from random import uniform

import cv2
import numpy as np

from moderator.training.drawing.chance import chance, heading
from moderator.training.drawing.ink import Mask, curve, disc, polygon, trimmed
from moderator.training.drawing.typefaces import lettered

_SIZE = 100
_INK = [255]


def drawn_pip(suit: str) -> Mask:
    if chance(0.05):
        return lettered("♣♦♥♠"["CDHS".index(suit)], ("arimo", 400))
    sheet = np.zeros((2 * _SIZE, 2 * _SIZE), np.uint8)
    {"C": _club, "D": _diamond, "H": _heart, "S": _spade}[suit](sheet)
    return trimmed(sheet)


def star() -> Mask:
    """What a joker often has for a pip."""
    sheet, turn = np.zeros((_SIZE, _SIZE), np.uint8), -1j if chance(0.8) else heading()
    reaches = (48, uniform(17, 24))
    polygon(sheet, [50 + 50j + turn * 1j ** (0.4 * at) * reaches[at % 2] for at in range(10)], _INK)
    return trimmed(sheet)


def _both_halves(sheet: Mask, half: list[complex]) -> None:
    """`half` is the right one, about the upright axis, in a box one high."""
    whole = [*half, *(-point.conjugate() for point in reversed(half))]
    polygon(sheet, [(point + 1 + 0.4j) * _SIZE for point in whole], _INK)


def _lobe() -> list[complex]:
    """Half a heart, from its cleft to its point."""
    cleft, widest, flank = uniform(0.15, 0.32), uniform(0.22, 0.34), uniform(0.1, 0.3)
    top = uniform(0.23, 0.28)
    return [
        *curve(cleft * 1j, 0.03 + cleft * 0.3j, top - 0.13, top),
        *curve(top, top + 0.15, 0.5 + (widest - 0.17) * 1j, 0.5 + widest * 1j),
        *curve(
            0.5 + widest * 1j, 0.5 + (widest + uniform(0.15, 0.28)) * 1j, flank + uniform(0.66, 0.8) * 1j, 1j
        ),
    ]


def _stem(sheet: Mask, top: float) -> None:
    neck, foot = uniform(0.012, 0.05), uniform(0.08, 0.24)
    waist = neck + uniform(0, 0.3) * foot + uniform(0.8, 1) * 1j
    _both_halves(sheet, [*curve(neck + top * 1j, waist, foot + uniform(0.96, 1) * 1j), foot + 1j])


def _heart(sheet: Mask) -> None:
    _both_halves(sheet, _lobe())


def _spade(sheet: Mask) -> None:
    body = uniform(0.74, 0.88)
    _both_halves(sheet, [complex(point.real, body * (1 - point.imag)) for point in _lobe()])
    _stem(sheet, 0.5)


def _diamond(sheet: Mask) -> None:
    hollow = uniform(-0.01, 0.085)
    upper = curve(0, 0.25 - hollow + (0.25 + hollow) * 1j, 0.5 + 0.5j)
    _both_halves(sheet, [*upper, *(point.conjugate() + 1j for point in reversed(upper))])


def _club(sheet: Mask) -> None:
    radius, drop = uniform(0.195, 0.255), uniform(0.53, 0.63)
    side, hub = 0.5 - radius, uniform(0.48, 0.56) * 1j
    for leaf in (radius * 1j, side + drop * 1j, -side + drop * 1j):
        disc(sheet, (leaf + 1 + 0.4j) * _SIZE, radius * _SIZE, _INK)
    joint = uniform(0.03, 0.12)
    _both_halves(sheet, [joint + radius * 1j, joint + hub - joint * 1j, side + drop * 1j, hub + joint * 1j])
    _stem(sheet, 0.5)
    sheet[:] = cv2.medianBlur(sheet, 3)
