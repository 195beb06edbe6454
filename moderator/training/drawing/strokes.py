"""Lettering in strokes of one width. Most real indices are drawn so, and no typeface is quite like them."""

from dataclasses import dataclass, field
from random import choice, gauss, uniform

import numpy as np

from moderator.training.drawing.chance import chance
from moderator.training.drawing.ink import Mask, box, curve, polygon, stroke, trimmed

# Each shape is strokes, parted by "|". A point is "x,y", in tenths of the glyph. One that ends in "~" is a
# corner to be rounded, and a stroke that starts with "+" is a serif.
_BOWL = "5,0 10,0~ 10,10~ 0,10~ 0,0~ 5,0"
_SIXES = (
    "9.5,2 9.5,0~ 0,0~ 0,10~ 10,10~ 10,4~ 0,4~ 0,7",
    "8,0 0,0~ 0,10~ 10,10~ 10,3.8~ 0,3.8~ 0,7",
    "8.5,0 0,0~ 0,10~ 10,10~ 10,4.2~ 0,4.2",
    "6.5,0 0,5.5~ 0,10~ 10,10~ 10,4.2~ 2,4.2",
)
_HOOK = "7.5,10~ 0,10~ 0,7"
_SHAPES = {
    "0": (_BOWL,),
    "1": ("5,0 5,10", "5,0 5,10 | +2,0 8,0 | +2,10 8,10", "2,2 5,0 5,10 | +2,10 8,10", "3,0.5 5,0 5,10"),
    "2": (
        "0,2.7 0,0~ 10,0~ 10,4.5~ 0,6.5~ 0,10 10,10 | +10,10 10,8.2",
        "0,2.5 0,0~ 10,0~ 10,4~ 0,10 10,10 | +10,10 10,8.2",
        "0,2.2 0,0~ 10,0~ 10,5~ 0,5.4~ 0,10 10,10",
    ),
    "3": (
        "0.5,0 9.5,0 4,4 10,4~ 10,10~ 0,10~ 0,7.8 | +0.5,0 0.5,1.7",
        "0.5,2 0.5,0~ 9.5,0~ 9.5,4.7~ 3.5,4.7 10,4.7~ 10,10~ 0,10~ 0,7.8",
    ),
    "4": ("7.5,10 7.5,0 0,7 10,7 | +5,10 10,10",) * 3 + ("3,0 0,7 10,7 | 7.5,3 7.5,10",),
    "5": ("9.5,0 1,0 0.3,4.8 3,3.6~ 10,3.6~ 10,10~ 0,10~ 0,7.8", "9.5,0 0.5,0 0.5,4 10,4~ 10,10~ 0,10~ 0,8"),
    "6": _SIXES,
    "7": (
        "0,0 10,0 3.5,10 | +0,0 0,1.8",
        "0,0 10,0 4.2,5~ 3.8,10 | +0,0 0,1.8",
        "0,0 10,0 4,10 | +2,10 6,10",
    ),
    "8": (
        "5,4.5 0.7,4.5~ 0.7,0~ 9.3,0~ 9.3,4.5~ 5,4.5 0,4.5~ 0,10~ 10,10~ 10,4.5~ 5,4.5",
        "5,4.6 0.6,3.4~ 0.6,0~ 9.4,0~ 9.4,3.4~ 0,5.8~ 0,10~ 10,10~ 10,5.8~ 5,4.6",
    ),
    "9": _SIXES,
    "A": ("1,10 5,0 9,10 | 2.4,6.8 7.6,6.8 | +-1,10 3,10 | +7,10 11,10",),
    "B": ("1,0 1,10 10,10~ 10,4.7~ 1,4.7 9,4.7~ 9,0~ 1,0 | +-1,0 1,0 | +-1,10 1,10",),
    "D": ("1,0 1,10 10,10~ 10,0~ 1,0 | +-1,0 1,0 | +-1,10 1,10",),
    "H": ("1,0 1,10 | 9,0 9,10 | 1,5 9,5 | +-1,0 3,0 | +-1,10 3,10 | +7,0 11,0 | +7,10 11,10",),
    "J": (f"7.5,0 {_HOOK} | +4.5,0 10.5,0", f"3,0 7.5,0 {_HOOK}", "7,0 7,10~ 1,10~ 0.5,8.5 | +4,0 10,0"),
    "K": (
        "1,0 1,10 | 8.5,0 1,6.2 | 3.8,4 9,10 | +-1,0 3,0 | +-1,10 3,10 | +6,0 10.5,0 | +6.5,10 11,10",
        "1,0 1,10 | 9,0 1.5,5 9,10 | +-1,0 3,0 | +-1,10 3,10 | +6.5,0 11,0 | +6.5,10 11,10",
    ),
    "Q": (
        f"{_BOWL} | 5.5,7 11,11",
        f"{_BOWL} | 5,10 7,12~ 11,11.5",
        f"{_BOWL} | -1.5,7.2 4,6~ 8,10.5~ 12,10",
        f"{_BOWL} | 2,8 5,6.5~ 7.5,11.5~ 11,11",
    ),
    "R": ("1,10 1,0 9,0~ 9,5.2~ 1,5.2 | 5,5.2 9.5,10 | +-1,0 1,0 | +-1,10 3,10 | +8,10 11,10",),
    "V": ("1,0 5,10 9,0 | +-1,0 3,0 | +7,0 11,0",),
    "W": ("0,0 2.5,10 5,1.5 7.5,10 10,0 | +-1.2,0 1.5,0 | +8.5,0 11.2,0",),
}
_HEIGHT = 72


@dataclass(frozen=True)
class Pen:
    weight: float = field(default_factory=lambda: _HEIGHT * uniform(0.07, 0.22))
    rounding: float = field(default_factory=lambda: min(0.5, uniform(0.22, 0.7)))
    """How much of each side a rounded corner takes. At the least, glyphs are squarish."""
    serifs: bool = field(default_factory=lambda: chance(0.6))
    square_nib: bool = field(default_factory=lambda: chance(0.6))

    def write(self, sign: str, aspect: float) -> Mask:
        sheet = np.zeros((2 * _HEIGHT, 2 * _HEIGHT), np.uint8)
        bend = gauss(0, 0.25)

        def place(word: str) -> complex:
            x, y = (float(tenths) / 10 for tenths in word.strip("+~").split(","))
            y += bend * y * (1 - y)
            return complex(x * aspect + 0.4, y + 0.4) * _HEIGHT

        for words in (part.split() for part in choice(_SHAPES[sign]).split("|")):
            serif = words[0].startswith("+")
            if self.serifs or not serif:
                points = self._rounded([place(word) for word in words], [word[-1] == "~" for word in words])
                self._draw(sheet, points, self.weight * (0.85 if serif else 1))
        return trimmed(sheet)[::-1, ::-1].copy() if sign == "9" else trimmed(sheet)

    def _rounded(self, points: list[complex], corners: list[bool]) -> list[complex]:
        path = []
        for at, point in enumerate(points):
            if corners[at]:
                before, after = points[at - 1] - point, points[at + 1] - point
                most = 1.5 * min(abs(before), abs(after))
                ends = [point + side * self.rounding * min(1, most / abs(side)) for side in (before, after)]
                path += curve(ends[0], point, ends[1])
            else:
                path.append(point)
        return path

    def _draw(self, sheet: Mask, points: list[complex], weight: float) -> None:
        stroke(sheet, points, [255], weight)
        if self.square_nib and points[0] != points[-1]:
            for end in (points[0], points[-1]):
                polygon(sheet, box(end - weight * (0.5 + 0.5j), end + weight * (0.5 + 0.5j)), [255])
