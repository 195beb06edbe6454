"""Seeded synthetic camera frames of playing cards, as JPEG bytes.

The camera is a pinhole with a 70 degree horizontal field of view. The same seed gives the same pose, light
and noise whatever is printed on the card. The ranges are estimates, not calibrated against a real camera.
"""

import io
import math
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

CARD_MM = (63, 88)
SIZE = (1280, 720)
FOCAL_PX = SIZE[0] / 2 / math.tan(math.radians(70 / 2))
Range = tuple[float, float]


@dataclass(frozen=True)
class Condition:
    """Each range is sampled uniformly, once per frame."""

    distance_mm: Range = (180, 350)
    tilt_degrees: Range = (0, 10)
    roll_degrees: Range = (-10, 10)
    defocus_px: Range = (0, 0)  # radius of the blur disc
    motion_px: Range = (0, 0)  # length of the smear
    exposure: Range = (0.85, 1.0)  # 1 = paper is nearly white
    noise: Range = (1, 2)  # standard deviation in grey levels, on paper
    glare: Range = (0, 0)  # opacity at the centre of the highlight
    jpeg_quality: Range = (90, 90)
    mirrored: float = 0  # probability


GLARE = Condition(glare=(0.6, 1.0))
PARTY = Condition(  # a moderate dose of everything at once
    tilt_degrees=(0, 35),
    roll_degrees=(-180, 180),
    defocus_px=(0, 1.5),
    motion_px=(0, 4),
    exposure=(0.15, 0.5),
    noise=(2, 7),
    glare=(0, 0.6),
    jpeg_quality=(60, 85),
    mirrored=0.5,
)


def camera_frame(card, c, seed):
    """A photograph of the card's picture under the condition `c`, or of an empty room if it is None."""
    rng = np.random.default_rng(seed)
    scene = _background(rng)
    distance = rng.uniform(*c.distance_mm)
    plane = _plane_to_image(rng, c, distance)
    px_per_mm = FOCAL_PX / distance
    if card:
        _draw_card(scene, card, plane, px_per_mm)
    centre = plane @ [*rng.uniform(-15, 15, 2), 1]
    _add_glare(scene, centre[:2] / centre[2], rng.uniform(6, 14) * px_per_mm, rng.uniform(*c.glare))
    scene = _blur(scene, rng.uniform(*c.defocus_px), rng.uniform(*c.motion_px), rng.uniform(0, np.pi))
    return _sensor(scene, rng, c)


def _background(rng):
    patches = rng.uniform(0.1, 0.55, (9, 16)).astype(np.float32)
    scene = cv2.resize(patches, SIZE, interpolation=cv2.INTER_CUBIC)
    for _ in range(12):
        ends = (rng.random((2, 2)) * SIZE).astype(int).tolist()
        cv2.line(scene, *ends, rng.uniform(0.05, 0.8), int(rng.integers(2, 25)))
    return scene


def _plane_to_image(rng, c, distance):
    """Homography from millimetres on the card's plane to pixels."""
    axis = rng.uniform(0, 2 * np.pi)
    tilt = math.radians(rng.uniform(*c.tilt_degrees))
    roll = math.radians(rng.uniform(*c.roll_degrees))
    rotation = (
        cv2.Rodrigues(np.array([math.cos(axis), math.sin(axis), 0]) * tilt)[0]
        @ cv2.Rodrigues(np.array([0, 0, roll]))[0]
    )
    position = [*(rng.uniform(-0.12, 0.12, 2) * distance), distance]
    camera = np.array([[FOCAL_PX, 0, SIZE[0] / 2], [0, FOCAL_PX, SIZE[1] / 2], [0, 0, 1]])
    return camera @ np.column_stack([rotation[:, 0], rotation[:, 1], position])


def _draw_card(scene, card, to_image, px_per_mm):
    """Warp at twice the resolution and average down, as sensor pixels do."""
    w, h = CARD_MM
    corners = np.float32([[-w, -h], [w, -h], [w, h], [-w, h]]) / 2
    quad = cv2.perspectiveTransform(corners[None], to_image)[0]
    x0, y0 = np.maximum(np.floor(quad.min(0)), 0).astype(int)
    x1, y1 = np.minimum(np.ceil(quad.max(0)), scene.shape[::-1]).astype(int)
    if x1 <= x0 or y1 <= y0:
        return
    tw, th = round(2 * w * px_per_mm), round(2 * h * px_per_mm)
    ink = cv2.resize(np.asarray(card.convert("L")), (tw, th), interpolation=cv2.INTER_AREA)
    reflectance = 0.12 + ink.astype(np.float32) * (0.8 / 255)
    warp = cv2.getPerspectiveTransform(
        np.float32([[0, 0], [tw, 0], [tw, th], [0, th]]), np.float32((quad - [x0, y0]) * 2)
    )
    region = cv2.resize(scene[y0:y1, x0:x1], None, fx=2, fy=2)
    cv2.warpPerspective(reflectance, warp, region.shape[::-1], region, borderMode=cv2.BORDER_TRANSPARENT)
    scene[y0:y1, x0:x1] = cv2.resize(region, (x1 - x0, y1 - y0), interpolation=cv2.INTER_AREA)


def _add_glare(scene, centre, sigma, opacity):
    if opacity:
        xs = np.exp(-0.5 * ((np.arange(scene.shape[1]) - centre[0]) / sigma) ** 2)
        ys = np.exp(-0.5 * ((np.arange(scene.shape[0]) - centre[1]) / sigma) ** 2)
        scene += np.outer(np.float32(ys * opacity), np.float32(xs)) * (1.1 - scene)


def _blur(scene, defocus, motion, angle):
    scene = cv2.GaussianBlur(scene, (0, 0), 0.6)  # no lens is perfect
    if defocus:
        reach = math.ceil(defocus)
        y, x = np.mgrid[-reach : reach + 1, -reach : reach + 1]
        disc = np.clip(defocus + 0.5 - np.hypot(x, y), 0, 1)
        scene = cv2.filter2D(scene, -1, np.float32(disc / disc.sum()))
    if motion:
        reach = math.ceil(motion / 2)
        y, x = np.mgrid[-reach : reach + 1, -reach : reach + 1]
        along = np.abs(x * math.cos(angle) + y * math.sin(angle))
        across = np.abs(y * math.cos(angle) - x * math.sin(angle))
        line = np.clip(motion / 2 + 0.5 - along, 0, 1) * np.clip(1 - across, 0, 1)
        scene = cv2.filter2D(scene, -1, np.float32(line / line.sum()))
    return scene


def _sensor(scene, rng, c):
    exposure, noise = rng.uniform(*c.exposure), rng.uniform(*c.noise)
    quality, mirrored = round(rng.uniform(*c.jpeg_quality)), rng.random() < c.mirrored
    sigma = noise * np.sqrt(0.5 + 0.5 * np.clip(scene, 0, None))  # read noise + shot noise
    signal = scene * (255 * exposure) + sigma * rng.standard_normal(scene.shape, np.float32)
    pixels = np.clip(signal + 0.5, 0, 255).astype(np.uint8)
    jpeg = io.BytesIO()
    Image.fromarray(pixels[:, ::-1] if mirrored else pixels).save(jpeg, "JPEG", quality=quality)
    return jpeg.getvalue()
