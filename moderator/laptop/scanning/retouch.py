"""Second chances for a code that a plain look missed. Each mends one thing that party light does."""

from collections.abc import Iterator
from itertools import islice
from math import ceil

from PIL import ImageChops, ImageFilter, ImageOps
from PIL.Image import Image, Resampling

_TILE = 8


def smoothed(picture: Image) -> Image:
    """For the grain of a dark room."""
    return ImageOps.autocontrast(picture.filter(ImageFilter.BoxBlur(1)))


def levelled(picture: Image, reach: int) -> Image:
    """For glare: each pixel's difference from those within about `reach`, much magnified."""
    whole = (0, 0, picture.width / reach, picture.height / reach)
    surroundings = picture.reduce(reach).resize(picture.size, Resampling.BILINEAR, whole)
    return ImageChops.subtract(picture, surroundings, scale=1 / 5, offset=128)


def resized(picture: Image, longer_side: int) -> Image:
    """Enlarging helps a far card: zxing measures in whole pixels."""
    factor = longer_side / max(picture.size)
    width, height = (max(1, round(side * factor)) for side in picture.size)
    return picture.resize((width, height), Resampling.BILINEAR)


def close_looks(picture: Image, places: int) -> Iterator[Image]:
    """Each retouch in turn, on just the places where a code is likeliest."""
    for place in islice(_close_ups(picture), places):
        yield smoothed(place)
        doubled = 2 * max(place.size)
        yield resized(ImageOps.autocontrast(place), min(doubled, 480))
        yield levelled(resized(place.filter(ImageFilter.BoxBlur(0.5)), min(doubled, 400)), reach=20)


def _close_ups(picture: Image) -> Iterator[Image]:
    """Squares a quarter of the picture long, the likeliest to hold a code first. Never runs out."""
    shrink = ceil(max(picture.size) / 320)
    edges = _edges(ImageOps.autocontrast(picture.reduce(shrink)))
    reach = max(max(picture.size) // 8, _TILE)
    while True:
        scores = edges.filter(ImageFilter.BoxBlur(2)).tobytes()
        row, column = divmod(scores.index(max(scores)), edges.width)
        x, y = (round((tile + 0.5) * _TILE * shrink) for tile in (column, row))
        left, top = max(0, x - reach), max(0, y - reach)
        yield picture.crop((left, top, min(picture.width, x + reach), min(picture.height, y + reach)))
        edges.paste(0, (column - 3, row - 3, column + 4, row + 4))


def _edges(picture: Image) -> Image:
    """How busy each tile is both across and down, as a code is and a shelf or a striped shirt is not."""
    across = ImageChops.difference(picture, ImageChops.offset(picture, 1, 0))
    down = ImageChops.difference(picture, ImageChops.offset(picture, 0, 1))
    return ImageOps.autocontrast(ImageChops.darker(across.reduce(_TILE), down.reduce(_TILE)))
