"""Reading cards from pictures. Everything here blocks, so call it off the event loop."""

from moderator.laptop.scanning.codes import Scan
from moderator.laptop.scanning.live import LiveReader
from moderator.laptop.scanning.photo import read_photo
from moderator.laptop.scanning.pictures import MAX_BYTES

__all__ = ["MAX_BYTES", "LiveReader", "Scan", "read_photo"]
