"""Scenes, with what each net should say of them."""

import math
from random import choice, choices, gauss
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from moderator.training.drawing.chance import chance, heading, scale
from moderator.training.drawing.ink import Picture
from moderator.training.drawing.scenes import Scene, SeenIndex, any_scene

STRIDE = 8
"""The finder answers once for each cell of this many pixels."""
PATCH_WIDTH, PATCH_HEIGHT, PATCH_LINE = 40, 48, 18
"""The namer sees an index upright, with its line this many pixels long."""
NO_INDEX, COVERED, WHOLE = range(3)
UNSAID = -100
"""PyTorch's mark for an answer that is neither right nor wrong."""

_SCENE = 112


class Lesson(NamedTuple):
    picture: Picture
    answer: NDArray[np.float32]


def finder_lessons() -> list[Lesson]:
    """For each cell: how near an index is, whether that counts, and the offset, direction and length."""
    scene = any_scene(_SCENE, scale(6.5, 46), _SCENE * 0.4, on_index=chance(0.65))
    steps = (np.arange(_SCENE // STRIDE) + 0.5) * STRIDE - 0.5
    cells = steps + steps[:, None] * 1j
    answer = np.zeros((7, *cells.shape), np.float32)
    answer[1] = 1
    for index in scene.indices:
        down = index.pip_at - index.rank_at
        offsets = ((index.rank_at + index.pip_at) / 2 - cells) / STRIDE
        nearness = np.exp(-((abs(offsets) / max(0.8, abs(down) / 30)) ** 2))
        if index.hidden > 0.4:
            answer[1][nearness > 0.1] = index.hidden > 0.95
            continue
        nearness.flat[nearness.argmax()] = 1
        here, direction = nearness > np.maximum(answer[0], 0.02), down / abs(down)
        facts = (offsets.real, offsets.imag, direction.real, direction.imag, math.log(abs(down) / PATCH_LINE))
        answer[0, here] = nearness[here]
        answer[2:, here] = np.array(np.broadcast_arrays(*facts))[:, here]
    return [Lesson(scene.picture, answer)]


def namer_lessons() -> list[Lesson]:
    """For each patch: its kind, glyph and suit, and how far each end of its line is from the true one."""
    length, on_index = scale(10.5, 42), chance(0.84)
    scene = any_scene(round(length * 4.4), length, length * 0.3, on_index)
    lines = [_near_index(scene) if on_index and chance(0.93) else _decoy(scene, length) for _ in range(2)]
    return [Lesson(patch(scene.picture, *line), _answer(scene, *line)) for line in lines]


def patch(picture: Picture, rank_at: complex, pip_at: complex) -> Picture:
    """As `graphs.Naming` cuts it."""
    step = (pip_at - rank_at) / 1j / PATCH_LINE / 2
    corner = (rank_at + pip_at) / 2 - step * complex(PATCH_WIDTH - 0.5, PATCH_HEIGHT - 0.5)
    cut = np.array([[step.real, -step.imag, corner.real], [step.imag, step.real, corner.imag]])
    fine = cv2.warpAffine(
        picture, cut, (2 * PATCH_WIDTH, 2 * PATCH_HEIGHT), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    )
    return cv2.resize(fine, (PATCH_WIDTH, PATCH_HEIGHT), interpolation=cv2.INTER_AREA)


def _middle(scene: Scene) -> complex:
    return len(scene.picture) * (0.5 + 0.5j)


def _nearest(scene: Scene, rank_at: complex, pip_at: complex) -> SeenIndex | None:
    return min(
        scene.indices, key=lambda each: abs(each.rank_at - rank_at) + abs(each.pip_at - pip_at), default=None
    )


def _near_index(scene: Scene) -> tuple[complex, complex]:
    index = _nearest(scene, _middle(scene), _middle(scene))
    if not index:
        return _decoy(scene, len(scene.picture) / 4.4)
    slip = abs(index.pip_at - index.rank_at) * choice((0.03, 0.06, 0.13))
    both, one, other = (complex(gauss(0, slip), gauss(0, slip)) for _ in range(3))
    return index.rank_at + both + one * 0.8, index.pip_at + both + other * 0.8


def _decoy(scene: Scene, length: float) -> tuple[complex, complex]:
    """Two signs that are near each other, such as an index reversed, or else any line at all."""
    near = [point for point in scene.decoys if abs(point - _middle(scene)) < 1.5 * length]
    if near and chance(0.85):
        start, end = choices(near, k=2)
        if not 0.5 * length < abs(end - start) < 1.7 * length:
            end = start + heading() * length
    else:
        start = _middle(scene) + heading() * length / 2
        end = 2 * _middle(scene) - start
    return start + heading() * length * 0.08, end + heading() * length * 0.08


def _answer(scene: Scene, rank_at: complex, pip_at: complex) -> NDArray[np.float32]:
    answer = np.array([NO_INDEX, UNSAID, UNSAID, 0, 0, 0, 0], np.float32)
    index = _nearest(scene, rank_at, pip_at)
    if not index or index.hidden > 0.7:
        return answer
    slips = np.array([index.rank_at - rank_at, index.pip_at - pip_at]) / (pip_at - rank_at)
    if abs(slips).max() < 0.45:
        answer[0] = WHOLE if index.hidden < 0.04 else COVERED if index.hidden > 0.12 else UNSAID
        answer[1:3] = (index.glyph, index.suit) if index.hidden <= 0.12 else UNSAID
        answer[3:] = slips.view(float)
    elif abs(slips).max() < 0.65:
        answer[0] = UNSAID
    return answer
