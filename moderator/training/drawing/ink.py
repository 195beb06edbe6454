"""Putting shapes on a picture. A point is a complex number, with y growing downwards."""

from collections.abc import Iterable, Sequence
from random import uniform
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Picture = NDArray[Any]
"""Rows of red, green and blue."""
Mask = NDArray[Any]
"""Rows of how much ink there is, up to 255."""
Colour = Sequence[float]

_FRACTION_BITS = 4


def any_colour() -> Colour:
    grey, vivid = uniform(0, 255), uniform(0, 1)
    return [grey + vivid * (uniform(0, 255) - grey) for _ in range(3)]


def about(colour: Colour, spread: float) -> Colour:
    return [min(255, max(0, level + uniform(-spread, spread))) for level in colour]


def filled(width: int, height: int, colour: Colour) -> Picture:
    return cv2.rectangle(np.empty((height, width, 3), np.uint8), (0, 0), (width, height), colour, cv2.FILLED)


def polygon(picture: Picture, points: Iterable[complex], colour: Colour) -> None:
    cv2.fillPoly(picture, [_fixed(points)], colour, cv2.LINE_AA, _FRACTION_BITS)


def stroke(picture: Picture, points: Iterable[complex], colour: Colour, width: float) -> None:
    cv2.polylines(picture, [_fixed(points)], False, colour, max(1, round(width)), cv2.LINE_AA, _FRACTION_BITS)


def disc(picture: Picture, centre: complex, radius: float, colour: Colour) -> None:
    stroke(picture, [centre, centre], colour, 2 * radius)


def box(corner: complex, opposite: complex) -> list[complex]:
    return [
        corner,
        complex(opposite.real, corner.imag),
        opposite,
        complex(corner.real, opposite.imag),
        corner,
    ]


def curve(*handles: complex) -> list[complex]:
    """A Bézier curve."""
    points, along = np.array(handles)[:, None], np.linspace(0, 1, 10)
    while len(points) > 1:
        points = points[:-1] * (1 - along) + points[1:] * along
    return list(points[0])


def trimmed(mask: Mask) -> Mask:
    left, top, width, height = cv2.boundingRect(mask)
    return mask[top : top + height, left : left + width]


def sized(mask: Mask, width: float, height: float) -> Mask:
    return cv2.resize(mask, (max(1, round(width)), max(1, round(height))), interpolation=cv2.INTER_AREA)


def stamp(picture: Picture, mask: Mask, centre: complex, colour: Colour) -> None:
    left, top = round(centre.real - mask.shape[1] / 2), round(centre.imag - mask.shape[0] / 2)
    place = picture[max(0, top) : max(0, top + mask.shape[0]), max(0, left) : max(0, left + mask.shape[1])]
    if place.size:
        height, width = place.shape[:2]
        place[:] = blend(
            place, filled(width, height, colour), mask[max(0, -top) :, max(0, -left) :][:height, :width]
        )


def blend(under: Picture, over: Picture, mask: Mask) -> Picture:
    share = mask.astype(np.float32) / 255
    return cv2.blendLinear(over, under, share, 1 - share)


def _fixed(points: Iterable[complex]) -> NDArray[np.int32]:
    return (np.array([*points], complex).view(float).reshape(-1, 2) * 2**_FRACTION_BITS).astype(np.int32)
