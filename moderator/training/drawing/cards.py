"""One card of a pack that nobody ever printed. Sizes are in millimetres until they reach the picture."""

from dataclasses import dataclass, field
from random import choice, choices, randint, sample, uniform

import cv2
import numpy as np

from moderator.indices.corners import GLYPHS, SUITS
from moderator.training.drawing import ink
from moderator.training.drawing.chance import chance, scale, spot
from moderator.training.drawing.clutter import robe, room
from moderator.training.drawing.ink import Colour, Mask, Picture
from moderator.training.drawing.pips import drawn_pip, star
from moderator.training.drawing.ranks import drawn_rank
from moderator.training.drawing.typefaces import any_emblem, any_face, lettered

PIXELS_PER_MM = 5
_HEIGHT = 88
# A German tournament pack has yellow diamonds and green spades. Others have green clubs and blue diamonds.
_FOUR_COLOURS = {
    "C": [(25, 125, 55)],
    "D": [(30, 80, 180), (230, 165, 30)],
    "S": [(25, 125, 55), (35, 60, 150)],
}
_SHARES = [0.6 if glyph in "WRVH1" else 1 for glyph in GLYPHS]
# The pips of a card's upper half, as (across, down) from its middle. The lower half is the same, turned.
_SIDES = [(-1.0, -1.0), (1.0, -1.0)]
_INNER = [*_SIDES, (-1.0, -1 / 3), (1.0, -1 / 3)]
_PIPS: dict[str, list[tuple[float, float]]] = {
    "2": [(0, -1)],
    "3": [(0, -1), (0, 0)],
    "4": _SIDES,
    "5": [*_SIDES, (0, 0)],
    "6": [*_SIDES, (1, 0)],
    "7": [*_SIDES, (1, 0), (0, -0.5)],
    "8": [*_SIDES, (1, 0), (0, -0.5)],
    "9": [*_INNER, (0, 0)],
    "10": [*_INNER, (0, -2 / 3)],
}


@dataclass(frozen=True)
class Index:
    glyph: int
    suit: int
    points: list[complex]
    """The middles of its rank and its pip, and then as many specks of the one's ink as of the other's."""


@dataclass
class Card:
    picture: Picture
    indices: list[Index] = field(default_factory=list)
    decoys: list[complex] = field(default_factory=list)
    """The middles of all its signs. Any two of them may be mistaken for an index."""

    @property
    def size(self) -> complex:
        return complex(self.picture.shape[1], self.picture.shape[0])

    def print(self, mask: Mask, at: complex, colour: Colour) -> None:
        """At `at`, and upside down at the other end."""
        centre = at * PIXELS_PER_MM
        ink.stamp(self.picture, mask, centre, colour)
        if abs(self.size - 2 * centre) > 1:
            ink.stamp(self.picture, mask[::-1, ::-1], self.size - centre, colour)
        self.decoys += [centre, self.size - centre]


def any_card() -> Card:
    paper = ink.about([uniform(215, 250)] * 3, 8) if chance(0.8) else ink.about((235, 222, 190), 18)
    card = Card(ink.filled(round(uniform(56, 64) * PIXELS_PER_MM), _HEIGHT * PIXELS_PER_MM, paper))
    choices((_face, _joker, _back, _other_game), (87, 4, 3, 6))[0](card)
    return card


def _mm(mask: Mask, width: float, height: float) -> Mask:
    return ink.sized(mask, width * PIXELS_PER_MM, height * PIXELS_PER_MM)


def _ink_of(suit: str) -> Colour:
    if suit in _FOUR_COLOURS and chance(0.05):
        return ink.about(choice(_FOUR_COLOURS[suit]), 20)
    if suit in "CS":
        return ink.about([uniform(10, 55)] * 3, 10)
    return uniform(150, 235), uniform(10, 65), uniform(15, 65)


def _face(card: Card) -> None:
    glyph, suit = choices(GLYPHS, _SHARES)[0], choice(SUITS)
    pip, colour = drawn_pip(suit), _ink_of(suit)
    if chance(0.03):  # A black face, printed in silver or gold, and in red.
        card.picture[:] = ink.about([uniform(15, 50)] * 3, 5)
        colour = ink.about((225, 45, 50) if suit in "DH" else choice([(225, 225, 225), (215, 180, 95)]), 20)
    jumbo = chance(0.25)
    height = uniform(10, 19) if jumbo else uniform(5, 9.5)
    rank = drawn_rank(glyph)
    width = min(height * rank.shape[1] / rank.shape[0] * uniform(0.65, 1.1), height * uniform(0.65, 1.15))
    pip_height = height * uniform(0.55, 0.85 if jumbo else 1.05)
    pip_width = pip_height * uniform(0.68, 0.95 if suit == "D" else 1.08)
    half = max(width, pip_width) / 2
    rank_at = complex(uniform(1.2, 4) + half, uniform(2, 6) + height / 2)
    pip_at = rank_at + complex(
        uniform(-0.04, 0.04) * height, (height + pip_height) / 2 + height * uniform(0.05, 0.5)
    )
    margin = min(rank_at.real + half + scale(0.4, 3), 21)
    (_numbered if glyph in _PIPS else _ace if glyph in "A1" else _court)(card, glyph, pip, colour, margin)
    rank, pip = _mm(rank, width, height), _mm(pip, pip_width, pip_height)
    across = card.size.real / PIXELS_PER_MM - 2 * rank_at.real
    for shift in (0, across) if chance(0.35) else (0,):
        card.print(rank, rank_at + shift, colour)
        card.print(pip, pip_at + shift, colour)
        middles = [(at + shift) * PIXELS_PER_MM for at in (rank_at, pip_at)]
        points = [*middles, *_specks(rank, middles[0]), *_specks(pip, middles[1])]
        for end in (points, [card.size - point for point in points]):
            card.indices.append(Index(GLYPHS.index(glyph), SUITS.index(suit), end))


def _specks(mask: Mask, centre: complex) -> list[complex]:
    rows, columns = np.nonzero(mask > mask.max() / 2)
    corner = centre - complex(mask.shape[1], mask.shape[0]) / 2
    return [corner + complex(columns[at], rows[at]) for at in choices(range(len(rows)), k=30)]


def _frame(card: Card, margin: float, top: float) -> list[complex]:
    corner = complex(margin, top) * PIXELS_PER_MM
    return ink.box(corner, card.size - corner)


def _numbered(card: Card, glyph: str, pip: Mask, colour: Colour, margin: float) -> None:
    middle = card.size / PIXELS_PER_MM / 2
    width = (middle.real - margin) * uniform(0.52, 0.78)
    height = width * uniform(1, 1.3)
    top = uniform(8, 14) if margin < 14 else uniform(12, 26)
    reach = complex(middle.real - margin - width / 2 + uniform(-2.5, 0.3), middle.imag - top - height / 2)
    if chance(0.4 if margin > 14 else 0.06):
        frame = _frame(card, margin, top - 2)
        if chance(0.5):
            ink.polygon(card.picture, frame, ink.about((240, 232, 190), 15))
        ink.stroke(card.picture, frame, choice([colour, ink.any_colour()]), randint(1, 2))
    large = _mm(pip, width, height)
    for across, down in _PIPS[glyph]:
        card.print(large, middle + complex(across * reach.real, down * reach.imag), colour)


def _ace(card: Card, glyph: str, pip: Mask, colour: Colour, margin: float) -> None:
    middle = card.size / PIXELS_PER_MM / 2
    width = min(scale(11, 40), 2 * (middle.real - margin))
    card.print(_mm(pip, width, width * 1.15), middle, colour)
    if chance(0.4):
        card.print(_mm(any_emblem(), width / 2, width / 2), middle, ink.about([235] * 3, 15))
        card.print(_mm(lettered("Playing Co", any_face()), 20, 3), middle + 26j, colour)


def _figure(card: Card, margin: float, top: float) -> None:
    left, upper = round(margin * PIXELS_PER_MM), round(top * PIXELS_PER_MM)
    place = card.picture[upper:-upper, left:-left]
    height, width = place.shape[:2]
    shape = np.full((height, width), 255, np.uint8)
    if chance(0.8):  # Paper shows on each side of the head.
        for side in (0, width):
            ink.disc(shape, complex(side, 0), uniform(0.2, 0.55) * width, [0])
    place[:] = ink.blend(place, robe(width, height), shape)
    place[height - height // 2 :] = place[: height // 2][::-1, ::-1]


def _court(card: Card, glyph: str, pip: Mask, colour: Colour, margin: float) -> None:
    top = uniform(5, 14)
    _figure(card, margin, top)
    if chance(0.8):
        frame = _frame(card, margin, top)
        ink.stroke(card.picture, frame, choice([colour, (30, 30, 35), (40, 70, 160)]), randint(1, 3))
    if chance(0.9):
        width = uniform(7, 13)
        at = complex(margin + width / 2 + uniform(0, 2.5), top + width * 0.6 + uniform(0, 3))
        if chance(0.25):
            at = card.size.real / PIXELS_PER_MM - at.conjugate()
        card.print(_mm(pip, width, width * uniform(1, 1.25)), at, colour)


def _joker(card: Card) -> None:
    size, face, colour = uniform(3, 7), any_face(), _ink_of(choice("HS"))
    _figure(card, uniform(12, 18), uniform(10, 25))
    signs = [lettered(letter, face) for letter in choice(("JOKER", "JOKER", "JOLLY", "J", "$"))]
    if len(signs) == 1 or chance(0.3):
        signs.insert(choice((0, 1)), star() if chance(0.7) else any_emblem())
        size *= 1.4
    at, step = complex(uniform(4, 7), uniform(5, 9)), size * uniform(1.1, 1.4) * 1j
    for number, sign in enumerate(signs):
        card.print(_mm(sign, size * uniform(0.7, 1), size), at + number * step, colour)


def _back(card: Card) -> None:
    edge = randint(1, 5 * PIXELS_PER_MM)
    place = card.picture[edge:-edge, edge:-edge]
    pattern = choice((robe, room))(place.shape[1], place.shape[0])
    tint = ink.filled(place.shape[1], place.shape[0], ink.any_colour())
    place[:] = ink.blend(place, tint, cv2.cvtColor(pattern, cv2.COLOR_RGB2GRAY)) if chance(0.6) else pattern
    card.decoys += [spot(card.size.real, card.size.imag) for _ in range(20)]


def _other_game(card: Card) -> None:
    """A rank with no suit's pip under it, or a pip under something that is no rank."""
    colour = choice([_ink_of(choice(SUITS)), ink.any_colour()])
    size, at = uniform(6, 12), complex(uniform(6, 10), uniform(8, 12))
    if chance(0.4):
        ink.polygon(card.picture, _frame(card, 2.5, 2.5), ink.any_colour())
        colour = choice([colour, (245, 245, 245)])
    _figure(card, 16, uniform(10, 30))
    if chance(0.2):
        above, below = any_emblem(), drawn_pip(choice(SUITS))
    else:
        above = drawn_rank(choice(GLYPHS))
        below = choice([any_emblem(), star(), drawn_rank(*sample(GLYPHS, 1)), np.zeros((1, 1), np.uint8)])
    card.print(_mm(above, size * uniform(0.6, 0.9), size), at, colour)
    card.print(_mm(below, size * 0.7, size * 0.75), at + size * uniform(1, 1.2) * 1j, colour)
