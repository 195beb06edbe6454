"""The tablet's card reader: zxing-wasm for printed codes, and onnxruntime-web for an ordinary pack."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from itertools import chain, cycle

from games.cards import card_with_code
from games.refusal import Refusal
from games.text import tr
from moderator.edition.card_reader import Scan, scan_of
from moderator.edition.picture_limits import NO_PICTURE
from moderator.indices.reader import AnyPackReader
from moderator.tablet.channel import Channel, PageError
from moderator.tablet.scanning import looks
from moderator.tablet.scanning.header import checked_header
from moderator.tablet.scanning.nets import PATIENCE, BrowserNets

_SAFARI_ONLY = {"HEIF": "HEIC", "TIFF": "TIFF"}
_BROKEN = tr("The card reader has stopped. Try again, or enter the card by hand.")


def tablet_reader(channel: Channel) -> AnyPackReader:
    return AnyPackReader(BrowserReader(channel), BrowserNets(channel))


class BrowserReader:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel

    async def photo(self, picture: bytes) -> Scan:
        kind, longer_side = checked_header(picture)
        return scan_of(await self._scan(picture, kind, looks.LONGEST_PHOTO, looks.at_photo(longer_side)))

    def live(self) -> Callable[[bytes], Awaitable[Scan]]:
        """Stops at a frame's first card. It searches for two in every fourth, and while two are in view."""
        turns = cycle((1, 1, 1, 2))
        last = Scan()

        async def read(frame: bytes) -> Scan:
            nonlocal last
            last = await self._frame(frame, max(next(turns), min(2, len(last.cards))))
            return last

        return read

    async def _frame(self, frame: bytes, wanted: int) -> Scan:
        kind, longer_side = checked_header(frame)
        ways = [*looks.at_frame(longer_side, places=wanted)]
        texts = await self._scan(frame, kind, looks.LONGEST_FRAME, ways, enough=wanted)
        if sum(card_with_code(text) is not None for text in texts) < wanted <= len(texts):
            # The worker knows no card, and stopped at somebody else's code.
            texts = await self._scan(frame, kind, looks.LONGEST_FRAME, ways)
        return scan_of(texts)

    async def _scan(
        self, picture: bytes, kind: str, longest: int, ways: Iterable[looks.Look], enough: int = 0
    ) -> set[str]:
        job = {"file": picture, "longest": longest, "looks": [*ways], "enough": enough}
        try:
            answer = await asyncio.wait_for(self._channel.call("scan", job), PATIENCE)
        except (PageError, TimeoutError) as error:
            self._channel.tell("scan-afresh")
            raise Refusal(_BROKEN) from error
        if answer["texts"]:
            return set(chain.from_iterable(answer["texts"]))
        if kind in _SAFARI_ONLY:
            raise Refusal(
                tr(
                    "This browser cannot read that {file_type} picture. Use a JPEG or a PNG.",
                    file_type=_SAFARI_ONLY[kind],
                )
            )
        raise Refusal(NO_PICTURE)
