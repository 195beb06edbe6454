"""A small square of a camera's frame, with cards and fingers in it, and where each index truly is."""

import math
from dataclasses import dataclass
from random import choice, gauss, randint, uniform
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from moderator.training.drawing import ink
from moderator.training.drawing.camera import filmed
from moderator.training.drawing.cards import PIXELS_PER_MM, Card, any_card
from moderator.training.drawing.chance import Stock, chance, heading, scale, spot
from moderator.training.drawing.clutter import blotches, room
from moderator.training.drawing.ink import Mask, Picture

Points = NDArray[np.complex128]
_CARDS = Stock(any_card, 300, 5)
_USUAL_INDEX = 8 * PIXELS_PER_MM
_SKIN = ((238, 200, 178), (222, 170, 140), (190, 135, 100), (140, 92, 65), (85, 55, 42))


@dataclass(frozen=True)
class SeenIndex:
    glyph: int
    suit: int
    rank_at: complex
    pip_at: complex
    hidden: float
    """The share of its rank's ink or of its pip's that is out of sight, whichever is more."""


@dataclass(frozen=True)
class Scene:
    picture: Picture
    indices: list[SeenIndex]
    decoys: list[complex]


def any_scene(side: int, length: float, stray: float, on_index: bool) -> Scene:
    """An index is about `length` pixels long. One lies within `stray` of the middle, if `on_index`."""
    card, picture = _CARDS.any(), room(side, side)
    aim, zoom = spot(card.size.real, card.size.imag), length / _USUAL_INDEX
    if card.indices:
        rank_at, pip_at = choice(card.indices).points[:2]
        zoom = length / abs(pip_at - rank_at)
        aim = (rank_at + pip_at) / 2 if on_index else choice([aim, choice(card.decoys)])
    elif chance(0.8):
        aim = choice(card.decoys[-12:])
    middle = complex(side, side) / 2 + heading() * stray * math.sqrt(uniform(0, 1))
    if not on_index and chance(0.3):
        return Scene(filmed(picture, length), [], [])
    pose = _pose(aim, middle, zoom)
    laid = [(card, pose)]
    if chance(0.3):  # A second card, fanned under the first or over it.
        laid.insert(choice((0, 1)), (_CARDS.any(), pose @ _fanned(card)))
    covers = [_lay(picture, each, its_pose, zoom) for each, its_pose in laid]
    covers.append(_fingers(picture, middle, length, zoom * PIXELS_PER_MM))
    picture = filmed(picture, length)
    if chance(0.06):
        covers.append(_edge_of_frame(picture, middle, length))
    indices, decoys = [], []
    for depth, (each, its_pose) in enumerate(laid):
        cover = np.maximum.reduce(covers[depth + 1 :])
        decoys += [*_moved(each.decoys, its_pose)]
        for index in each.indices:
            points = _moved(index.points, its_pose)
            indices.append(
                SeenIndex(index.glyph, index.suit, points[0], points[1], _hidden(points[2:], cover))
            )
    return Scene(picture, indices, decoys)


def _shift(by: complex, turn: complex = 1) -> NDArray[Any]:
    return np.array([[turn.real, -turn.imag, by.real], [turn.imag, turn.real, by.imag], [0, 0, 1]])


def _pose(aim: complex, middle: complex, zoom: float) -> NDArray[Any]:
    """From the card's pixels to the scene's. Half of all cameras mirror."""
    tilt, distance = min(1, abs(gauss(0, 0.45))), uniform(130, 400) * PIXELS_PER_MM
    leaning = np.array([[choice((-1, 1)), 0, 0], [0, math.cos(tilt), 0], [0, math.sin(tilt) / distance, 1]])
    axis = heading()
    turn = heading() * zoom / math.sqrt(math.cos(tilt))
    return _shift(middle, turn) @ leaning @ _shift(-aim * axis, axis)


def _fanned(card: Card) -> NDArray[Any]:
    pivot, angle = complex(card.size.real * uniform(0, 1), card.size.imag), gauss(0, 0.3)
    slip = complex(uniform(-25, 25), gauss(0, 6)) * PIXELS_PER_MM
    return _shift(pivot + slip, complex(math.cos(angle), math.sin(angle))) @ _shift(-pivot)


def _moved(points: list[complex], pose: NDArray[Any]) -> Points:
    flat = np.array(points, complex).view(float).reshape(1, -1, 2)
    return np.asarray(cv2.perspectiveTransform(flat, pose)).view(complex).ravel()


def _lay(picture: Picture, card: Card, pose: NDArray[Any], zoom: float) -> Mask:
    """Gives what the card covers."""
    side, face, fine = len(picture), card.picture, pose
    while zoom < 0.6:
        face, fine, zoom = cv2.pyrDown(face), fine @ _shift(0, 2), zoom * 2
    radius = 3.2 * PIXELS_PER_MM
    corners = ink.box(0, card.size)[:4]
    outline = []
    for turn, corner in enumerate(corners):
        outline += ink.curve(corner + radius * 1j * 1j**turn, corner, corner + radius * 1j**turn)
    cover, points = np.zeros((side, side), np.uint8), _moved(outline, pose)
    ink.polygon(cover, points, [255])
    if chance(0.7):
        ink.stroke(picture, [*points, points[0]], [uniform(20, 190)] * 3, randint(1, 2))
    warped = cv2.warpPerspective(face, fine, (side, side), borderMode=cv2.BORDER_REPLICATE)
    picture[:] = ink.blend(picture, warped, cover)
    return cover


def _fingers(picture: Picture, middle: complex, length: float, pixels_per_mm: float) -> Mask:
    side = len(picture)
    cover = np.zeros((side, side), np.uint8)
    if chance(0.62):
        return cover
    skin, nail = ink.about(choice(_SKIN), 12), ink.any_colour() if chance(0.25) else (235, 195, 185)
    hand = ink.filled(side, side, skin)
    for _ in range(randint(1, 2)):
        radius, away = uniform(6, 10) * pixels_per_mm, heading()
        tip = middle + away * (radius + length * scale(0.15, 2.2))
        along = away * (1 + gauss(0, 0.4) * 1j)
        ink.stroke(cover, [tip, tip + along * side * 2], [255], 2 * radius)
        if chance(0.6):
            ink.stroke(hand, [tip - along * radius * 0.3, tip + along * radius * 0.4], nail, radius * 1.2)
    softness = max(2, round(pixels_per_mm * uniform(1, 5)))
    soft = cv2.blur(cover, (softness, softness))
    picture[:] = ink.blend(picture, np.zeros_like(picture), soft // randint(2, 8))
    shading = 0.55 + soft[..., None] * np.float32(0.45 / 255) + blotches(side, 6) * 0.05
    picture[:] = ink.blend(picture, np.clip(hand * shading, 0, 255).astype(np.uint8), cover)
    return cover


def _edge_of_frame(picture: Picture, middle: complex, length: float) -> Mask:
    """The namer sees black beyond the edge of a frame."""
    cover, away = np.zeros(picture.shape[:2], np.uint8), choice((1, -1, 1j, -1j))
    edge, far = middle + away * length * uniform(0.1, 1.5), away * 2 * len(picture)
    ink.polygon(cover, [edge - far * 1j, edge + far * 1j, edge + far], [255])
    picture[cover > 127] = 0
    return cover


def _hidden(specks: Points, cover: Mask) -> float:
    columns, rows = specks.real.round().astype(int), specks.imag.round().astype(int)
    inside = (np.minimum(columns, rows) >= 0) & (np.maximum(columns, rows) < len(cover))
    shown = inside & (cover[rows * inside, columns * inside] < 128)
    return float(1 - shown.reshape(2, -1).mean(axis=1).min())
