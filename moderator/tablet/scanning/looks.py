"""The ways of looking at a picture. Each step names a function of the worker's, and gives its values."""

from collections.abc import Iterator

Step = tuple[str, *tuple[float, ...]]
Look = tuple[Step, ...]

LONGEST_FRAME = 1920
LONGEST_PHOTO = 4096
"""An iPad has no larger canvas."""

_QUICK = 640
_SMALLEST = 240
_LONGEST_SCREEN = 3500
_STRETCHED: Step = ("stretched",)
_SMOOTHED: Look = (("blurred", 1), _STRETCHED)  # For the grain of a dark room.
_FINE_GLARE: Step = ("levelled", 8)
_BROAD_GLARE: Step = ("levelled", 20)


def at_frame(longer_side: int, places: int) -> Iterator[Look]:
    """Cheapest first. The dear ones get only a close-up, which keeps an empty frame cheap too."""
    quick: Step = ("reduced", max(1, min(longer_side, LONGEST_FRAME) // _QUICK))
    yield (quick,)
    if longer_side >= 2 * _QUICK:
        yield ()
    yield (quick, _FINE_GLARE)
    yield from _close(places)


def at_photo(longer_side: int) -> Iterator[Look]:
    for size in _sizes(min(longer_side, LONGEST_PHOTO)):
        yield size
        if size or longer_side <= _LONGEST_SCREEN:
            yield (*size, ("inverted",))  # A screenshot, from a phone that is set to invert its colours.
        yield (*size, _FINE_GLARE)
        yield (*size, *_SMOOTHED)
        yield (*size, *_SMOOTHED, _BROAD_GLARE)
    yield from _close(places=2)


def _sizes(longer_side: float) -> Iterator[Look]:
    """A code may fill the photo or be a speck in it, and reads best at a few pixels to the module."""
    if longer_side <= LONGEST_PHOTO / 2:
        yield (("resized", 2),)
    size: Look = ()
    yield size
    while longer_side > _SMALLEST:
        longer_side, size = longer_side * 2 / 3, (*size, ("resized", 2 / 3))
        yield size


def _close(places: int) -> Iterator[Look]:
    """Enlarging helps a far card: zxing measures in whole pixels."""
    for rank in range(places):
        place: Step = ("closeUp", rank)
        yield (place, *_SMOOTHED)
        yield (place, _STRETCHED, ("resized", 2, 480))
        yield (place, ("blurred", 0.5), ("resized", 2, 400), _BROAD_GLARE)
