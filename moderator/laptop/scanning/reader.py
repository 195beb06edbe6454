"""The laptop's card reader: zxing-cpp for printed codes, and onnxruntime for an ordinary pack."""

from collections.abc import Awaitable, Callable

from moderator.edition import blocking
from moderator.edition.card_reader import Scan
from moderator.indices.reader import AnyPackReader
from moderator.laptop.scanning.live import LiveReader
from moderator.laptop.scanning.nets import run_nets
from moderator.laptop.scanning.photo import read_photo


def laptop_reader() -> AnyPackReader:
    return AnyPackReader(Codes(), run_nets)


class Codes:
    async def photo(self, picture: bytes) -> Scan:
        return await blocking.run(read_photo, picture)

    def live(self) -> Callable[[bytes], Awaitable[Scan]]:
        reader = LiveReader()
        return lambda frame: blocking.run(reader.read, frame)
