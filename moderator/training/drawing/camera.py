"""What a room's light and a cheap camera do to a scene."""

from random import choice, gauss, randint, uniform

import cv2
import numpy as np

from moderator.training.drawing import ink
from moderator.training.drawing.chance import chance, heading, scale, spot
from moderator.training.drawing.clutter import blotches
from moderator.training.drawing.ink import Picture


def filmed(scene: Picture, detail: float) -> Picture:
    """`detail` is the length of an index in pixels. A larger one is blurred more, as a near card is."""
    harsh = uniform(0, 1)
    light = _blurred(_lit(scene, harsh), harsh, max(1, detail / 20))
    side = len(scene)
    grain = blotches(side, side if chance(0.6) else side * 2 // 3, choice((1, 3)))
    exposure = scale(1 - 0.88 * harsh, 1.15)
    if chance(0.12):  # A camera that is set for a dark room burns a white card out, and its ink grows pale.
        light, exposure = light + uniform(0, 45), uniform(1.15, 1.8)
    light = light * exposure + grain * uniform(0.5, 2 + 6.5 * harsh)
    if chance(0.3):  # Phones sharpen.
        light += (light - cv2.GaussianBlur(light, (0, 0), uniform(0.8, 2))) * uniform(0.3, 1.2)
    picture = np.clip(light, 0, 255).astype(np.uint8)
    if chance(0.12):
        picture = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    quality = [cv2.IMWRITE_JPEG_QUALITY, randint(round(85 - 50 * harsh), 95)]
    packed = cv2.imencode(".jpg", cv2.cvtColor(picture, cv2.COLOR_RGB2BGR), quality)[1]
    return np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR_RGB))


def _lit(scene: Picture, harsh: float) -> Picture:
    side = len(scene)
    gain = 1 + blotches(side, randint(2, 3)) * uniform(0, 0.18)
    if chance(0.2):
        shadow, edge, along = np.zeros((side, side), np.uint8), spot(side, side), heading() * 2 * side
        ink.polygon(shadow, [edge - along, edge + along, edge + along * 1j], [255])
        softness = randint(2, side // 4)
        gain *= 1 - cv2.blur(shadow, (softness, softness))[..., None] * np.float32(uniform(0.2, 0.6) / 255)
    cast = np.exp([gauss(0, 0.5 if chance(0.12) else 0.12) for _ in range(3)], dtype=np.float32)
    light = scene.astype(np.float32)
    if chance(0.3):
        centre, reach, steps = spot(side, side), side * uniform(0.1, 0.6), np.arange(side, dtype=np.float32)
        down, across = (np.exp(-(((steps - at) / reach) ** 2)) for at in (centre.imag, centre.real))
        light += (270 - light) * (np.outer(down, across) * uniform(0.1, 0.3 + 0.55 * harsh))[..., None]
    return cv2.multiply(light * gain, (*(cast / cast.max()).tolist(), 0))


def _blurred(light: Picture, harsh: float, reach: float) -> Picture:
    light = cv2.GaussianBlur(light, (0, 0), reach * uniform(0.3, 0.6 + 0.8 * harsh))
    if chance(0.35):
        smear, along = (
            np.zeros((13, 13), np.uint8),
            heading() * min(6, reach * uniform(0.4, 0.8 + 1.8 * harsh)),
        )
        ink.stroke(smear, [6 + 6j - along, 6 + 6j + along], [255], 1)
        kernel = ink.trimmed(smear).astype(np.float32)
        light = cv2.filter2D(light, -1, kernel / kernel.sum())
    return light
