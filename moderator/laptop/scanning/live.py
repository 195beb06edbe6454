"""Reading a camera's frames, one after another."""

from collections.abc import Iterator

from PIL.Image import Image

from moderator.edition.card_reader import Scan, scan_of
from moderator.laptop.scanning.codes import texts_in
from moderator.laptop.scanning.pictures import grey_picture, longer_side
from moderator.laptop.scanning.retouch import close_looks, levelled

_QUICK, _FULL = 640, 1280
_SEARCH_EVERY = 4


class LiveReader:
    """One for each camera loop.

    It stops looking at a frame once it has as many cards as the last one had, or one. Every fourth frame it
    searches on for a second card, and in a second place.
    """

    def __init__(self) -> None:
        self._frames = 0
        self._in_view = 0

    def read(self, frame: bytes) -> Scan:
        """The cards in this frame alone. Raises Refusal for what is not a picture."""
        self._frames += 1
        wanted = 2 if self._in_view > 1 or self._frames % _SEARCH_EVERY == 0 else 1
        texts: set[str] = set()
        reading = Scan()
        for look in _looks(frame, places=wanted):
            texts |= texts_in(look)
            reading = scan_of(texts)
            if len(reading.cards) >= wanted:
                break
        self._in_view = len(reading.cards)
        return reading


def _looks(frame: bytes, places: int) -> Iterator[Image]:
    """Versions of the frame, cheapest first. Costly ones are close-ups, to keep an empty frame cheap."""
    quick = full = grey_picture(frame, _QUICK)
    yield quick
    if longer_side(frame) >= _FULL:
        full = grey_picture(frame, _FULL)
        yield full
    yield levelled(quick, reach=8)
    yield from close_looks(full, places)
