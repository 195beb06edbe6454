"""Following ordinary cards from one frame of a camera to the next."""

from collections.abc import Sequence

from games.cards import Card
from moderator.indices.corners import Corner, Line, Nets
from moderator.indices.naming import Pack, indices, trusted

_SIDE = 720
_MOST_CORNERS = 8
_SEARCH_EVERY = 4
_STILL_THERE = 0.2
_SURELY_AN_INDEX = 0.98  # Most rooms have something that looks a little like one.


class Watch:
    """It looks where it last read an index. Every fourth time, or if that fails, it searches the frame."""

    def __init__(self, nets: Nets, pack: Pack) -> None:
        self._nets, self._pack = nets, pack
        self._looks = 0
        self._last: list[Corner] = []
        self.cards: set[Card] = set()
        """Those that two frames in a row agreed on, and that have not left since."""
        self.doubtful = False
        """There is an index in view, and no card."""

    async def look(self, frame: bytes) -> None:
        self._looks += 1
        near = [corner.line for corner in self._last] if self._looks % _SEARCH_EVERY else []
        corners = await self._corners(frame, near)
        if near and not trusted(corners):
            corners = await self._corners(frame, [])
        before, self._last = {corner.reading for corner in self._last}, trusted(corners)
        agreed = [corner for corner in self._last if corner.reading in before]
        self._pack.learn(agreed)
        # A card that grew dim for a moment would come back as a new one, and be taken for the next player's.
        staying = self.cards & self._pack.cards(corner for corner in corners if corner.sure > _STILL_THERE)
        self.cards = staying | self._pack.cards(agreed)
        self.doubtful = not self.cards and any(corner.is_index > _SURELY_AN_INDEX for corner in corners)

    async def _corners(self, frame: bytes, near: Sequence[Line]) -> list[Corner]:
        (rows,) = await self._nets(frame, [_SIDE], _MOST_CORNERS, near)
        return indices(map(Corner.of, rows))
