"""Ways of choosing at random."""

import math
from collections.abc import Callable
from random import random, randrange, uniform
from typing import Generic, TypeVar

Item = TypeVar("Item")


def chance(share: float) -> bool:
    return random() < share


def scale(least: float, most: float) -> float:
    """As likely to be doubled as halved."""
    return math.exp(uniform(math.log(least), math.log(most)))


def heading() -> complex:
    angle = uniform(0, math.tau)
    return complex(math.cos(angle), math.sin(angle))


def spot(width: float, height: float) -> complex:
    return complex(uniform(0, width), uniform(0, height))


class Stock(Generic[Item]):
    """Things that are slow to make. Each is handed out about `uses` times, and then replaced."""

    def __init__(self, make: Callable[[], Item], size: int, uses: int) -> None:
        self._make, self._size, self._uses = make, size, uses
        self._items: list[Item] = []

    def any(self) -> Item:
        if len(self._items) < self._size:
            self._items.append(self._make())
            return self._items[-1]
        at = randrange(self._size)
        if chance(1 / self._uses):
            self._items[at] = self._make()
        return self._items[at]
