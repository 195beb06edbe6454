"""What a picture's file says of itself. A browser would tell its size only after unpacking all of it."""

import re
from io import BytesIO
from typing import NamedTuple

import imagesize

from games.refusal import require
from moderator.edition.picture_limits import NO_PICTURE, check_file, check_size

_OPENINGS = {
    "JPEG": rb"\xff\xd8",
    "PNG": rb"\x89PNG",
    "HEIF": rb"....ftyp",
    "WEBP": rb"RIFF....WEBP",
    "GIF": rb"GIF8",
    "BMP": rb"BM",
    "TIFF": rb"II\*\x00|MM\x00\*",
}


class Header(NamedTuple):
    kind: str
    longer_side: int


def checked_header(data: bytes) -> Header:
    """Raises Refusal for what is no picture, or is past a limit."""
    check_file(data)
    kind = next((kind for kind, opening in _OPENINGS.items() if re.match(opening, data, re.DOTALL)), "")
    width, height = imagesize.get(BytesIO(data), exif_rotation=False) if kind else (0, 0)
    require(min(width, height) > 0, NO_PICTURE)
    check_size(width, height, kind)
    return Header(kind, max(width, height))
