"""All that is no index: the courts' robes, the backs of cards, tables and rooms."""

from random import choice, choices, randint, randrange, uniform
from string import ascii_letters, digits

import cv2
import numpy as np

from moderator.indices.corners import SUITS
from moderator.training.drawing import ink
from moderator.training.drawing.chance import Stock, chance, heading, scale, spot
from moderator.training.drawing.ink import Colour, Mask, Picture
from moderator.training.drawing.pips import drawn_pip, star
from moderator.training.drawing.typefaces import any_emblem, any_face, lettered

_SIDE = 320
_COURT = ((200, 30, 35), (235, 190, 40), (35, 65, 150), (25, 25, 30), (245, 245, 240), (245, 245, 240))


def blotches(side: int, cells: int, channels: int = 1) -> Picture:
    """Smooth noise about zero, with a spread of about one."""
    coarse = np.empty((cells, cells * channels), np.float32)
    cv2.randn(coarse, np.zeros(1), np.ones(1))
    return cv2.resize(coarse.reshape(cells, cells, channels), (side, side)).reshape(side, side, channels)


def _any_sign() -> Mask:
    if chance(0.45):
        return drawn_pip(choice(SUITS)) if chance(0.8) else star()
    return any_emblem() if chance(0.5) else lettered(choice(ascii_letters + digits), any_face())


def _repeat(picture: Picture, colour: Colour, places: int, size: float) -> None:
    """A row of one sign."""
    sign = ink.sized(np.rot90(_any_sign(), randrange(4)).copy(), size * uniform(0.6, 1), size)
    start, step = spot(_SIDE, _SIDE), choice((1, 1j, heading())) * size * uniform(1, 1.6)
    for at in range(places):
        ink.stamp(picture, sign, start + at * step, colour)


def _stripes(picture: Picture, colours: list[Colour], length: float) -> None:
    start, along, width = spot(_SIDE, _SIDE), heading() * length, scale(1, 9)
    band = ink.curve(start, start + along * (0.5 + uniform(-0.4, 0.4) * 1j), start + along)
    step = along / length * 1j * width * uniform(1, 3)
    for at in range(randint(2, 12)):
        ink.stroke(picture, [point + at * step for point in band], colours[at % len(colours)], width)


def _patch(picture: Picture, colour: Colour, reach: float, outline: Colour | None) -> None:
    centre, turn = spot(_SIDE, _SIDE), heading()
    if chance(0.4):
        points = ink.box(-reach * spot(1, 1), reach * spot(1, 1))
    else:
        points = ink.curve(0, 2 * reach * heading(), 2 * reach * heading(), 0 if chance(0.5) else reach)
    points = [centre + turn * point for point in points]
    ink.polygon(picture, points, colour)
    if outline:
        ink.stroke(picture, [*points, points[0]], outline, randint(1, 2))


def _robe() -> Picture:
    palette = [ink.about(colour, 30) for colour in _COURT]
    if chance(0.3):
        palette[: randint(1, 3)] = [ink.any_colour() for _ in range(3)]
    outline, picture = choice(palette[-4:-2]), ink.filled(_SIDE, _SIDE, palette[-1])
    for reach in range(130, 10, -6):
        _patch(picture, choice(palette), reach, outline)
        _stripes(picture, choices(palette, k=2), uniform(30, 160))
        _repeat(picture, choice(palette), randint(1, 7), scale(7, 32))
    return picture


def _room() -> Picture:
    picture = ink.filled(_SIDE, _SIDE, ink.any_colour())
    for _ in range(choice((0, 0, 4, 20, 120))):
        _patch(picture, ink.any_colour(), scale(6, 200), ink.any_colour() if chance(0.2) else None)
    for _ in range(choice((0, 0, 2, 12))):
        _stripes(picture, [ink.any_colour(), ink.any_colour()], scale(40, 500))
    for _ in range(choice((0, 0, 3, 12))):
        _repeat(picture, ink.any_colour(), randint(1, 6), scale(8, 60))
    if chance(0.25):
        _notice(picture)
    grain = sum(blotches(_SIDE, round(scale(3, 250))) * scale(1, 35) for _ in range(3))
    return np.clip(picture * (1 + grain / 128) + blotches(_SIDE, 4, 3) * 8, 0, 255).astype(np.uint8)


def _notice(picture: Picture) -> None:
    """Letters above letters, as on a keyboard, a calendar or a box."""
    face, size, corner, spacing = any_face(), scale(9, 40), spot(_SIDE / 2, _SIDE / 2), uniform(0.8, 1.8)
    colour = ink.about(choice(_COURT), 30)
    if chance(0.7):
        ink.polygon(
            picture, ink.box(corner - size * (1 + 1j), corner + size * (9 + 9j)), ink.about([230] * 3, 25)
        )
    for row in range(6):
        for column in range(8):
            letter = ink.sized(lettered(choice(ascii_letters + digits * 3), face), size * 0.7, size)
            ink.stamp(picture, letter, corner + size * complex(column * spacing, row * 1.3), colour)


def _cut_from(picture: Picture, width: int, height: int, least: float) -> Picture:
    share = uniform(least, 1) * _SIDE / max(width, height)
    across, down = int(width * share), int(height * share)
    left, top = randint(0, _SIDE - across), randint(0, _SIDE - down)
    part = np.rot90(picture, randrange(4))[top : top + down, left : left + across]
    return cv2.resize(np.ascontiguousarray(part), (width, height))


_ROBES, _ROOMS = Stock(_robe, 60, 60), Stock(_room, 100, 100)


def robe(width: int, height: int) -> Picture:
    return _cut_from(_ROBES.any(), width, height, 0.7)


def room(width: int, height: int) -> Picture:
    return _cut_from(_ROOMS.any(), width, height, 0.25)
