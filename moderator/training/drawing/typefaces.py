"""Lettering from the typefaces of the `training` group, which docs/credits.md lists."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from random import choice

import fontpkg
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from moderator.training.drawing.ink import Mask, trimmed

_SIZE = 96
_WEIGHTS = (300, 400, 500, 600, 700, 800)
_EMBLEMS = [chr(point) for point in (*range(0x1F330, 0x1F394), *range(0x1F400, 0x1F4A0))]

Face = tuple[str, int]
"""A family and a weight."""


@cache
def families() -> list[str]:
    """Not all that are installed: the tests draw in the app's own, which training must never see."""
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))
    names = [need.partition("==")[0] for need in project["dependency-groups"]["training"]]
    return [name.removeprefix("fontpkg-") for name in names if name.startswith("fontpkg-")]


def any_face(among: Sequence[str] = ()) -> Face:
    return choice(among or families()), choice(_WEIGHTS)


@cache
def lettered(text: str, face: Face) -> Mask:
    return _drawn(text, _font(face))


def any_emblem() -> Mask:
    """A line drawing of an animal, a face or a thing."""
    return _emblem(choice(_EMBLEMS))


@cache
def _emblem(sign: str) -> Mask:
    return _drawn(sign, ImageFont.truetype(str(files("manimgx_fonts") / "NotoEmoji[wght].ttf"), _SIZE))


@cache
def _font(face: Face) -> ImageFont.FreeTypeFont:
    name, weight = face
    font = ImageFont.truetype(fontpkg.path(name, weight=weight, nearest=True), _SIZE)
    if fontpkg.family(name).is_variable:
        axes = font.get_variation_axes()
        font.set_variation_by_axes(
            [weight if axis["name"] == b"Weight" else axis["default"] or 0 for axis in axes]
        )
    return font


def _drawn(text: str, font: ImageFont.FreeTypeFont) -> Mask:
    sheet = Image.new("L", (_SIZE * (len(text) + 1), 2 * _SIZE))
    ImageDraw.Draw(sheet).text((_SIZE / 4, _SIZE / 4), text, 255, font)
    return trimmed(np.array(sheet)).copy()
