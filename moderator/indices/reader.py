"""The card reader of both editions: printed codes first, and then an ordinary pack's indices."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace

from games.refusal import Refusal
from moderator.edition.card_reader import CardReader, Scan, in_order
from moderator.indices.corners import Corner, Nets
from moderator.indices.naming import Pack, indices, trusted
from moderator.indices.watch import Watch

# The finder knows an index of 10 to 70 pixels. A card may fill a photo, or be one of twenty on a table.
# Each size has the smallest index that is read at it. A smaller one is seen better at the size before.
_PHOTO_SIDES = {2000: 10, 800: 20, 320: 20}
_MOST_CORNERS = 96
_PATIENCE = 0.06
"""Seconds that a frame waits for the nets. A slow device's go on meanwhile, and hold up no printed code."""


class AnyPackReader:
    def __init__(self, codes: CardReader, nets: Nets) -> None:
        self._codes, self._nets = codes, nets
        self._pack = Pack()

    async def photo(self, picture: bytes) -> Scan:
        scan = await self._codes.photo(picture)
        if scan.cards:
            return scan
        try:
            looks = zip(await self._nets(picture, [*_PHOTO_SIDES], _MOST_CORNERS), _PHOTO_SIDES, strict=True)
        except Refusal as refusal:
            return replace(scan, codes_only=str(refusal))
        corners = trusted(
            indices(Corner.of(row, side, _PHOTO_SIDES[side]) for rows, side in looks for row in rows)
        )
        self._pack.learn(corners)
        return replace(scan, cards=in_order(self._pack.cards(corners)))

    def live(self) -> Callable[[bytes], Awaitable[Scan]]:
        return _Live(self._codes.live(), lambda: Watch(self._nets, self._pack)).read


class _Live:
    def __init__(self, codes: Callable[[bytes], Awaitable[Scan]], new_watch: Callable[[], Watch]) -> None:
        self._codes, self._new_watch = codes, new_watch
        self._watch = new_watch()
        self._looking: asyncio.Task[None] | None = None
        self._codes_only = ""

    async def read(self, frame: bytes) -> Scan:
        scan = await self._codes(frame)
        if scan.cards:
            self._watch = self._new_watch()
            return scan
        if not self._codes_only:
            await self._look_if_free(frame)
        return Scan(in_order(self._watch.cards), scan.foreign, self._watch.doubtful, self._codes_only)

    async def _look_if_free(self, frame: bytes) -> None:
        if self._looking and self._looking.done():
            self._looking.result()
            self._looking = None
        self._looking = self._looking or asyncio.create_task(self._look(frame))
        if not self._watch.cards:
            await asyncio.wait([self._looking], timeout=_PATIENCE)

    async def _look(self, frame: bytes) -> None:
        try:
            await self._watch.look(frame)
        except Refusal as refusal:
            self._watch, self._codes_only = self._new_watch(), str(refusal)
