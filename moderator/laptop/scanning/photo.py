"""Reading every card in one photo."""

from collections.abc import Iterator

from PIL import ImageOps
from PIL.Image import Image

from moderator.edition.card_reader import Scan, scan_of
from moderator.laptop.scanning.codes import texts_in
from moderator.laptop.scanning.pictures import grey_picture
from moderator.laptop.scanning.retouch import close_looks, levelled, resized, smoothed

_ENOUGH = 3500
_SMALLEST = 240


def read_photo(data: bytes) -> Scan:
    """Tries everything, not knowing how many cards there are. Raises Refusal for what is not a picture."""
    return scan_of(text for look in _looks(grey_picture(data, _ENOUGH)) for text in texts_in(look))


def _looks(photo: Image) -> Iterator[Image]:
    for picture in _sizes(photo):
        yield picture
        if max(picture.size) <= _ENOUGH:
            yield ImageOps.invert(picture)  # A screenshot, from a phone that is set to invert its colours.
        smooth = smoothed(picture)
        yield smooth
        yield levelled(picture, reach=8)
        yield levelled(smooth, reach=20)
    yield from close_looks(photo, places=2)


def _sizes(photo: Image) -> Iterator[Image]:
    """The photo at many sizes, since a code reads best at a few pixels to the module."""
    if max(photo.size) <= _ENOUGH / 2:
        yield resized(photo, 2 * max(photo.size))
    yield photo
    while max(photo.size) > _SMALLEST:
        photo = resized(photo, max(photo.size) * 2 // 3)
        yield photo
