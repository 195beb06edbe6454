"""The laptop's card reader, which is zxing-cpp."""

from collections.abc import Awaitable, Callable

from moderator.edition import blocking
from moderator.edition.card_reader import Scan
from moderator.laptop.scanning.live import LiveReader
from moderator.laptop.scanning.photo import read_photo


class LaptopReader:
    async def photo(self, picture: bytes) -> Scan:
        return await blocking.run(read_photo, picture)

    def live(self) -> Callable[[bytes], Awaitable[Scan]]:
        reader = LiveReader()
        return lambda frame: blocking.run(reader.read, frame)
